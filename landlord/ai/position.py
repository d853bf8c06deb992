"""A seat's view, in the form that the compiled code takes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from landlord.ai.compiled.game import FOR_POINTS, GAME_SIZE, HANDS, KITTY, LOOSE, TURN
from landlord.ai.compiled.jit import Ints
from landlord.ai.compiled.moves import ROCKET_SHAPE
from landlord.ai.compiled.search import new_clues, retrace
from landlord.ai.tactics import Move, own_seat
from landlord.rules import Cards, Kind, Play, View, Wings
from landlord.rules.cards import UNIT

_KIND_CODES = {kind: code << 8 for code, kind in enumerate(Kind, 1)}


class Position(NamedTuple):
    """`game` splits the unseen cards by rank: only their sum and the hands' sizes are true."""

    game: Ints
    clues: Ints

    @property
    def other_seats(self) -> tuple[int, int]:
        return _others(int(self.game[TURN]))


def _others(seat: int) -> tuple[int, int]:
    return (0, 3 - seat) if seat else (1, 2)


def _encode(move: Move | None) -> tuple[int, int]:
    if not isinstance(move, Play):
        return 0, 0
    if move.kind is Kind.ROCKET:
        return move.cards.packed, ROCKET_SHAPE
    lowest = move.rank - move.length + 1
    return move.cards.packed, _KIND_CODES[move.kind] | move.length << 4 | lowest


def encode(moves: Sequence[Move | None]) -> Ints:
    return np.array([_encode(move) for move in moves], np.int64).reshape(-1, 2)


def position_of(view: View, *, for_points: bool) -> Position:
    """With the view's seat to move, whether or not it is its turn."""
    assert view.landlord is not None and view.kitty is not None
    seat = (own_seat(view) - view.landlord) % 3
    first, second = _others(seat)
    unseen, history = view.unseen, encode(view.history)
    hands = [view.hand.packed] * 3
    hands[first] = sum(UNIT[r] for r in list(unseen)[: view.counts[view.seat_of(first)]])
    hands[second] = unseen.packed - hands[first]
    for index, play in enumerate(view.history):
        if play:
            hands[index % 3] += play.cards.packed
    game, clues = np.zeros(GAME_SIZE, np.int64), new_clues()
    game[HANDS : HANDS + 3] = hands
    game[KITTY], game[FOR_POINTS] = view.kitty.packed, for_points
    game[LOOSE] = view.rules.wings == Wings.LOOSE
    retrace(game, clues, history)
    game[TURN] = seat
    return Position(game, clues)


def possible_hands(position: Position) -> Ints:
    """Every hand that the first other seat could hold. For short endings only."""
    game, (first, second) = position.game, position.other_seats
    wanted = Cards(int(game[HANDS + first]))
    known = Cards(int(game[KITTY]) if game[TURN] else 0)
    pool = Cards(wanted.packed + int(game[HANDS + second]) - known.packed)
    hands, sizes = np.array([known.packed]), np.array([len(known)])
    for rank, count in enumerate(pool.counts):
        if count:
            taken = np.arange(count + 1)
            hands = np.add.outer(hands, taken * UNIT[rank]).ravel()
            sizes = np.add.outer(sizes, taken).ravel()
    return hands.compress(sizes == len(wanted))
