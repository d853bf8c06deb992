"""Card play by the networks: the actor's opinion, and the solver and search that check it."""

import threading
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from landlord.ai.compiled.belief import CASUAL_SEATS
from landlord.ai.compiled.calls import Caller
from landlord.ai.compiled.jit import Floats, Ints
from landlord.ai.compiled.network import build_network
from landlord.ai.compiled.search import (
    Workspace,
    find_forced_wins,
    new_workspace,
    rate_plays,
    roll_out,
)
from landlord.ai.options import Objective
from landlord.ai.position import Position, encode, position_of, possible_hands
from landlord.ai.tactics import (
    Move,
    Options,
    best_wins,
    most_at_stake,
    options_in,
    partner_stands,
    stake_of,
    worth_a_risk,
)
from landlord.ai.worlds import Dealer
from landlord.rules import Pass, View

WINS, POINTS = 0, 1
"""The last axis of a table of results. A win is 1 and a loss -1; points double with the stake."""

SHORT_ENDING, LONG_ENDING = 20, 26  # Cards left in all three hands, without and with the search.
SOLVER_BUDGET = 400_000  # Positions.

# Normal slips on purpose, which sets it apart from Expert.
SLIP = 4.0  # A choice is off by about this much logit,
SLIP_AMONG = 3  # but is one of so many of the actor's best plays,
WORST_SLIP = 7.0  # and trails the first by less than this.

WORTH_SIFTING = 0.01  # Deals are sifted if seeing the hidden cards would be worth this much.
FEWEST_PROPOSALS = 120  # Sifting fewer leaves too few different deals.
SCREENED, SCREENING_DEALS = 9, 32  # The actor's best plays, which the critic looks over.
CANDIDATES = 5  # Those that are then played out.
DEPTH = 8  # Decisions played out before the critic is asked.
ROUNDS = (24, 24, 32, 48, 64, 64, 96, 96, 128, 128)  # Deals tried before each weeding.
PRIOR = (0.0015, 0.003)  # What a unit of logit is worth, in wins and in points.
CONFIDENCE = 2.0  # Standard errors by which a candidate must trail to be dropped.
INDIFFERENCE = (0.002, 0.004)  # A possible gain that is too small to look for.

LOST = 0.04  # A win chance below this looks like none.
LOST_DEALS, LOST_FIRST_DEALS = 24, 5
HOPE = 0.25  # What a result against careless opponents counts for. Too little to pay for a bomb.
SURRENDER = 0.03  # What it costs to be seen passing to an opponent, in a hand that looks lost.


class Allowance(NamedTuple):
    """What Expert may spend on one decision."""

    proposals: int
    """Deals that are sifted."""
    budget: int
    """Network evaluations, after which no round is begun."""


CLASSIC_ALLOWANCE = Allowance(900, 7000)
GRABBING_ALLOWANCE = Allowance(400, 3000)
WILD_ALLOWANCE = Allowance(160, 1300)  # Each turn of each deal has more plays to weigh.


def _allowance(view: View) -> Allowance:
    if view.wild is not None:
        return WILD_ALLOWANCE
    return GRABBING_ALLOWANCE if view.rules.definition.has_grabbing else CLASSIC_ALLOWANCE


def win_chance(results: Floats) -> float:
    """From one move's results, as [world, objective]."""
    return (1 + float(results[:, WINS].mean())) / 2


