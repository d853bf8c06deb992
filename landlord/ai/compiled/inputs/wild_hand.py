"""A hand's wild cards, and the bombs and straights that they could complete."""

from landlord.ai.compiled.fields import Layout
from landlord.ai.compiled.inputs.active import Inputs, put_count
from landlord.ai.compiled.jit import Ints, kernel
from landlord.ai.compiled.moves import CHAIN_RANKS, thermometer
from landlord.ai.compiled.plans import best_plan
from landlord.ai.compiled.simd import popcount
from landlord.ai.compiled.wild import naturals_in, soft_bomb_count, wilds_in

WILD_COUNT = 4
"""The width of a field that counts wild cards."""

_layout = Layout()
# The worth of the best straight that one wild card, or two, would complete. It is 1 if that takes
# in at least two singles, and 2 if it splits no pair or triplet either.
_STRAIGHT_WITH_ONE = _layout.add(2)
_STRAIGHT_WITH_TWO = _layout.add(2)
_SOFT_BOMBS = _layout.add(3)
_WILDS = _layout.add(WILD_COUNT)
WILD_HAND_INPUTS = _layout.width


@kernel
def put_wild_hand(inputs: Inputs, memo: Ints, hand: int, wild: int) -> None:
    wilds = wilds_in(hand, wild)
    if not wilds:
        return
    _, _, leftover = best_plan(memo, naturals_in(hand, wild))
    levels = thermometer(leftover)
    singles = levels & ~(levels >> 1) & CHAIN_RANKS
    with_one = with_two = 0
    for low in range(8):
        window = 0x11111 << 4 * low
        lacking, absorbed = 5 - popcount(levels & window), popcount(singles & window)
        worth = 0 if absorbed < 2 else 2 if absorbed + lacking >= 5 else 1
        if lacking == 1:
            with_one = max(with_one, worth)
        elif lacking == 2 and wilds >= 2:
            with_two = max(with_two, worth)
    put_count(inputs, _STRAIGHT_WITH_ONE, with_one)
    put_count(inputs, _STRAIGHT_WITH_TWO, with_two)
    put_count(inputs, _SOFT_BOMBS, soft_bomb_count(hand, wild))
    put_count(inputs, _WILDS, wilds)
