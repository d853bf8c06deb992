"""Looks back over one seat's decisions, knowing only what the seat knew at each."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from landlord.ai.brain import Brain
from landlord.ai.reasons import Reason, explain
from landlord.rules import Action, Pass, Play, Rules, View

__all__ = ["Mistake", "Reason", "Review", "review"]

MAX_MISTAKES = 3
_LOSING = 0.3  # A chance of winning.


@dataclass(frozen=True, slots=True)
class Mistake:
    """A move that cost win chance or points, with a better one and the reason why."""

    index: int
    """Into the decisions, and so into the curve."""
    view: View
    played: Action
    better: Action
    chance_played: float
    chance_better: float
    reason: Reason
    points_played: float
    """The seat's mean score, over the ways that the hidden cards could lie."""
    points_better: float

    @property
    def points_lost(self) -> float:
        return self.points_better - self.points_played


@dataclass(frozen=True, slots=True)
class Review:
    """How one seat's chances rose and fell in a hand, and its worst moves."""

    curve: tuple[float, ...]
    """The seat's chance of winning after each decision."""
    mistakes: tuple[Mistake, ...]
    """The costliest first."""


def review(
    brain: Brain,
    decisions: Sequence[tuple[View, Action]],
    *,
    seed: int,
    excused: Container[int] = (),
) -> Review:
    """Takes about a second, mostly without the GIL. Raises `NotReady` unless the brain is ready.

    Decisions whose indexes are `excused` are charted, but never count as mistakes. A mistake is
    any decision that cost points.
    """
    model = brain.model_for(decisions[0][0].rules if decisions else Rules())
    curve, mistakes = [], []
    for index, (view, action) in enumerate(decisions):
        if not view.allows(action):
            raise ValueError(f"decision {index} is not legal in its view")
        if isinstance(action, Play | Pass):
            made, better, certain = model.judge(view, action, seed + index)
        else:
            made, better, certain = model.judge_call(view, action)
        curve.append(made.win_chance)
        if better and index not in excused:
            # A lost hand's reasons are all about its stake, which at the cap cannot rise.
            losing = max(made.win_chance, better.win_chance) < _LOSING and not view.is_at_cap
            reason = explain(view, action, better.action, certain=certain, losing=losing)
            mistake = Mistake(
                index,
                view,
                action,
                better.action,
                made.win_chance,
                better.win_chance,
                reason,
                made.points,
                better.points,
            )
            mistakes.append(mistake)
    mistakes.sort(key=lambda mistake: -mistake.points_lost)
    return Review(tuple(curve), tuple(mistakes[:MAX_MISTAKES]))