class Player:
    """Chooses and rates card plays. Each thread that uses it gets working memory of its own."""

    def __init__(self, weights: Mapping[str, Floats], caller: Caller) -> None:
        self._net = build_network(weights)
        self._dealer = Dealer(weights, self._net, caller)
        self._local = threading.local()

    @property
    def work(self) -> Workspace:
        if not hasattr(self._local, "work"):
            self._local.work = new_workspace()
        work: Workspace = self._local.work
        return work

    def rank(self, position: Position, moves: Sequence[Move]) -> tuple[list[Move], Floats]:
        """The actor's order, with each move's logit less the best one's."""
        scratch = self.work.scratch
        moves = moves[: len(scratch.logits)]
        rate_plays(self._net, scratch, position.game, encode(moves))
        logits = scratch.logits[: len(moves)]
        order = np.argsort(-logits, kind="stable")
        return [moves[index] for index in order], logits[order] - logits[order[0]]

    def forced_wins(self, position: Position, moves: Sequence[Move]) -> dict[Move, int]:
        """The moves that win against best play however the cards lie. For short endings only.

        Each comes with the doublings that it is sure of, where the position is played for points.
        """
        return self.prove(position, moves, possible_hands(position))

    def prove(self, position: Position, moves: Sequence[Move], hands: Ints) -> dict[Move, int]:
        """As `forced_wins`, where the first other seat holds one of `hands`."""
        work, plays, floors = self.work, encode(moves), np.empty(len(moves), np.int64)
        find_forced_wins(work.solver, work.game, position.game, plays, hands, SOLVER_BUDGET, floors)
        return {move: int(floor) for move, floor in zip(moves, floors, strict=True) if floor >= 0}

    def sure_wins(
        self, view: View, position: Position, options: Options, ending: int
    ) -> dict[Move, int]:
        """The wins seen at a glance, and the solver's once `ending` cards or fewer are left."""
        wins = dict(options.wins)
        if sum(view.counts) <= ending:
            # A win with the cards face up may need a right guess, so none displaces a certain one.
            moves = list(wins) or options.legal
            # The likeliest go first, in case the solver's budget runs out.
            proved = self.forced_wins(position, self.rank(position, moves)[0])
            wins |= {move: max(floor, wins.get(move, 0)) for move, floor in proved.items()}
        return wins

    def shortlist(
        self, view: View, position: Position, options: Options, ending: int
    ) -> tuple[list[Move], Floats]:
        """As `rank`, for the best sure wins if there are any, or else for the sound moves."""
        if options.settled:
            return self.rank(position, options.sound)
        wins = self.sure_wins(view, position, options, ending)
        moves = best_wins(view, wins, position.objective)
        if not moves or (not options.wins and worth_a_risk(view, moves, position.objective)):
            moves = list(dict.fromkeys([*options.sound, *moves]))
        return self.rank(position, moves)

    def worlds(self, position: Position, count: int, seed: int) -> Ints:
        """Ways that the hidden cards may lie, the likelier ones more often."""
        return self._dealer.propose(self.work, position, count, seed)

    def sifted_worlds(self, position: Position, proposals: int, count: int, seed: int) -> Ints:
        """As `worlds`, but nearer the truth and far slower."""
        return self._dealer.sift(self.work, position, proposals, count, seed)

    def results(
        self, position: Position, moves: Sequence[Move], worlds: Ints, depth: int = DEPTH
    ) -> Floats:
        """The mover's expected result for each move in each world, as [move, world, objective]."""
        return self._roll_out(position, encode(moves), worlds, depth)[0]

    def _roll_out(
        self, position: Position, plays: Ints, worlds: Ints, depth: int
    ) -> tuple[Floats, int]:
        values = np.empty((len(plays), len(worlds), 2), np.float32)
        steps = roll_out(self._net, self.work, position.game, plays, worlds, depth, values)
        if position.view.cap:
            _keep_within_cap(values, position.view)
        return values, steps

    def choose(
        self, view: View, objective: Objective, *, effort: float, slips: bool, seed: int
    ) -> Move:
        """`effort` scales the search. At 0 the actor chooses alone, with or without `slips`."""
        options = options_in(view, objective)
        if options.settled and len(options.sound) == 1:
            return options.sound[0]
        position = position_of(view, objective)
        ending = LONG_ENDING if effort >= 1 else SHORT_ENDING
        moves, logits = self.shortlist(view, position, options, ending)
        if len(moves) == 1:
            return moves[0]
        if effort > 0:
            proposals, budget = _allowance(view)
            worlds = self._worlds_to_search(position, moves, int(effort * proposals), seed)
            move = self._search(position, moves, logits, worlds, effort * budget)
        else:
            worlds = self.worlds(position, LOST_DEALS, seed)
            move = _slip(moves, logits, [seed % 2**63, view.turn]) if slips else moves[0]
        if self._looks_lost(position, move, worlds[:LOST_DEALS]):
            return self.resist(view, position, moves, logits, worlds[: 4 * LOST_DEALS])
        return move

    def _looks_lost(self, position: Position, move: Move, worlds: Ints) -> bool:
        # Good chances in the first few deals settle it, whatever the others hold.
        few = worlds[:LOST_FIRST_DEALS]
        if win_chance(self.results(position, [move], few, 0)[0]) * len(few) >= LOST * len(worlds):
            return False
        return win_chance(self.results(position, [move], worlds, 0)[0]) < LOST

    def resist(
        self, view: View, position: Position, moves: Sequence[Move], logits: Floats, worlds: Ints
    ) -> Move:
        """In a lost hand, the move that gives the opponents most room to err at the same stake."""
        moves, column = moves[:SCREENED], _column(position)
        careless = worlds.copy()
        careless[:, CASUAL_SEATS] = position.opponents
        merits = self.results(position, moves, worlds)[:, :, column].mean(axis=1)
        merits /= position.stake_unit
        merits += HOPE * self.results(position, moves, careless)[:, :, WINS].mean(axis=1)
        merits += PRIOR[WINS] * logits[:SCREENED]
        if Pass() in moves and not partner_stands(view):
            merits[moves.index(Pass())] -= SURRENDER
        return moves[int(merits.argmax())]

    def _worlds_to_search(
        self, position: Position, moves: Sequence[Move], proposals: int, seed: int
    ) -> Ints:
        worlds = self.worlds(position, sum(ROUNDS), seed)
        glances = self.results(position, moves[:CANDIDATES], worlds[:SCREENING_DEALS], 0)
        values = glances[:, :, _column(position)] / position.stake_unit
        if (values.max(axis=0) - values[0]).mean() < WORTH_SIFTING or proposals < FEWEST_PROPOSALS:
            return worlds
        return self.sifted_worlds(position, proposals, len(worlds), seed)

    def _search(
        self, position: Position, moves: Sequence[Move], logits: Floats, worlds: Ints, budget: float
    ) -> Move:
        column = _column(position)
        plays, priors = encode(moves[:SCREENED]), PRIOR[column] * logits[:SCREENED, None]
        rows = np.arange(len(plays))
        if len(plays) > CANDIDATES:
            glances = self._roll_out(position, plays, worlds[-SCREENING_DEALS:], 0)[0]
            merits = (glances[:, :, column] / position.stake_unit + priors).mean(axis=1)
            merits[0] = np.inf
            rows = np.argsort(-merits, kind="stable")[:CANDIDATES]
        return moves[int(rows[self._race(position, plays[rows], priors[rows], worlds, budget)])]

    def _race(
        self, position: Position, plays: Ints, priors: Floats, worlds: Ints, budget: float
    ) -> int:
        """Try every play on the same deals, dropping those that fall behind. Returns an index."""
        column = _column(position)
        rows, scores = np.arange(len(plays)), np.empty((len(plays), 0), np.float32)
        for batch in np.split(worlds, np.cumsum(ROUNDS[:-1])):
            results, steps = self._roll_out(position, plays[rows], batch, DEPTH)
            scores = np.hstack([scores, results[:, :, column] / position.stake_unit + priors[rows]])
            leader = int(scores.mean(axis=1).argmax())
            best, gaps = int(rows[leader]), scores[leader] - scores
            noise = gaps.std(axis=1) / gaps.shape[1] ** 0.5
            alive = gaps.mean(axis=1) + INDIFFERENCE[column] <= CONFIDENCE * noise
            alive[leader] = True
            rows, scores, budget = rows[alive], scores[alive], budget - steps
            if len(rows) == 1 or budget <= 0:
                break
        return best


def _keep_within_cap(values: Floats, view: View) -> None:
    """The critic knows no cap. A win or a loss is worth from one stake to as many as it allows."""
    most, won = most_at_stake(view) / stake_of(view), (1 + values[:, :, WINS]) / 2
    lost, points = 1 - won, values[:, :, POINTS]
    points.clip(won - most * lost, most * won - lost, out=points)


def _column(position: Position) -> int:
    return WINS if position.objective is Objective.WINS else POINTS


def _slip(moves: Sequence[Move], logits: Floats, seeds: list[int]) -> Move:
    """The actor's first choice, or now and then one that it rates nearly as highly."""
    near = logits[logits > -WORST_SLIP][:SLIP_AMONG]
    if len(near) == 1:
        return moves[0]
    return moves[
        int((near + np.random.default_rng(seeds).gumbel(scale=SLIP, size=len(near))).argmax())
    ]
