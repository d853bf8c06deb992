"""The trained player in every phase. Importing this module imports Numba."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from landlord.ai.auction import Prospect, prospects
from landlord.ai.compiled.calls import build_caller
from landlord.ai.compiled.jit import Floats
from landlord.ai.options import Objective
from landlord.ai.player import LONG_ENDING, LOST, POINTS, PRIOR, SHORT_ENDING, Player, win_chance
from landlord.ai.position import position_of
from landlord.ai.tactics import Move, distinct_first, idea_of, options_in
from landlord.rules import Action, Bid, Deal, Hand, Phase, Rules, View

PROPOSALS = 600
HINT_DEALS, QUICK_HINT_DEALS = 64, 12
SCREENING_DEALS, CONFIRMING_DEALS = 96, 384
ALTERNATIVES = 4
LEAST_COST = 0.04  # Of win chance. The critic's own errors are of about this size.
STANDARD_ERRORS = 3
OPTIMISM = 1.3  # Playouts overstate the odds of a win by this factor, fitted on three Normals.


class Improvement(NamedTuple):
    """A move that Review found to be better than the one made."""

    move: Move
    win_chance: float
    certain: bool


def _shown_chance(results: Floats) -> float:
    """The win chance to tell a player. Playouts count too much on opponents going wrong."""
    chance = win_chance(results)
    return chance / (chance + OPTIMISM * (1 - chance))


class Model:
    """The trained networks, put to work on a seat's view for moves, hints and reviews."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._caller = build_caller(weights)
        self.player = Player(weights, self._caller)
        self._rehearse()

    def _rehearse(self) -> None:
        """Call each compiled function once, so that no real decision waits for the compiler."""
        hand = Hand.start(Deal.from_seed(b""), Rules(doubling=False))
        self.ideas(hand.view(0), 1)
        view = hand.apply(0, Bid(3)).view(0)
        self.ideas(view, 1)
        self.player.prove(position_of(view, Objective.SCORE), [], np.zeros(0, np.int64))

    def prospects(self, view: View) -> list[Prospect]:
        return prospects(self._caller, self.player.work.scratch, view)

    def choose(
        self, view: View, objective: Objective, *, effort: float, slips: bool, seed: int
    ) -> Action:
        if view.phase is Phase.PLAYING:
            return self.player.choose(view, objective, effort=effort, slips=slips, seed=seed)
        return self.prospects(view)[0].action

    def ranked(self, view: View, moves: list[Move]) -> list[Move]:
        return self.player.rank(position_of(view, Objective.SCORE), moves)[0]

    def ideas(self, view: View, limit: int, *, thorough: bool = True) -> list[tuple[Action, float]]:
        """Actions with their win chances, in the order of Expert's evaluation for the score."""
        if view.phase is not Phase.PLAYING:
            return [(prospect.action, prospect.win_chance) for prospect in self.prospects(view)]
        player, position = self.player, position_of(view, Objective.SCORE)
        options = options_in(view, Objective.SCORE)
        ending = LONG_ENDING if thorough else SHORT_ENDING
        first, first_logits = player.shortlist(view, position, options, ending)
        ranked, logits = player.rank(position, options.legal)
        logit_of = dict(zip(ranked, logits.tolist(), strict=True))
        # What was ruled out comes last, and only if it is more than another choice of wings.
        covered = set(map(idea_of, first))
        ruled_out = [move for move in ranked if idea_of(move) not in covered]
        moves = distinct_first([*first, *ruled_out])[:limit]
        if thorough:
            worlds = player.sifted_worlds(position, PROPOSALS, HINT_DEALS, view.turn)
        else:
            worlds = player.worlds(position, QUICK_HINT_DEALS, view.turn)
        result_of = dict(zip(moves, player.results(position, moves, worlds), strict=True))

        # The fewer the deals, the more their noise, and the more the actor's opinion must count.
        trust = PRIOR[POINTS] * HINT_DEALS / len(worlds)

        def merit(move: Move) -> tuple[bool, float]:
            points = float(result_of[move][:, POINTS].mean())
            return move in first, points + trust * logit_of[move]

        moves.sort(key=merit, reverse=True)
        if win_chance(result_of[moves[0]]) < LOST:
            listed = np.array([move in result_of for move in first])
            candidates = [move for move in first if move in result_of]
            best = player.resist(view, position, candidates, first_logits[listed], worlds)
            moves.sort(key=lambda move: move != best)
        return [(move, _shown_chance(result_of[move])) for move in distinct_first(moves)]

    def chance_after_call(self, view: View, call: Action) -> float:
        """The seat's win chance once it has made this bid, or this choice of doubling."""
        return next(p.win_chance for p in self.prospects(view) if p.action == call)

    def judge(self, view: View, played: Move, seed: int) -> tuple[float, Improvement | None]:
        """The win chance after a move, and a move that was better beyond doubt, if any."""
        player, position = self.player, position_of(view, Objective.SCORE)
        options = options_in(view, Objective.SCORE)
        if played in options.wins:
            return 1.0, None
        wins = player.sure_wins(view, position, options, LONG_ENDING)
        ranked = player.rank(position, list(wins) or options.sound)[0]
        others = distinct_first(move for move in ranked if move != played)[:ALTERNATIVES]
        worlds = player.sifted_worlds(position, PROPOSALS, SCREENING_DEALS + CONFIRMING_DEALS, seed)
        results = player.results(position, [played, *others], worlds[:SCREENING_DEALS])
        chances = [_shown_chance(result) for result in results]
        if played in wins or max(chances) - chances[0] < LEAST_COST / 2:
            return chances[0], None
        # The best of several looks too good on the deals that picked it, so fresh ones decide.
        better = others[int(np.argmax(chances[1:]))]
        actual, best = player.results(position, [played, better], worlds[SCREENING_DEALS:])
        chance, chance_better = _shown_chance(actual), _shown_chance(best)
        wins_gained, points_gained = (best - actual).T
        noise = STANDARD_ERRORS * wins_gained.std() / len(wins_gained) ** 0.5
        clear = chance_better - chance >= LEAST_COST and wins_gained.mean() >= noise
        # Risking the win to double the stake is no mistake if it pays.
        if not clear or points_gained.mean() <= 0:
            return chance, None
        # A win with the cards face up may still need a right guess, which the playouts would show.
        return chance, Improvement(better, chance_better, bool(wins) and chance_better > 0.99)
