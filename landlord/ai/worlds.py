"""Worlds: ways that the hidden cards may lie, drawn in proportion to how likely they are."""

from collections.abc import Mapping

import numpy as np

from landlord.ai.compiled.belief import CASUAL_SEATS, FIRST_HAND, LUCK, STYLES, build_belief
from landlord.ai.compiled.calls import Caller, new_call_scratch
from landlord.ai.compiled.evidence import TRUST, weigh_calls, weigh_plays
from landlord.ai.compiled.game import GAME_SIZE
from landlord.ai.compiled.jit import Doubles, Floats, Ints
from landlord.ai.compiled.network import Network
from landlord.ai.compiled.search import Workspace, draw_worlds
from landlord.ai.position import Position

# Before anything is seen: neither other seat plays casually, the first, the second, or both.
STYLE_PRIOR = np.array([0.76, 0.08, 0.08, 0.08])
_RANKS = np.arange(15)


class Dealer:
    """Proposes deals by the belief network, and can check them against the hand so far."""

    def __init__(self, weights: Mapping[str, Floats], net: Network, caller: Caller) -> None:
        self._belief, self._net, self._caller = build_belief(weights), net, caller

    def propose(self, work: Workspace, position: Position, count: int, seed: int) -> Ints:
        worlds = np.empty((count, 4), np.int64)
        work.rng[0] = seed % 2**63
        game, clues = position.game, position.clues
        draw_worlds(self._belief, work.scratch, work.guess, game, clues, worlds, work.rng)
        return worlds

    def sift(
        self, work: Workspace, position: Position, proposals: int, count: int, seed: int
    ) -> Ints:
        """`count` draws from the proposals, favouring those that explain the others' moves."""
        proposed = self.propose(work, position, proposals, seed)
        proposed[:, LUCK] = 0
        worlds, copies = np.unique(proposed, axis=0, return_counts=True)
        weights = copies.astype(np.float64)
        games, scratch = np.empty((len(worlds), GAME_SIZE), np.int64), work.scratch
        start, root, calls = position.start, position.game, position.calls
        out = new_call_scratch()
        weigh_calls(self._caller, scratch, out, start, root, calls, worlds, games, weights)
        weigh_plays(self._net, work, position.history, games, weights)
        # The belief network has seen the same moves, so its opinion must not count twice.
        weights /= _favour(work, position, worlds) ** TRUST

        rng = np.random.default_rng(seed % 2**63)
        marks = (rng.permutation(count) + 0.5) / count * weights.sum()
        drawn: Ints = worlds[np.searchsorted(weights.cumsum(), marks)]
        drawn[:, LUCK] = rng.integers(2**40, size=count)
        return drawn


def _favour(work: Workspace, position: Position, worlds: Ints) -> Doubles:
    """In proportion to how much more often than a shuffle the belief network proposes each."""
    scores = work.guess.scores[:STYLES].reshape(15, 5).clip(-15, 15).astype(np.float64)
    held = worlds[:, FIRST_HAND, None] >> 4 * _RANKS & 15
    first, second = position.other_seats
    casual = worlds[:, CASUAL_SEATS]
    styles = casual >> first & 1 | (casual >> second & 1) << 1
    style_odds = work.guess.styles / STYLE_PRIOR
    favour: Doubles = np.exp(scores[_RANKS, held].sum(axis=1)) * style_odds[styles]
    return favour
