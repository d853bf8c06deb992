"""A seat's view, in the form that the compiled code takes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from landlord.ai.compiled.call_bits import (
    CALLED,
    DECLINED,
    GRABBED,
    GRABBED_BACK,
    bid_bit,
    double_bits,
)
from landlord.ai.compiled.evidence import CALL_COLUMNS
from landlord.ai.compiled.game import (
    ANTI_SPRING,
    CALLS,
    CLUMPED,
    FOR_POINTS,
    GAME_SIZE,
    GRABBING,
    HANDS,
    KITTY,
    LOOSE,
    OPEN,
    SPRING,
    SPRINGS,
    STYLE,
    TURN,
    WILD,
    WILD_CARDS,
)
from landlord.ai.compiled.inputs.belief import new_clues
from landlord.ai.compiled.inputs.caller import BIDDING, BIDDING_WITHOUT_DOUBLES, OPENING
from landlord.ai.compiled.jit import Ints
from landlord.ai.compiled.moves import ROCKET_SHAPE
from landlord.ai.compiled.search import retrace, stake_unit
from landlord.ai.options import Objective
from landlord.ai.tactics import Move, objective_in, own_seat
from landlord.rules import SEATS, Cards, Kind, Phase, Play, View, Wings
from landlord.rules.cards import UNIT

_KIND_CODES = {kind: code << 8 for code, kind in enumerate(Kind, 1)}


class Position(NamedTuple):
    """What one seat knows of a hand, as arrays for the compiled code."""

    game: Ints
    """The unseen cards are split by rank: only their sum and the hands' sizes are true,
    unless the Landlord's hand is open."""
    clues: Ints
    objective: Objective
    start: Ints
    """The same game before its first move."""
    history: Ints
    view: View

    @property
    def calls(self) -> Ints:
        """The other seats' bids and doubles, a row each. Only the score objective heeds them."""
        rows = _others_calls(self.view) if self.objective is Objective.SCORE else []
        return np.array(rows, np.int64).reshape(-1, CALL_COLUMNS)

    @property
    def stake_unit(self) -> float:
        """What counts here for as much as one stake does in Classic."""
        return 1.0 if self.objective is Objective.WINS else stake_unit(self.game)

    @property
    def other_seats(self) -> tuple[int, int]:
        return _others(int(self.game[TURN]))

    @property
    def opponents(self) -> int:
        """A bit for each seat of the other side."""
        return 0b001 if self.game[TURN] else 0b110


def _others(seat: int) -> tuple[int, int]:
    return (0, 3 - seat) if seat else (1, 2)


def encode_move(move: Move | None) -> tuple[int, int]:
    """Its packed cards and its shape."""
    if not isinstance(move, Play):
        return 0, 0
    if move.kind is Kind.ROCKET:
        return move.cards.packed, ROCKET_SHAPE
    lowest = move.rank - move.length + 1
    return move.cards.packed, _KIND_CODES[move.kind] | move.length << 4 | lowest


def encode(moves: Sequence[Move | None]) -> Ints:
    return np.array([encode_move(move) for move in moves], np.int64).reshape(-1, 2)


def encode_calls(view: View, first: int) -> int:
    """The bids and doubles so far as a game's CALLS, counting the seats from `first`."""
    calls = 0
    for index in range(len(view.bids)):
        calls |= bid_bit((view.bidder_of(index) - first) % 3, _bid_code(view, index))
    for seat, doubled in enumerate(view.doubles or ()):
        calls |= double_bits((seat - first) % 3, doubled)
    return calls


def _bid_code(view: View, index: int) -> int:
    if not view.rules.definition.has_grabbing:
        return view.bids[index]
    if not view.bids[index]:
        return DECLINED
    return GRABBED_BACK if index == len(SEATS) else GRABBED if any(view.bids[:index]) else CALLED


def encode_style(view: View) -> tuple[int, int]:
    """A game's STYLE and WILD."""
    style = view.rules.definition
    bits = GRABBING * style.has_grabbing | CLUMPED * style.has_clumps
    return bits | WILD_CARDS * style.has_wild_cards, 0 if view.wild is None else UNIT[view.wild]


def call_stage(view: View, seat: int) -> int:
    if view.phase is Phase.PLAYING:
        return OPENING
    if view.landlord is not None:
        return (view.landlord - seat) % 3
    return BIDDING if view.rules.doubling else BIDDING_WITHOUT_DOUBLES


def _others_calls(view: View) -> list[tuple[int, ...]]:
    def row(before: View, seat: int, chosen: int) -> tuple[int, ...]:
        place = (seat - view.seat_of(0)) % 3
        legal = sum(1 << bid for bid in view.rules.definition.legal_bids(before.bids))
        return place, encode_calls(before, seat), call_stage(before, seat), legal, chosen

    rows, doubling = [], replace(view, phase=Phase.DOUBLING, doubles=None)
    for spoken, bid in enumerate(view.bids):
        if (seat := view.bidder_of(spoken)) != view.seat:
            before = replace(doubling, phase=Phase.BIDDING, bids=view.bids[:spoken], landlord=None)
            rows.append(row(before, seat, bid))
    for seat, doubled in enumerate(view.doubles or ()):
        if seat != view.seat:
            rows.append(row(doubling, seat, doubled))
    return rows


def position_of(view: View, objective: Objective) -> Position:
    """For the view of the seat that is to play."""
    assert view.landlord is not None and view.kitty is not None
    objective = objective_in(view, objective)
    seat = (own_seat(view) - view.landlord) % 3
    first, second = _others(seat)
    unseen, history = view.unseen, encode(view.history)
    hands = [view.hand.packed] * 3
    hands[first] = sum(UNIT[r] for r in list(unseen)[: view.counts[view.seat_of(first)]])
    if seat and view.open_hand is not None:
        hands[first] = view.open_hand.packed
    hands[second] = unseen.packed - hands[first]
    for index, play in enumerate(view.history):
        if play:
            hands[index % 3] += play.cards.packed
    game, clues = np.zeros(GAME_SIZE, np.int64), new_clues()
    game[HANDS : HANDS + 3] = hands
    game[KITTY], game[FOR_POINTS] = view.kitty.packed, objective is not Objective.WINS
    if objective is Objective.SCORE:
        game[SPRINGS], game[CALLS] = SPRING | ANTI_SPRING, encode_calls(view, view.landlord)
    game[LOOSE] = view.rules.wings == Wings.LOOSE
    game[STYLE], game[WILD] = encode_style(view)
    game[OPEN] = view.open_hand is not None
    start = game.copy()
    retrace(game, clues, history)
    return Position(game, clues, objective, start, history, view)


def possible_hands(position: Position) -> Ints:
    """Every hand that the first other seat could hold. For short endings only."""
    game, (first, second) = position.game, position.other_seats
    wanted = Cards(int(game[HANDS + first]))
    known = Cards(int(game[HANDS if game[OPEN] else KITTY]) if game[TURN] else 0)
    pool = Cards(wanted.packed + int(game[HANDS + second]) - known.packed)
    hands, sizes = np.array([known.packed]), np.array([len(known)])
    for rank, count in enumerate(pool.counts):
        if count:
            taken = np.arange(count + 1)
            hands = np.add.outer(hands, taken * UNIT[rank]).ravel()
            sizes = np.add.outer(sizes, taken).ravel()
    return hands.compress(sizes == len(wanted))
