"""What spares the search of an ending most of its work. Hands are packed, as the AI's are."""

from landlord.ai.compiled.jit import Ints, kernel
from landlord.ai.compiled.moves import (
    JOKERS,
    RANKS,
    bodies,
    bomb_count,
    higher_bodies,
    thermometer,
)
from landlord.ai.compiled.simd import lowest_bit, popcount

PATTERN_SIZE = 3
_GOING_OUT, _KEEPING_THE_LEAD, _PASSING = 10_000, 48, 16


@kernel
def _links(hand: int) -> int:
    """The ranks that join the next one up in a run or the rocket."""
    levels, links = thermometer(hand), 0
    for width, length in ((1, 5), (2, 3), (3, 2)):
        starts = bodies(levels, width, length)
        for step in range(length - 1):
            links |= starts << 4 * step
    return links | (hand & hand >> 4 & JOKERS)


@kernel
def write_pattern(pattern: Ints, mover: int, other: int, standing: int) -> None:
    """The position without its empty ranks. Positions with one pattern play out alike."""
    held = (thermometer(mover) | thermometer(other)) & RANKS
    links = _links(mover) | _links(other)
    movers = others = joined = 0
    ranks = held
    while ranks:
        shift = lowest_bit(ranks)
        ranks &= ranks - 1
        movers = movers << 4 | mover >> shift & 15
        others = others << 4 | other >> shift & 15
        joined = joined << 1 | links >> shift & 1
    has_rocket = mover & JOKERS == JOKERS or other & JOKERS == JOKERS
    if standing:
        standing = standing & ~15 | popcount(held & -16 << 4 * (standing & 15))
    pattern[0], pattern[1], pattern[2] = movers, others, (joined << 1 | has_rocket) << 12 | standing


@kernel
def _below_highest(ranks: int) -> int:
    ranks >>= 4
    for shift in (4, 8, 16, 32):
        ranks |= ranks >> shift
    return ranks


@kernel
def weak_groups(hand: int, other: int) -> int:
    """The ranks whose cards, played together, the other hand beats without a bomb."""
    levels, others, weak = thermometer(hand), thermometer(other), 0
    for level in range(3):
        groups = levels >> level & ~(levels >> level + 1) & RANKS
        weak |= groups & _below_highest(others >> level & RANKS)
    return weak


@kernel
def leader_runs_out(leader: int, other: int) -> bool:
    """Whether the other hand can beat at most one of the leader's groups, which then goes last."""
    return bool(bomb_count(other) == 0 and popcount(weak_groups(leader, other)) <= 1)


@kernel
def can_answer(hand: int, shape: int) -> bool:
    """False only if the hand must pass."""
    return bool(bomb_count(hand) or higher_bodies(thermometer(hand), shape))


@kernel
def _burden(hand: int, other: int) -> int:
    """Each weak group costs a turn. Each strong one, and each bomb, helps to win one back."""
    weak = popcount(weak_groups(hand, other))
    strong = popcount(thermometer(hand) & RANKS) - weak
    return int(4 * weak - strong - 4 * bomb_count(hand))


@kernel
def promise(rest: int, other: int, shape: int) -> int:
    """A guess at how good a move is, from the cards that it leaves. It only orders the search."""
    if not rest:
        return _GOING_OUT
    merit = 4 * _burden(other, rest) - 8 * _burden(rest, other)
    if not shape:
        return merit - _PASSING
    return merit - (shape & 15) + (0 if can_answer(other, shape) else _KEEPING_THE_LEAD)
