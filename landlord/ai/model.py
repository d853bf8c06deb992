"""The trained player in every phase. Importing this module imports Numba."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from landlord.ai.auction import prospects
from landlord.ai.compiled.jit import Floats
from landlord.ai.player import POINTS, PRIOR, WINS, Player
from landlord.ai.position import position_of
from landlord.ai.tactics import (
    Move,
    certain_wins,
    distinct_first,
    idea_of,
    legal_moves,
    sound_moves,
)
from landlord.rules import Action, Bid, Deal, Hand, Phase, Rules, View

HINT_DEALS = 64
SCREENING_DEALS, CONFIRMING_DEALS = 96, 384
ALTERNATIVES = 4
LEAST_COST = 0.04  # Of win chance. The critic's own errors are of about this size.
STANDARD_ERRORS = 3


class Improvement(NamedTuple):
    move: Move
    win_chance: float
    certain: bool


def win_chance(results: Floats) -> float:
    """From one move's results, as [world, objective]."""
    return (1 + float(results[:, WINS].mean())) / 2


class Model:
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self.player = Player(weights)
        self._rehearse()

    def _rehearse(self) -> None:
        """Call each compiled function once, so that no real decision waits for the compiler."""
        hand = Hand.start(Deal.from_seed(b""), Rules(doubling=False))
        self.ideas(hand.view(0), 1)
        view = hand.apply(0, Bid(3)).view(0)
        self.ideas(view, 1)
        self.player.prove(position_of(view, for_points=False), [], np.zeros(0, np.int64))

    def choose(self, view: View, *, for_points: bool, effort: float, seed: int) -> Action:
        if view.phase is Phase.PLAYING:
            return self.player.choose(view, for_points=for_points, effort=effort, seed=seed)
        return prospects(self.player, view, seed)[0].action

    def ranked(self, view: View, moves: list[Move]) -> list[Move]:
        return self.player.rank(position_of(view, for_points=True), moves)[0]

    def ideas(self, view: View, limit: int) -> list[tuple[Action, float]]:
        """Actions with their win chances, in the order of Expert's evaluation for points."""
        if view.phase is not Phase.PLAYING:
            return [(p.action, p.win_chance) for p in prospects(self.player, view, view.turn)]
        player, position = self.player, position_of(view, for_points=True)
        sound = sound_moves(view, for_points=True)
        first = set(player.shortlist(view, position, sound, for_points=True)[0])
        ranked, logits = player.rank(position, legal_moves(view))
        logit_of = dict(zip(ranked, logits.tolist(), strict=True))
        # What was ruled out comes last, and only if it is more than another choice of wings.
        covered = set(map(idea_of, first))
        ranked = [move for move in ranked if move in first or idea_of(move) not in covered]
        moves = distinct_first(sorted(ranked, key=lambda move: move not in first))[:limit]
        results = player.results(position, moves, player.worlds(position, HINT_DEALS, view.turn))
        result_of = dict(zip(moves, results, strict=True))

        def merit(move: Move) -> tuple[bool, float]:
            points = float(result_of[move][:, POINTS].mean())
            return move in first, points + PRIOR[POINTS] * logit_of[move]

        moves = distinct_first(sorted(moves, key=merit, reverse=True))
        return [(move, win_chance(result_of[move])) for move in moves]

    def chance_after_call(self, view: View, call: Action, seed: int) -> float:
        """The seat's win chance once it has made this bid, or this choice of doubling."""
        return next(p.win_chance for p in prospects(self.player, view, seed) if p.action == call)

    def judge(self, view: View, played: Move, seed: int) -> tuple[float, Improvement | None]:
        """The win chance after a move, and a move that was better beyond doubt, if any."""
        player, position = self.player, position_of(view, for_points=False)
        legal = legal_moves(view)
        wins = certain_wins(view, legal)
        if played in wins:
            return 1.0, None
        wins = wins or player.forced_wins(view, position, legal)
        ranked = player.rank(position, wins or sound_moves(view, for_points=False))[0]
        others = distinct_first(move for move in ranked if move != played)[:ALTERNATIVES]
        worlds = player.worlds(position, SCREENING_DEALS + CONFIRMING_DEALS, seed)
        results = player.results(position, [played, *others], worlds[:SCREENING_DEALS])
        chances = [win_chance(result) for result in results]
        if played in wins or max(chances) - chances[0] < LEAST_COST / 2:
            return chances[0], None
        # The best of several looks too good on the deals that picked it, so fresh ones decide.
        better = others[int(np.argmax(chances[1:]))]
        actual, best = player.results(position, [played, better], worlds[SCREENING_DEALS:])
        gains = (best - actual)[:, WINS] / 2
        noise = STANDARD_ERRORS * float(gains.std()) / len(gains) ** 0.5
        # Risking the win to double the stake is no mistake if it pays.
        if gains.mean() < max(LEAST_COST, noise) or (best - actual)[:, POINTS].mean() <= 0:
            return win_chance(actual), None
        # A win with the cards face up may still need a right guess, which the playouts would show.
        certain = bool(wins) and win_chance(best) > 0.99
        return win_chance(actual), Improvement(better, win_chance(best), certain)
