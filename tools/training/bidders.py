"""Auctions between the caller network and bidders who are rasher, more timid or cruder than it.

Seat 0 speaks first. The calls so far are one integer, laid out as a game's CALLS.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from landlord.ai.compiled.calls import (
    BIDDING,
    BIDDING_WITHOUT_DOUBLES,
    POINTS_PER_UNIT,
    UNDOUBLED,
    Caller,
    CallScratch,
    build_caller,
    new_call_scratch,
    value_calls,
)
from landlord.ai.compiled.game import CALL_BITS, FIRST_DOUBLE_BIT, uniform
from landlord.ai.compiled.jit import Floats, Ints, kernel
from landlord.ai.compiled.moves import bomb_count
from landlord.ai.compiled.network import Scratch
from landlord.ai.easy import BID_THRESHOLDS, LANDLORD_DOUBLES, PEASANT_DOUBLES

PLAIN, COUNTING = 0.3, 0.5  # Shares of seats. The rest are the network with a bias.
BOLDNESS = 4.0  # The greatest bias, in points of score or of hand strength.
WITH_DOUBLING = 0.85  # The share of tables.


class Bidders(NamedTuple):
    """Three seats and their cards. A seat that `counts` goes by hand strength alone."""

    caller: Caller
    out: CallScratch
    hands: Ints
    kitty: Ints
    doubling: Ints
    counts: Ints
    boldness: Floats


def new_bidders(weights: Mapping[str, Floats]) -> Bidders:
    return Bidders(
        build_caller(weights),
        new_call_scratch(),
        hands=np.zeros(3, np.int64),
        kitty=np.zeros(1, np.int64),
        doubling=np.zeros(1, np.int64),
        counts=np.zeros(3, np.int64),
        boldness=np.zeros(3, np.float32),
    )


@kernel
def seat_bidders(bidders: Bidders, rng: Ints) -> None:
    bidders.doubling[0] = uniform(rng) < WITH_DOUBLING
    for seat in range(3):
        kind = uniform(rng)
        bidders.counts[seat] = kind >= 1 - COUNTING
        bidders.boldness[seat] = 0 if kind < PLAIN else BOLDNESS * (2 * uniform(rng) - 1)


@kernel
def seen_from(calls: int, seat: int) -> int:
    """The same calls, with this seat first."""
    return (calls | calls << 3 * CALL_BITS) >> CALL_BITS * seat & (1 << 3 * CALL_BITS) - 1


@kernel
def with_bid(calls: int, seat: int, bid: int) -> int:
    return calls | 1 << CALL_BITS * seat + bid


@kernel
def doubled(calls: int, seat: int) -> int:
    return calls >> CALL_BITS * seat + FIRST_DOUBLE_BIT + 1 & 1


@kernel
def highest_bid(calls: int) -> tuple[int, int]:
    """The bid and its seat, or two zeros."""
    for bid in range(3, 0, -1):
        for seat in range(3):
            if calls >> CALL_BITS * seat + bid & 1:
                return bid, seat
    return 0, 0


@kernel
def _felt_strength(bidders: Bidders, seat: int, hand: int, rng: Ints) -> float:
    """`plan.strength`, give or take a mood."""
    strength = 4 * bomb_count(hand)
    for worth in range(1, 5):
        strength += worth * (hand >> 4 * (10 + worth) & 15)
    return float(strength + bidders.boldness[seat] + 3 * (uniform(rng) - uniform(rng)))


@kernel
def consider_bids(bidders: Bidders, scratch: Scratch, calls: int, seat: int) -> None:
    stage = BIDDING if bidders.doubling[0] else BIDDING_WITHOUT_DOUBLES
    hand, bids = bidders.hands[seat], seen_from(calls, seat)
    value_calls(bidders.caller, scratch, bidders.out, hand, 0, bids, stage)


@kernel
def consider_double(bidders: Bidders, scratch: Scratch, calls: int, seat: int) -> None:
    landlord, kitty = highest_bid(calls)[1], bidders.kitty[0]
    hand, bids = bidders.hands[seat] + kitty * (seat == landlord), seen_from(calls, seat)
    value_calls(bidders.caller, scratch, bidders.out, hand, kitty, bids, (landlord + 3 - seat) % 3)


@kernel
def choose_bid(bidders: Bidders, scratch: Scratch, calls: int, seat: int, rng: Ints) -> int:
    chosen, lowest = 0, highest_bid(calls)[0] + 1
    if bidders.counts[seat]:
        strength = _felt_strength(bidders, seat, bidders.hands[seat], rng)
        for bid in range(lowest, 4):
            if strength >= BID_THRESHOLDS[bid - 1]:
                chosen = bid
        return chosen
    consider_bids(bidders, scratch, calls, seat)
    values, bias = bidders.out.outputs, bidders.boldness[seat] / 3 / POINTS_PER_UNIT
    for bid in range(lowest, 4):
        if values[bid] + bias * bid > values[chosen] + bias * chosen:
            chosen = bid
    return chosen


@kernel
def _doubles(bidders: Bidders, scratch: Scratch, calls: int, seat: int, rng: Ints) -> bool:
    if not bidders.counts[seat]:
        consider_double(bidders, scratch, calls, seat)
        return bool(POINTS_PER_UNIT * bidders.out.outputs[UNDOUBLED] + bidders.boldness[seat] > 0)
    if seat == highest_bid(calls)[1]:
        hand = bidders.hands[seat] + bidders.kitty[0]
        return _felt_strength(bidders, seat, hand, rng) >= LANDLORD_DOUBLES
    return _felt_strength(bidders, seat, bidders.hands[seat], rng) >= PEASANT_DOUBLES


@kernel
def finish_auction(bidders: Bidders, scratch: Scratch, calls: int, speaker: int, rng: Ints) -> int:
    """Add the bids from this speaker on, and the doubles."""
    for seat in range(speaker, 3):
        if highest_bid(calls)[0] < 3:
            calls = with_bid(calls, seat, choose_bid(bidders, scratch, calls, seat, rng))
    bids = calls
    if bidders.doubling[0] and highest_bid(bids)[0]:
        for seat in range(3):
            answer = _doubles(bidders, scratch, bids, seat, rng)
            calls |= 1 << CALL_BITS * seat + FIRST_DOUBLE_BIT + answer
    return calls
