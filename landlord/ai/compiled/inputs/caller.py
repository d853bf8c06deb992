"""What the caller is shown before a bid, a double or the choice to open a hand."""

from landlord.ai.compiled.call_bits import CALLS_WIDTH
from landlord.ai.compiled.fields import Layout
from landlord.ai.compiled.inputs.active import CARD_SET, Inputs, put_bits, put_choice, within
from landlord.ai.compiled.inputs.hand import HAND_INPUTS, put_hand
from landlord.ai.compiled.inputs.wild_hand import WILD_HAND_INPUTS, put_wild_hand
from landlord.ai.compiled.jit import Ints, kernel
from landlord.ai.compiled.moves import DECK, thermometer
from landlord.ai.compiled.wild import naturals_in

# Stages 0 to 2 are the doubling round, and say how many seats further on the Landlord sits.
BIDDING, BIDDING_WITHOUT_DOUBLES, OPENING = 3, 4, 5

_layout = Layout()
_HAND = _layout.add(HAND_INPUTS)
_KITTY = _layout.add(CARD_SET)
_STAGE = _layout.add(OPENING + 1)
_CALLS = _layout.add(CALLS_WIDTH)
# Classic turns on none of the rest.
_STYLE = _layout.add(3)  # As a game's STYLE.
_WILD_HAND = _layout.add(WILD_HAND_INPUTS)
CALLER_INPUTS = _layout.width


@kernel
def put_call(
    inputs: Inputs, memo: Ints, hand: int, kitty: int, calls: int, stage: int, style: int, wild: int
) -> None:
    rivals = thermometer(naturals_in(DECK - hand, wild))
    put_hand(within(inputs, _HAND), memo, naturals_in(hand, wild), rivals)
    put_bits(inputs, _KITTY, thermometer(naturals_in(kitty, wild)))
    put_choice(inputs, _STAGE, stage)
    put_bits(inputs, _CALLS, calls)
    put_bits(inputs, _STYLE, style)
    put_wild_hand(within(inputs, _WILD_HAND), memo, hand, wild)
