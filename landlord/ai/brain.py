"""The one object that the rest of the program asks for moves and hints."""

from __future__ import annotations

import logging
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from landlord.ai import easy
from landlord.ai.options import Level, Objective
from landlord.ai.plan import plan
from landlord.ai.tactics import distinct_first, legal_moves, options_in
from landlord.rules import Action, NotYourTurn, Phase, Play, View

if TYPE_CHECKING:
    from landlord.ai.compiled.jit import Floats
    from landlord.ai.model import Model

MAX_IDEAS = 8
_log = logging.getLogger(__name__)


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
        self._model: Model | None = None
        self._warming = threading.Lock()

    def warm_up(self) -> None:
        """Compile the code, or load it from the cache. Blocks; a failure is logged, not raised."""
        with self._warming:
            weights, self._weights = self._weights, None
            if weights is None:
                return
            try:
                from landlord.ai.model import Model

                self._model = Model(weights)
            except Exception:
                _log.exception("The AI's model could not be started, so every level plays as Easy")

    @property
    def ready(self) -> bool:
        return self._model is not None

    @property
    def model(self) -> Model:
        if self._model is None:
            raise NotReady("the AI's model is not ready")
        return self._model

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
    ) -> Action:
        """The same arguments give the same action. An `effort` below 1 thins Expert's search."""
        if not view.my_turn:
            raise NotYourTurn("it is not this seat's turn")
        level, objective = self.level_in_use(level), Objective(objective)
        if level is Level.EASY:
            return easy.choose(view, objective)
        if level is Level.NORMAL:
            return self.model.choose(view, objective, effort=0, slips=True, seed=seed)
        return self.model.choose(view, objective, effort=effort, slips=False, seed=seed)

    def ideas(self, view: View, *, thorough: bool = True) -> list[Idea]:
        """The best few actions, best first. Empty unless it is the seat's turn.

        Unless it is `thorough`, it tries a few deals and sifts none, which is much quicker.
        """
        if not view.my_turn:
            return []
        if self._model:
            return [Idea(*idea) for idea in self._model.ideas(view, MAX_IDEAS, thorough=thorough)]
        if view.phase is Phase.PLAYING:
            ranked = easy.ranked(view, easy.candidates(view, Objective.SCORE))
            actions: list[Action] = [*distinct_first(ranked)[:MAX_IDEAS]]
        else:
            best = easy.choose(view, Objective.SCORE)
            actions = sorted(view.legal_actions(), key=lambda action: action != best)
        return [Idea(action, None) for action in actions]

    def ranked_plays(self, view: View) -> list[Play]:
        """Every legal play, best first and without search, even while another seat is to move."""
        plays = view.legal_plays()
        if len(plays) < 2:
            return plays
        if view.phase is not Phase.PLAYING:
            moves = distinct_first(sorted(plays, key=lambda p: plan(view.hand - p.cards).cost))
        else:
            moves = legal_moves(view)
            moves = self._model.ranked(view, moves) if self._model else easy.ranked(view, moves)
            if view.my_turn:
                sound = set(options_in(view, Objective.SCORE).sound)
                moves.sort(key=lambda move: move not in sound)
        return [move for move in distinct_first(moves) if isinstance(move, Play)]
