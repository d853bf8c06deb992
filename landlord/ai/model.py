"""The trained player in every phase. Importing this module imports Numba."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from landlord.ai.auction import Forecast, Prospect
from landlord.ai.chances import play_chance
from landlord.ai.compiled.calls import build_caller
from landlord.ai.compiled.jit import Floats, Ints
from landlord.ai.options import Objective
from landlord.ai.player import (
    LONG_ENDING,
    LOST,
    POINTS,
    PRIOR,
    SHORT_ENDING,
    WINS,
    Player,
    win_chance,
)
from landlord.ai.position import Position, position_of
from landlord.ai.tactics import (
    Move,
    Options,
    best_wins,
    distinct_first,
    idea_of,
    options_in,
    stake_of,
)
from landlord.ai.wilds import doublings_in
from landlord.rules import Action, Bid, Deal, Hand, OpenHand, Phase, Rules, View

PROPOSALS = 600
HINT_DEALS, QUICK_HINT_DEALS = 64, 12
SCREENING_DEALS, CONFIRMING_DEALS = 96, 384
ALTERNATIVES = 4
LEAST_COST = 0.04  # Of win chance. The critic's own errors are of about this size.
LEAST_STAKES = 0.3  # Of the stake so far, for a move that costs only points.
LEAST_CALL_COST = 2.0  # Of Classic's points, for a bid or a double.
STANDARD_ERRORS = 3


class Judgement(NamedTuple):
    """What Review makes of one decision."""

    made: Prospect
    better: Prospect | None = None
    certain: bool = False
    """Whether only the better move was a sure win."""


def _shown_chance(view: View, results: Floats) -> float:
    return play_chance(view, win_chance(results))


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

    def forecast(self, view: View) -> Forecast:
        return Forecast(self._caller, self.player.work.scratch, view)

    def choose(
        self, view: View, objective: Objective, *, effort: float, slips: bool, seed: int
    ) -> Action:
        if view.phase is Phase.PLAYING:
            return self.player.choose(view, objective, effort=effort, slips=slips, seed=seed)
        return self.forecast(view).calls()[0].action

    def ranked(self, view: View, moves: list[Move]) -> list[Move]:
        return self.player.rank(position_of(view, Objective.SCORE), moves)[0]

    def ideas(self, view: View, limit: int, *, thorough: bool = True) -> list[tuple[Action, float]]:
        """Actions with their win chances, in the order of Expert's evaluation for the score."""
        if view.phase is not Phase.PLAYING:
            return [(call.action, call.win_chance) for call in self.forecast(view).calls()]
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
        result_of = dict(zip(moves, self._results(position, options, moves, worlds), strict=True))

        # The fewer the deals, the more their noise, and the more the actor's opinion must count.
        trust = PRIOR[POINTS] * position.stake_unit * HINT_DEALS / len(worlds)

        def merit(move: Move) -> tuple[bool, float]:
            points = float(result_of[move][:, POINTS].mean())
            return move in first, points + trust * logit_of[move]

        moves.sort(key=merit, reverse=True)
        if win_chance(result_of[moves[0]]) < LOST:
            listed = np.array([move in result_of for move in first])
            candidates = [move for move in first if move in result_of]
            best = player.resist(view, position, candidates, first_logits[listed], worlds)
            moves.sort(key=lambda move: move != best)
        return [(move, _shown_chance(view, result_of[move])) for move in distinct_first(moves)]

    def _results(
        self, position: Position, options: Options, moves: list[Move], worlds: Ints
    ) -> Floats:
        """As `Player.results`. A playout may lose a certain win, which the player need not."""
        results = self.player.results(position, moves, worlds)
        for move, rows in zip(moves, results, strict=True):
            if move in options.wins:
                rows[:, WINS] = 1
                least = stake_of(position.view, options.wins[move]) / stake_of(position.view)
                rows[:, POINTS] = rows[:, POINTS].clip(min=least)
        return results

    def judge_call(self, view: View, call: Action) -> Judgement:
        """A bid, a double or an open hand, beside the best one if that was worth clearly more."""
        forecast = self.forecast(view)
        if call == OpenHand():
            lead = self.choose(view, Objective.SCORE, effort=0, slips=False, seed=0)
            best, made = forecast.opening(lead)
        else:
            best, *_ = choices = forecast.calls()
            made = next(prospect for prospect in choices if prospect.action == call)
        is_costly = best.points - made.points >= LEAST_CALL_COST * forecast.scale
        return Judgement(made, best if is_costly else None)

    def judge(self, view: View, played: Move, seed: int) -> Judgement:
        """A move, beside one that was better beyond doubt: for the win, or else for points."""
        player, position = self.player, position_of(view, Objective.SCORE)
        options = options_in(view, Objective.SCORE)
        doublings = options.wins.get(played)
        if doublings == doublings_in(view, view.hand):
            return Judgement(Prospect(played, stake_of(view, doublings), 1.0))
        wins = player.sure_wins(view, position, options, LONG_ENDING)
        worthy = best_wins(view, wins, position.objective) if played in wins else list(wins)
        ranked = player.rank(position, worthy or options.sound)[0]
        moves = [played, *distinct_first(move for move in ranked if move != played)[:ALTERNATIVES]]
        worlds = player.sifted_worlds(position, PROPOSALS, SCREENING_DEALS + CONFIRMING_DEALS, seed)
        screened = self._results(position, options, moves, worlds[:SCREENING_DEALS])
        made = _prospect(view, played, screened[0])
        least_stakes = LEAST_STAKES * position.stake_unit
        rivals = _worth_confirming(
            view, screened, math.inf if played in wins else LEAST_COST, least_stakes
        )
        if not rivals:
            return Judgement(made)
        # The best of several looks too good on the deals that picked it, so fresh ones decide.
        moves = [played, *(moves[index] for index in rivals)]
        actual, *others = self._results(position, options, moves, worlds[SCREENING_DEALS:])
        made = _prospect(view, played, actual)
        for move, results in zip(moves[1:], others, strict=True):
            better = _prospect(view, move, results)
            wins_gained, points_gained = (results - actual).T
            gain = better.win_chance - made.win_chance
            # Risking the win to double the stake is no mistake if it pays.
            costs_wins = gain >= LEAST_COST and _is_clear(wins_gained) and points_gained.mean() > 0
            costs_points = points_gained.mean() >= least_stakes and _is_clear(points_gained)
            if costs_wins and played not in wins:
                # A win with the cards face up may still need a right guess, which playouts show.
                return Judgement(made, better, certain=bool(wins) and better.win_chance > 0.99)
            if costs_points:
                return Judgement(made, better)
        return Judgement(made)


def _prospect(view: View, move: Move, results: Floats) -> Prospect:
    points = stake_of(view) * float(results[:, POINTS].mean())
    return Prospect(move, points, _shown_chance(view, results))


def _worth_confirming(
    view: View, screened: Floats, least_chance: float, least_stakes: float
) -> list[int]:
    """The indexes of the best move by each measure, where it leads the first move by enough."""
    measures = (
        (np.array([_shown_chance(view, results) for results in screened]), least_chance),
        (screened[:, :, POINTS].mean(axis=1), least_stakes),
    )
    leaders = (
        int(values.argmax()) for values, least in measures if values.max() - values[0] >= least / 2
    )
    return list(dict.fromkeys(leaders))


def _is_clear(gains: Floats) -> bool:
    return bool(gains.mean() >= STANDARD_ERRORS * gains.std() / len(gains) ** 0.5)
