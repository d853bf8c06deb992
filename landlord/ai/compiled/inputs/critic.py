"""What the critic is shown. It sees all three hands, so outside training they are sampled."""

from landlord.ai.compiled.call_bits import CALLS_WIDTH
from landlord.ai.compiled.fields import Layout, nth
from landlord.ai.compiled.game import (
    CALLS,
    CASUAL,
    HANDS,
    SPRINGS,
    STANDING,
    STANDING_SEAT,
    STYLE,
    WILD,
)
from landlord.ai.compiled.inputs.active import Inputs, put_bits, put_choice, within
from landlord.ai.compiled.inputs.hand import HAND_INPUTS, put_hand
from landlord.ai.compiled.inputs.shape import SHAPE_INPUTS, put_shape
from landlord.ai.compiled.inputs.table import STYLE_INPUTS, TURN_INPUTS, put_style, put_turn
from landlord.ai.compiled.inputs.wild_hand import WILD_HAND_INPUTS, put_wild_hand
from landlord.ai.compiled.jit import Ints, kernel
from landlord.ai.compiled.moves import size, thermometer
from landlord.ai.compiled.wild import answer_count, naturals_in

_layout = Layout()
_HANDS = _layout.add(HAND_INPUTS, times=3)
_TURN = _layout.add(TURN_INPUTS)
_STANDING = _layout.add(SHAPE_INPUTS)
_ANSWERS = _layout.add(3, times=3)  # How many each seat has to the standing play.
_HAND_SIZES = _layout.add(12, times=3)  # From one card.
_CASUAL_SEATS = _layout.add(3)
_layout.skip(7)
_SPRINGS = _layout.add(2)
_CALLS = _layout.add(CALLS_WIDTH)
# Classic turns on none of the rest.
_STYLE = _layout.add(STYLE_INPUTS)
_WILD_HANDS = _layout.add(WILD_HAND_INPUTS, times=3)  # From the last seat to the first.
CRITIC_INPUTS = _layout.width


@kernel
def put_deal(inputs: Inputs, memo: Ints, game: Ints) -> None:
    standing, wild = game[STANDING], game[WILD]
    landlord = naturals_in(thermometer(game[HANDS]), wild)
    peasants = naturals_in(thermometer(game[HANDS + 1]) | thermometer(game[HANDS + 2]), wild)
    for seat in range(3):
        hand = game[HANDS + seat]
        rivals = landlord if seat else peasants
        put_hand(within(inputs, nth(_HANDS, seat)), memo, naturals_in(hand, wild), rivals)
        put_choice(inputs, nth(_HAND_SIZES, seat), size(hand) - 1)
        if standing and seat != game[STANDING_SEAT]:
            put_choice(inputs, nth(_ANSWERS, seat), answer_count(hand, wild, standing))
        if wild:
            put_wild_hand(within(inputs, nth(_WILD_HANDS, 2 - seat)), memo, hand, wild)
    put_turn(within(inputs, _TURN), game)
    put_shape(within(inputs, _STANDING), standing)
    put_bits(inputs, _CASUAL_SEATS, game[CASUAL])
    put_bits(inputs, _SPRINGS, game[SPRINGS])
    put_bits(inputs, _CALLS, game[CALLS])
    if game[STYLE]:
        put_style(within(inputs, _STYLE), game)
