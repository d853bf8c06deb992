"""A hand's natural cards, and how the plays of their best plan stand against its rivals' cards."""

from landlord.ai.compiled.fields import Layout, nth
from landlord.ai.compiled.inputs.active import (
    CARD_SET,
    Inputs,
    put_bits,
    put_choice,
    put_count,
    put_flag,
    raise_count,
)
from landlord.ai.compiled.jit import Ints, inlined, kernel
from landlord.ai.compiled.moves import (
    JOKERS,
    RANKS,
    bomb_count,
    exact_counts,
    higher_bodies,
    thermometer,
)
from landlord.ai.compiled.plans import best_plan
from landlord.ai.compiled.simd import lowest_bit, popcount

# A single's, a pair's or a triplet's tier, by the number of ranks in which the rivals top it.
_TIER = (0, 1, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4)
_TIERS = max(_TIER) + 1
_LEAST_MARGIN = -6

_layout = Layout()
_CARDS = _layout.add(CARD_SET)
_GROUPS = _layout.add(3, times=3 * _TIERS)  # The singles in each tier, then pairs, then triplets.
_SAFE_STRAIGHTS = _layout.add(2)
_BEATABLE_STRAIGHTS = _layout.add(2)
_BOMBS = _layout.add(3)
_MARGIN = _layout.add(10)  # Plays that take the lead, less those that lose it.
_PLAYS = _layout.add(12)
_LOSERS = _layout.add(8)
_HAS_ROCKET = _layout.add(1)
_layout.skip(1)
HAND_INPUTS = _layout.width


@inlined
def _put_groups(inputs: Inputs, leftover: int, rivals: int) -> tuple[int, int]:
    """Returns how many groups nobody tops, and how many weak ones no triplet can carry."""
    exact = exact_counts(leftover)
    winners = losers = 0
    for level in range(3):
        ranks = exact >> level & RANKS
        last_tier, alike = -1, 0
        # The ranks rise, so the groups of one tier come together.
        while ranks:
            shift = lowest_bit(ranks)
            ranks &= ranks - 1
            above = popcount(rivals >> level & RANKS & -16 << shift)
            tier = _TIER[above]
            alike = alike + 1 if tier == last_tier else 0
            raise_count(inputs, nth(_GROUPS, _TIERS * level + tier), alike)
            last_tier = tier
            winners += above == 0
            losers += above > 0 and level < 2
    triplets = popcount(exact >> 2 & RANKS)
    return winners, max(0, losers - triplets)


@kernel
def put_hand(inputs: Inputs, memo: Ints, hand: int, rivals: int) -> None:
    """`rivals` is a thermometer."""
    plays, chains, leftover = best_plan(memo, hand)
    if leftover & JOKERS == JOKERS:
        leftover -= JOKERS
    winners, losers = _put_groups(inputs, leftover, rivals)
    safe = beatable = 0
    while chains:
        if higher_bodies(rivals, chains & 0xFFF):
            beatable += 1
        else:
            safe += 1
        chains >>= 12
    bombs = bomb_count(hand)
    losers += beatable
    put_bits(inputs, _CARDS, thermometer(hand))
    put_count(inputs, _SAFE_STRAIGHTS, safe)
    put_count(inputs, _BEATABLE_STRAIGHTS, beatable)
    put_count(inputs, _BOMBS, bombs)
    put_choice(inputs, _MARGIN, max(0, winners + bombs - losers - _LEAST_MARGIN))
    put_choice(inputs, _PLAYS, plays)
    put_choice(inputs, _LOSERS, losers)
    put_flag(inputs, _HAS_ROCKET, hand & JOKERS == JOKERS)
