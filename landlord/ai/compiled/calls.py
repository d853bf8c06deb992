"""The caller, a network that values each bid, a double and an open hand."""

from collections.abc import Mapping
from typing import NamedTuple

from landlord.ai.compiled.call_bits import GRABS
from landlord.ai.compiled.game import CLUMPED, GRABBING, WILD_CARDS
from landlord.ai.compiled.inputs.active import MAX_ACTIVE, begin
from landlord.ai.compiled.inputs.caller import CALLER_INPUTS, OPENING, put_call
from landlord.ai.compiled.jit import Floats, Shorts, aligned, entry
from landlord.ai.compiled.network import Scratch, lay_out
from landlord.ai.compiled.simd import dense_layer, popcount, sparse_layer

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
SUPER_DOUBLE_CHANCE = 0.6
"""Below this win chance a gain rests on the long odds of bombs, and a plain double is enough."""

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
    put_call(begin(active), scratch.memo, hand, kitty, bids, stage, style, wild)
    _caller_1(first, scratch.zeros, caller.caller_1, active, active[-1])
    _caller_2(second, first, caller.caller_2)
    _caller_3(out.outputs, second, caller.caller_3)
    unit = _BOMBS_ADD if style & (CLUMPED | WILD_CARDS) else 1.0
    if stage == OPENING:
        return unit
    return unit * POINTS_PER_UNIT * (2 << popcount(bids & GRABS) if style & GRABBING else 1)
