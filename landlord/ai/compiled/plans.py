"""Splits a hand of natural cards into about the fewest plays that empty it."""

from landlord.ai.compiled.jit import Ints, kernel
from landlord.ai.compiled.moves import (
    CHAIN_RANKS,
    JOKERS,
    PAIR_STRAIGHT,
    RANKS,
    STRAIGHT,
    bodies,
    bomb_count,
    thermometer,
)
from landlord.ai.compiled.simd import lowest_bit, popcount

# The memo's first rows cache plans by hand; the rest is the stack of the search for one.
_MEMO_BITS = 12
_STACK = 1 << _MEMO_BITS
MEMO_SHAPE = (_STACK + 512, 4)
_KEY, _LEFTOVER, _CHAINS, _STEPS = range(4)


@kernel
def _steps_without_straights(hand: int) -> int:
    levels = thermometer(hand)
    triplets = levels >> 2 & ~(levels >> 3) & RANKS
    rocket = hand & JOKERS == JOKERS
    small = popcount(levels & ~(levels >> 2) & RANKS) - 2 * rocket
    joined = popcount(triplets & (triplets & CHAIN_RANKS) >> 4)
    count = popcount(triplets)
    return bomb_count(hand) + count - joined + max(0, small - count)


@kernel
def _search(memo: Ints, row: int, hand: int) -> None:
    memo[row, _KEY] = hand
    best = 1 << 30
    top = _STACK
    memo[top, _LEFTOVER] = hand
    memo[top, _CHAINS] = memo[top, _STEPS] = 0
    while top >= _STACK:
        rest, chains, used = memo[top, _LEFTOVER], memo[top, _CHAINS], memo[top, _STEPS]
        top -= 1
        levels = thermometer(rest)
        steps = used + _steps_without_straights(rest)
        cost = 64 * steps - 80 * bomb_count(rest) + popcount(levels & ~(levels >> 1) & RANKS)
        if cost < best:
            best = cost
            memo[row, _LEFTOVER], memo[row, _CHAINS], memo[row, _STEPS] = rest, chains, steps
        for width in range(1, 3):
            length = 7 - 2 * width
            starts = bodies(levels, width, length) & -1 << 4 * (chains & 15)
            while starts:
                pending = starts
                while pending:
                    shift = lowest_bit(pending)
                    pending &= pending - 1
                    shape = (STRAIGHT if width == 1 else PAIR_STRAIGHT) << 8 | length << 4
                    top += 1
                    memo[top, _LEFTOVER] = rest - ((RANKS & (1 << 4 * length) - 1) * width << shift)
                    memo[top, _CHAINS] = chains << 12 | shape | shift >> 2
                    memo[top, _STEPS] = used + 1
                starts &= starts >> 4
                length += 1


@kernel
def _plan(memo: Ints, hand: int) -> int:
    """The memo's row for a hand. This is apart from the search, so that it is inlined."""
    row = hand * 0x2545F4914F6CDD1D >> (64 - _MEMO_BITS) & _STACK - 1
    if memo[row, _KEY] != hand:
        _search(memo, row, hand)
    return row


@kernel
def fewest_plays(memo: Ints, hand: int) -> int:
    return int(memo[_plan(memo, hand), _STEPS])


@kernel
def best_plan(memo: Ints, hand: int) -> tuple[int, int, int]:
    """Its number of plays, its straights' shapes in 12 bits each, and the cards outside them."""
    row = _plan(memo, hand)
    return memo[row, _STEPS], memo[row, _CHAINS], memo[row, _LEFTOVER]
