"""The caller, a network that values each bid, a double and an open hand."""

from collections.abc import Mapping
from typing import NamedTuple

from landlord.ai.compiled.features import HAND_INPUTS, MAX_ACTIVE, put_bits, put_hand, wild_bits
from landlord.ai.compiled.game import (
    CALL_BITS,
    CLUMPED,
    GRABBED,
    GRABBED_BACK,
    GRABBING,
    WILD_CARDS,
)
from landlord.ai.compiled.jit import Floats, Shorts, aligned, entry
from landlord.ai.compiled.moves import DECK, thermometer
from landlord.ai.compiled.network import Scratch, lay_out
from landlord.ai.compiled.simd import dense_layer, popcount, sparse_layer
from landlord.ai.compiled.style_features import WILD_HAND_BITS
from landlord.ai.compiled.wild import naturals_in

CALLER_INPUTS = HAND_INPUTS + 87 + WILD_HAND_BITS
CALLER_1, CALLER_2, CALLER_3 = 128, 64, 64
CALLER_TRACE = CALLER_1 + CALLER_2 + CALLER_3
CALLER_SHAPES = {
    "caller_1": (CALLER_INPUTS, CALLER_1),
    "caller_2": (CALLER_1, CALLER_2),
    "caller_3": (CALLER_2, CALLER_3),
}

# The outputs are the expected score after each bid from 0 to 3, after declining to double, and with
# the Landlord's hand closed and open. Each one's win chance lies WIN_LOGITS further on.
UNDOUBLED, CLOSED, OPENED, WIN_LOGITS = 4, 5, 6, 8
POINTS_PER_UNIT = 8.0
# Stages 0 to 2 are the doubling round, and say how many seats further on the Landlord sits.
BIDDING, BIDDING_WITHOUT_DOUBLES, OPENING = 3, 4, 5
SUPER_DOUBLE_CHANCE = 0.6
"""Below this win chance a gain rests on the long odds of bombs, and a plain double is enough."""

_GRABS = sum((1 << GRABBED | 1 << GRABBED_BACK) << CALL_BITS * seat for seat in range(3))
_BOMBS_ADD = 4.0  # About how much higher the stakes run with clumps or wild cards.


class Caller(NamedTuple):
    """The caller network's matrices, laid out for the compiled code."""

    caller_1: Shorts
    caller_2: Shorts
    caller_3: Shorts


class CallScratch(NamedTuple):
    """The caller's working memory, in which `outputs` is the end of `trace`."""

    inputs: Shorts
    trace: Floats
    outputs: Floats


def build_caller(weights: Mapping[str, Floats]) -> Caller:
    return Caller(*lay_out(weights, CALLER_SHAPES))


def new_call_scratch() -> CallScratch:
    trace = aligned((CALLER_TRACE,), "float32")
    return CallScratch(aligned((MAX_ACTIVE,), "int16"), trace, trace[-CALLER_3:])


_caller_1 = sparse_layer(CALLER_1)
_caller_2 = dense_layer(CALLER_1, CALLER_2)
_caller_3 = dense_layer(CALLER_2, CALLER_3, rectify=False)


@entry
def value_calls(
    caller: Caller,
    scratch: Scratch,
    out: CallScratch,
    hand: int,
    kitty: int,
    bids: int,
    stage: int,
    style: int,
    wild: int,
) -> float:
    """Fills the outputs, and returns their unit: in points, or in stakes when OPENING.

    `bids` are laid out as a game's CALLS, with this seat first. An unseen `kitty` or `wild` is 0.
    """
    active, first = out.inputs, out.trace
    second = first[CALLER_1:]
    rivals = thermometer(naturals_in(DECK - hand, wild))
    count = put_hand(active, 0, 0, scratch.memo, naturals_in(hand, wild), rivals)
    styled = wild_bits(scratch.memo, hand, wild) << 3 | style
    count = put_bits(active, count, HAND_INPUTS + 84, styled)
    count = put_bits(active, count, HAND_INPUTS, thermometer(naturals_in(kitty, wild)))
    active[-1] = put_bits(active, count, HAND_INPUTS + 60, bids << 6 | 1 << stage)
    _caller_1(first, scratch.zeros, caller.caller_1, active, active[-1])
    _caller_2(second, first, caller.caller_2)
    _caller_3(out.outputs, second, caller.caller_3)
    unit = _BOMBS_ADD if style & (CLUMPED | WILD_CARDS) else 1.0
    if stage == OPENING:
        return unit
    return unit * POINTS_PER_UNIT * (2 << popcount(bids & _GRABS) if style & GRABBING else 1)
