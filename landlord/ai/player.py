"""Card play by the networks: the actor's opinion, and a search that checks it."""

import threading
from collections.abc import Mapping, Sequence

import numpy as np

from landlord.ai.compiled.belief import build_belief
from landlord.ai.compiled.jit import Floats, Ints
from landlord.ai.compiled.network import build_network
from landlord.ai.compiled.search import (
    Workspace,
    draw_worlds,
    find_forced_wins,
    new_workspace,
    rate_plays,
    roll_out,
    value_deals,
)
from landlord.ai.position import Position, encode, position_of, possible_hands
from landlord.ai.tactics import Move, breaks_bomb, sound_moves
from landlord.rules import View

WINS, POINTS = 0, 1
"""The last axis of a table of results. A win is 1 and a loss -1; points double with each bomb."""

SHORT_ENDING = 14  # Cards left in all three hands.
SOLVER_BUDGET = 20_000  # Positions.
SCREENED, SCREENING_DEALS = 9, 12  # The actor's best plays, which the critic looks over.
CANDIDATES = 4  # Those that are then played out.
DEPTH = 8  # Decisions played out before the critic is asked.
ROUNDS = (12, 12, 24, 24, 40, 64, 80)  # Deals tried before each weeding of the candidates.
BUDGET = 1100  # Network evaluations, after which no round is begun.
PRIOR = (0.003, 0.006)  # What a unit of logit is worth, in wins and in points.
CONFIDENCE = 1.5  # Standard errors by which a candidate must trail to be dropped.
INDIFFERENCE = (0.005, 0.01)  # A possible gain that is too small to look for.


class Player:
    """Shared by threads, each of which gets working memory of its own."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._net, self._belief = build_network(weights), build_belief(weights)
        self._local = threading.local()

    @property
    def _work(self) -> Workspace:
        if not hasattr(self._local, "work"):
            self._local.work = new_workspace()
        work: Workspace = self._local.work
        return work

    def rank(self, position: Position, moves: Sequence[Move]) -> tuple[list[Move], Floats]:
        """The actor's order, with each move's logit less the best one's."""
        scratch = self._work.scratch
        moves = moves[: len(scratch.logits)]
        rate_plays(self._net, scratch, position.game, encode(moves))
        logits = scratch.logits[: len(moves)]
        order = np.argsort(-logits, kind="stable")
        return [moves[index] for index in order], logits[order] - logits[order[0]]

    def forced_wins(self, view: View, position: Position, moves: Sequence[Move]) -> list[Move]:
        """In a short ending, the moves that win against best play however the cards lie."""
        if sum(view.counts) > SHORT_ENDING:
            return []
        return self.prove(position, moves, possible_hands(position))

    def prove(self, position: Position, moves: Sequence[Move], hands: Ints) -> list[Move]:
        """The moves that win, cards face up, whichever of `hands` the first other seat holds."""
        work, plays, forced = self._work, encode(moves), np.zeros(len(moves), np.int64)
        find_forced_wins(work.solver, work.game, position.game, plays, hands, SOLVER_BUDGET, forced)
        return [move for move, wins in zip(moves, forced, strict=True) if wins]

    def shortlist(
        self, view: View, position: Position, moves: Sequence[Move], *, for_points: bool
    ) -> tuple[list[Move], Floats]:
        """As `rank`, but only the forced wins if there are any."""
        ranked, logits = self.rank(position, moves)
        wins = self.forced_wins(view, position, ranked)
        if all(for_points and breaks_bomb(view.hand, move) for move in wins):
            return ranked, logits
        kept = logits[[move in wins for move in ranked]]
        return wins, kept - kept[0]

    def worlds(self, position: Position, count: int, seed: int) -> Ints:
        """Ways that the hidden cards may lie, the likelier ones more often."""
        work, worlds = self._work, np.empty((count, 4), np.int64)
        work.rng[0] = seed % 2**63
        draw_worlds(self._belief, work.scratch, work.guess, *position, worlds, work.rng)
        return worlds

    def results(self, position: Position, moves: Sequence[Move], worlds: Ints) -> Floats:
        """The mover's expected result for each move in each world, as [move, world, objective]."""
        return self._roll_out(position, encode(moves), worlds, DEPTH)[0]

    def _roll_out(
        self, position: Position, plays: Ints, worlds: Ints, depth: int
    ) -> tuple[Floats, int]:
        values = np.empty((len(plays), len(worlds), 2), np.float32)
        return values, roll_out(self._net, self._work, position.game, plays, worlds, depth, values)

    def deal_values(self, games: Ints) -> Floats:
        """The Landlord's expected result at the start of each game, as [game, objective]."""
        values = np.empty((len(games), 2), np.float32)
        value_deals(self._net, self._work.scratch, games, values)
        return values

    def choose(self, view: View, *, for_points: bool, effort: float, seed: int) -> Move:
        """`effort` scales the search, and 0 leaves the choice to the actor."""
        moves = sound_moves(view, for_points=for_points)
        if len(moves) == 1:
            return moves[0]
        position = position_of(view, for_points=for_points)
        moves, logits = self.shortlist(view, position, moves, for_points=for_points)
        if len(moves) == 1 or effort <= 0:
            return moves[0]
        objective, worlds = int(for_points), self.worlds(position, sum(ROUNDS), seed)
        plays, priors = encode(moves[:SCREENED]), PRIOR[objective] * logits[:SCREENED, None]
        rows = np.arange(len(plays))
        if len(plays) > CANDIDATES:
            glances = self._roll_out(position, plays, worlds[-SCREENING_DEALS:], 0)[0]
            merits = (glances[:, :, objective] + priors).mean(axis=1)
            merits[0] = np.inf
            rows = np.argsort(-merits, kind="stable")[:CANDIDATES]
        budget = effort * BUDGET
        winner = self._race(position, plays[rows], priors[rows], worlds, objective, budget)
        return moves[int(rows[winner])]

    def _race(
        self,
        position: Position,
        plays: Ints,
        priors: Floats,
        worlds: Ints,
        objective: int,
        budget: float,
    ) -> int:
        """Try every play on the same deals, dropping those that fall behind. Returns an index."""
        rows, scores = np.arange(len(plays)), np.empty((len(plays), 0), np.float32)
        for batch in np.split(worlds, np.cumsum(ROUNDS[:-1])):
            results, steps = self._roll_out(position, plays[rows], batch, DEPTH)
            scores = np.hstack([scores, results[:, :, objective] + priors[rows]])
            leader = int(scores.mean(axis=1).argmax())
            best, gaps = int(rows[leader]), scores[leader] - scores
            noise = gaps.std(axis=1) / gaps.shape[1] ** 0.5
            alive = gaps.mean(axis=1) + INDIFFERENCE[objective] <= CONFIDENCE * noise
            alive[leader] = True
            rows, scores, budget = rows[alive], scores[alive], budget - steps
            if len(rows) == 1 or budget <= 0:
                break
        return best
