"""Auctions between the caller network and bidders who are rasher, more timid or cruder than it."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from landlord.ai import easy
from landlord.ai.compiled.call_bits import double_bits
from landlord.ai.compiled.calls import (
    CLOSED,
    OPENED,
    POINTS_PER_UNIT,
    SUPER_DOUBLE_CHANCE,
    UNDOUBLED,
    WIN_LOGITS,
    Caller,
    CallScratch,
    build_caller,
    new_call_scratch,
    value_calls,
)
from landlord.ai.compiled.game import CLUMPED, GRABBING, WILD_CARDS, uniform
from landlord.ai.compiled.inputs.caller import BIDDING, BIDDING_WITHOUT_DOUBLES, OPENING
from landlord.ai.compiled.jit import Floats, Ints, kernel
from landlord.ai.compiled.moves import bomb_count
from landlord.ai.compiled.network import Scratch
from landlord.ai.compiled.wild import naturals_in, wilds_in
from landlord.ai.easy import BID_THRESHOLDS, LANDLORD_DOUBLES, PEASANT_DOUBLES
from tools.training.auction import (
    IS_OPEN,
    NOBODY,
    grab_count,
    leader,
    raises,
    seen_from,
    speaker,
    with_bid,
)

PLAIN, COUNTING = 0.3, 0.5  # Shares of seats. The rest are the network with a bias.
BOLDNESS = 4.0  # The greatest bias, in Classic's points of score or in hand strength.
WITH_DOUBLING = 0.85  # The share of tables.
# One of these is drawn for each deal, by the networks for the grabbing styles.
GRABBING_STYLES = (GRABBING,) * 2 + (GRABBING | CLUMPED,) * 3 + (GRABBING | WILD_CARDS,) * 5
_SUPER_DOUBLE_LOGIT = math.log(SUPER_DOUBLE_CHANCE / (1 - SUPER_DOUBLE_CHANCE))


class Bidders(NamedTuple):
    """Three seats and their cards. A seat that `counts` goes by hand strength alone."""

    caller: Caller
    out: CallScratch
    styles: Ints
    """Those that a deal's `style` is drawn from."""
    style: Ints
    deck: Ints
    hands: Ints
    kitty: Ints
    wild: Ints
    doubling: Ints
    counts: Ints
    boldness: Floats


