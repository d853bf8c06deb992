"""The one object that the rest of the program asks for moves and hints."""

from __future__ import annotations

import logging
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from landlord.ai import easy
from landlord.ai.options import Level, Objective
from landlord.ai.tactics import distinct_first, legal_moves, objective_in, options_in
from landlord.rules import Action, NotYourTurn, OpenHand, Phase, Play, Rules, View

if TYPE_CHECKING:
    from landlord.ai.compiled.jit import Floats
    from landlord.ai.model import Model

MAX_IDEAS = 8
GRABBING_PREFIX = "grabbing."
"""Marks the matrices of the second set of networks, which plays every style but Classic."""
_log = logging.getLogger(__name__)


def networks_in(weights: Mapping[str, Floats], *, grabbing: bool) -> dict[str, Floats]:
    """One of a model file's two sets of networks."""
    return {
        name.removeprefix(GRABBING_PREFIX): matrix
        for name, matrix in weights.items()
        if name.startswith(GRABBING_PREFIX) == grabbing
    }


class NotReady(RuntimeError):
    """The model is missing, or its code is still being compiled."""


@dataclass(frozen=True, slots=True)
class Idea:
    """One action that Hint suggests, with the chance of winning after it."""

    action: Action
    win_chance: float | None
    """None until the model is ready."""


class Brain:
    """Plays at any level, from any thread. Easy plays them all until `warm_up` succeeds."""

    def __init__(self, weights: Mapping[str, Floats] | None) -> None:
        self._weights = weights
        self._models: dict[bool, Model] = {}
        self._warming = threading.Lock()

    def warm_up(self) -> None:
        """Compile the code, or load it from the cache. Blocks; a failure is logged, not raised."""
        with self._warming:
            weights, self._weights = self._weights, None
            if weights is None:
                return
            try:
                from landlord.ai.model import Model

                sets = {grabs: networks_in(weights, grabbing=grabs) for grabs in (False, True)}
                self._models = {grabs: Model(networks) for grabs, networks in sets.items()}
            except Exception:
                _log.exception("The AI's model could not be started, so every level plays as Easy")

    @property
    def ready(self) -> bool:
        return bool(self._models)

    def model_for(self, rules: Rules) -> Model:
        if not self.ready:
            raise NotReady("the AI's model is not ready")
        return self._models[rules.definition.has_grabbing]

    def level_in_use(self, level: Level) -> Level:
        return Level(level) if self.ready else Level.EASY

    def choose(
        self,
        view: View,
        level: Level,
        *,
        seed: int,
        objective: Objective = Objective.POINTS,
        effort: float = 1.0,
        may_open: bool = True,
    ) -> Action:
        """The same arguments give the same action. An `effort` below 1 thins Expert's search.

        The Landlord opens its hand only for the score, and only if it `may_open`.
        """
        if not view.my_turn:
            raise NotYourTurn("it is not this seat's turn")
        level, objective = self.level_in_use(level), Objective(objective)
        may_open = may_open and view.may_open and objective_in(view, objective) is Objective.SCORE
        if level is Level.EASY:
            return OpenHand() if may_open and easy.opens(view) else easy.choose(view, objective)
        model = self.model_for(view.rules)
        if may_open and model.forecast(view).favours_opening():
            return OpenHand()
        if level is Level.NORMAL:
            return model.choose(view, objective, effort=0, slips=True, seed=seed)
        return model.choose(view, objective, effort=effort, slips=False, seed=seed)

    def ideas(self, view: View, *, thorough: bool = True) -> list[Idea]:
        """The best few actions, best first. Empty unless it is the seat's turn.

        Unless it is `thorough`, it tries a few deals and sifts none, which is much quicker.
        """
        if not view.my_turn:
            return []
        if self.ready:
            ideas = self.model_for(view.rules).ideas(view, MAX_IDEAS, thorough=thorough)
            return [Idea(*idea) for idea in ideas]
        if view.phase is Phase.PLAYING:
            ranked = easy.ranked(view, options_in(view, Objective.SCORE).sound)
            actions: list[Action] = [*distinct_first(ranked)[:MAX_IDEAS]]
        else:
            best = easy.choose(view, Objective.SCORE)
            actions = sorted(view.legal_actions(), key=lambda action: action != best)
        return [Idea(action, None) for action in actions]

    def ranked_plays(self, view: View) -> list[Play]:
        """Every ready play on the seat's turn to play, best first and without search."""
        plays = view.ready_plays()
        if len(plays) < 2:
            return plays
        rank = self.model_for(view.rules).ranked if self.ready else easy.ranked
        sound = set(options_in(view, Objective.SCORE).sound)
        moves = sorted(rank(view, legal_moves(view)), key=lambda move: move not in sound)
        # With wild cards, the plays that the AI weighs are not quite the ready ones.
        ready = set(plays)
        moves = [move for move in dict.fromkeys([*moves, *plays]) if move in ready]
        return [move for move in distinct_first(moves) if isinstance(move, Play)]
