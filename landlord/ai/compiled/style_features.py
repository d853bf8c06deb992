"""The inputs that only the grabbing styles turn on, as bits: the style, and the wild cards."""

from landlord.ai.compiled.game import CLUMPED, OPEN, STANDING, STYLE, WILD
from landlord.ai.compiled.jit import Ints, kernel
from landlord.ai.compiled.moves import CHAIN_RANKS, SOFT_BOMB, WILD_BOMB, thermometer
from landlord.ai.compiled.simd import lowest_bit, popcount
from landlord.ai.compiled.wild import naturals_in, soft_bomb_count, wilds_in

TABLE_BITS, WILD_HAND_BITS = 17, 11


@kernel
def bomb_bits(shape: int) -> int:
    return (shape >> 8 == SOFT_BOMB) | (shape >> 8 == WILD_BOMB) << 1


@kernel
def table_bits(game: Ints) -> int:
    bits = (game[STYLE] & CLUMPED != 0) | game[OPEN] << 1 | bomb_bits(game[STANDING]) << 2
    return int(bits | 1 << 4 + (lowest_bit(game[WILD]) >> 2) if game[WILD] else bits)


@kernel
def wild_count_bits(cards: int, wild: int) -> int:
    return (1 << wilds_in(cards, wild)) - 1


@kernel
def wild_hand_bits(hand: int, wild: int, leftover: int) -> int:
    """Its wild cards, and the bombs and straights that they could complete.

    `leftover` is what the natural cards' best plan leaves outside straights.
    """
    wilds = wilds_in(hand, wild)
    if not wilds:
        return 0
    levels = thermometer(naturals_in(leftover, wild))
    singles, bits = levels & ~(levels >> 1) & CHAIN_RANKS, 0
    for low in range(8):
        window = 0x11111 << 4 * low
        lacking, absorbed = 5 - popcount(levels & window), popcount(singles & window)
        if 1 <= lacking <= min(wilds, 2) and absorbed >= 2:
            bits |= (3 if absorbed + lacking >= 5 else 1) << 2 * lacking - 2
    return bits | (1 << min(soft_bomb_count(hand, wild), 3)) - 1 << 4 | (1 << wilds) - 1 << 7