def new_bidders(weights: Mapping[str, Floats], *, grabbing: bool = False) -> Bidders:
    return Bidders(
        build_caller(weights),
        new_call_scratch(),
        styles=np.array(GRABBING_STYLES if grabbing else [0], np.int64),
        style=np.zeros(1, np.int64),
        deck=np.zeros(54, np.int64),
        hands=np.zeros(3, np.int64),
        kitty=np.zeros(1, np.int64),
        wild=np.zeros(1, np.int64),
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
def _felt_strength(bidders: Bidders, seat: int, hand: int, wild: int, rng: Ints) -> float:
    """What Easy counts, give or take a mood."""
    strength = easy.WILD_STRENGTH * wilds_in(hand, wild)
    strength -= easy.USUAL_EXTRA if wild or bidders.style[0] & CLUMPED else 0
    hand = naturals_in(hand, wild)
    strength += 4 * bomb_count(hand)
    for worth in range(1, 5):
        strength += worth * (hand >> 4 * (10 + worth) & 15)
    return float(strength + bidders.boldness[seat] + 3 * (uniform(rng) - uniform(rng)))


@kernel
def _held(bidders: Bidders, calls: int, seat: int) -> int:
    """Once the bidding is over."""
    is_landlord = seat == leader(calls, bidders.style[0])[1]
    return int(bidders.hands[seat] + bidders.kitty[0] * is_landlord)


@kernel
def consider_bids(bidders: Bidders, scratch: Scratch, calls: int) -> float:
    """Each `consider` leaves the caller's outputs in `bidders.out`, and returns their unit."""
    stage, style = BIDDING if bidders.doubling[0] else BIDDING_WITHOUT_DOUBLES, bidders.style[0]
    seat = speaker(calls, style)
    hand, bids = bidders.hands[seat], seen_from(calls, seat)
    return value_calls(bidders.caller, scratch, bidders.out, hand, 0, bids, stage, style, 0)


@kernel
def _consider(bidders: Bidders, scratch: Scratch, calls: int, seat: int, stage: int) -> float:
    hand, kitty, bids = _held(bidders, calls, seat), bidders.kitty[0], seen_from(calls, seat)
    style, wild = bidders.style[0], bidders.wild[0]
    return value_calls(bidders.caller, scratch, bidders.out, hand, kitty, bids, stage, style, wild)


@kernel
def consider_double(bidders: Bidders, scratch: Scratch, calls: int, seat: int) -> float:
    landlord = leader(calls, bidders.style[0])[1]
    return _consider(bidders, scratch, calls, seat, (landlord + 3 - seat) % 3)


@kernel
def consider_opening(bidders: Bidders, scratch: Scratch, calls: int) -> float:
    return _consider(bidders, scratch, calls, leader(calls, bidders.style[0])[1], OPENING)


@kernel
def choose_bid(bidders: Bidders, scratch: Scratch, calls: int, rng: Ints) -> int:
    style, chosen = bidders.style[0], 0
    seat, (lowest, beyond) = speaker(calls, style), raises(calls, style)
    if bidders.counts[seat]:
        strength = _felt_strength(bidders, seat, bidders.hands[seat], 0, rng)
        is_grab = style & GRABBING and leader(calls, style)[0]
        stakes_before = min(grab_count(calls, style) + 1, 2) if is_grab else 0
        for bid in range(lowest, beyond):
            if strength >= BID_THRESHOLDS[stakes_before + bid - 1]:
                chosen = bid
        return chosen
    consider_bids(bidders, scratch, calls)
    values, bias = bidders.out.outputs, bidders.boldness[seat] / (beyond - 1) / POINTS_PER_UNIT
    for bid in range(lowest, beyond):
        if values[bid] + bias * bid > values[chosen] + bias * chosen:
            chosen = bid
    return chosen


@kernel
def _choose_double(bidders: Bidders, scratch: Scratch, calls: int, seat: int, rng: Ints) -> int:
    style, outputs = bidders.style[0], bidders.out.outputs
    if bidders.counts[seat]:
        least = LANDLORD_DOUBLES if seat == leader(calls, style)[1] else PEASANT_DOUBLES
        strength = _felt_strength(bidders, seat, _held(bidders, calls, seat), bidders.wild[0], rng)
        doubles, is_sure = strength >= least, strength >= least + easy.SUPER_DOUBLES
    else:
        consider_double(bidders, scratch, calls, seat)
        doubles = POINTS_PER_UNIT * outputs[UNDOUBLED] + bidders.boldness[seat] > 0
        is_sure = outputs[WIN_LOGITS + UNDOUBLED] >= _SUPER_DOUBLE_LOGIT
    return 2 if doubles and is_sure and style & GRABBING else int(doubles)


@kernel
def _opens(bidders: Bidders, scratch: Scratch, calls: int, rng: Ints) -> bool:
    seat, outputs = leader(calls, bidders.style[0])[1], bidders.out.outputs
    if bidders.counts[seat]:
        hand = _held(bidders, calls, seat)
        return _felt_strength(bidders, seat, hand, bidders.wild[0], rng) >= easy.OPENS
    consider_opening(bidders, scratch, calls)
    return bool(outputs[OPENED] > max(0, outputs[CLOSED]))


@kernel
def finish_auction(bidders: Bidders, scratch: Scratch, calls: int, rng: Ints) -> int:
    """Add the bids that are still to come, the doubles and the open hand."""
    style = bidders.style[0]
    while speaker(calls, style) != NOBODY:
        calls = with_bid(calls, style, choose_bid(bidders, scratch, calls, rng))
    bids = calls
    if not leader(bids, style)[0]:
        return calls
    for seat in range(3 if bidders.doubling[0] else 0):
        calls |= double_bits(seat, _choose_double(bidders, scratch, bids, seat, rng))
    return calls | IS_OPEN if style & GRABBING and _opens(bidders, scratch, calls, rng) else calls
