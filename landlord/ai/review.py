"""Looks back over one seat's decisions, knowing only what the seat knew at each."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import dataclass

from landlord.ai.brain import Brain
from landlord.ai.reasons import Reason, explain
from landlord.ai.tactics import Move
from landlord.rules import Action, Pass, Play, View

__all__ = ["Mistake", "Reason", "Review", "review"]

MAX_MISTAKES = 3


@dataclass(frozen=True, slots=True)
class Mistake:
    """A move that cost win chance, with a better one and the reason why."""

    index: int
    """Into the decisions, and so into the curve."""
    view: View
    played: Move
    better: Move
    chance_played: float
    chance_better: float
    reason: Reason


@dataclass(frozen=True, slots=True)
class Review:
    """How one seat's chances rose and fell in a hand, and its worst moves."""

    curve: tuple[float, ...]
    """The seat's chance of winning after each decision."""
    mistakes: tuple[Mistake, ...]
    """The costliest first. Only card play is judged."""


def review(
    brain: Brain,
    decisions: Sequence[tuple[View, Action]],
    *,
    seed: int,
    excused: Container[int] = (),
) -> Review:
    """Takes about a second, mostly without the GIL. Raises `NotReady` unless the brain is ready.

    Decisions whose indexes are `excused` are charted, but never count as mistakes.
    """
    model = brain.model
    curve, mistakes = [], []
    for index, (view, action) in enumerate(decisions):
        if action not in view.legal_actions():
            raise ValueError(f"decision {index} is not legal in its view")
        if not isinstance(action, Play | Pass):
            curve.append(model.chance_after_call(view, action))
            continue
        chance, improvement = model.judge(view, action, seed + index)
        curve.append(chance)
        if improvement and index not in excused:
            better, chance_better, certain = improvement
            reason = explain(view, action, better, certain=certain)
            mistakes.append(Mistake(index, view, action, better, chance, chance_better, reason))
    mistakes.sort(key=lambda mistake: mistake.chance_played - mistake.chance_better)
    return Review(tuple(curve), tuple(mistakes[:MAX_MISTAKES]))
