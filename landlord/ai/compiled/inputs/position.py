"""What the actor is shown of a turn, whichever play it is weighing.

The other two hands count only through their sum and their sizes, which the seat knows, unless the
Landlord's is open.
"""

from landlord.ai.compiled.call_bits import SEAT_CALLS_WIDTH, calls_of
from landlord.ai.compiled.fields import Layout, nth
from landlord.ai.compiled.game import (
    CALLS,
    HANDS,
    KITTY,
    LAST_ACTION,
    LAST_LEAD,
    OPEN,
    PASSED_PAIR,
    PASSED_SINGLE,
    PLAYED,
    SPRINGS,
    STANDING,
    STYLE,
    TURN,
    WILD,
    others,
)
from landlord.ai.compiled.inputs.active import (
    CARD_SET,
    RANK_SET,
    Inputs,
    put_bits,
    put_choice,
    put_count,
    put_flag,
    within,
)
from landlord.ai.compiled.inputs.hand import HAND_INPUTS, put_hand
from landlord.ai.compiled.inputs.shape import SHAPE_INPUTS, put_shape
from landlord.ai.compiled.inputs.table import STYLE_INPUTS, TURN_INPUTS, put_style, put_turn
from landlord.ai.compiled.inputs.wild_hand import WILD_COUNT, WILD_HAND_INPUTS, put_wild_hand
from landlord.ai.compiled.jit import Ints, kernel
from landlord.ai.compiled.moves import bomb_count, exact_counts, rank_set, size, thermometer
from landlord.ai.compiled.wild import naturals_in, soft_bomb_count, wilds_in

_other = Layout()
_PLAYED = _other.add(CARD_SET)
_LAST_ACTION = _other.add(SHAPE_INPUTS)
_LAST_LEAD = _other.add(SHAPE_INPUTS)
_PASSED_SINGLE = _other.add(RANK_SET)  # The lowest that it let an opponent have, from the top.
_PASSED_PAIR = _other.add(RANK_SET)
_CARDS_LEFT = _other.add(20)  # From one card.

_layout = Layout()
_HAND = _layout.add(HAND_INPUTS)
_UNSEEN = _layout.add(CARD_SET)
_TURN = _layout.add(TURN_INPUTS)
_HAND_SIZE = _layout.add(20)  # From one card.
_UNSEEN_BOMBS = _layout.add(5)
_KITTY = _layout.add(RANK_SET)
_STANDING = _layout.add(SHAPE_INPUTS)
_STANDING_LENGTH = _layout.add(13)
_OTHERS = _layout.add(_other.width, times=2)
_layout.skip(2)
_SPRINGS = _layout.add(2)
_SECOND_OTHERS_CALLS = _layout.add(SEAT_CALLS_WIDTH)
_FIRST_OTHERS_CALLS = _layout.add(SEAT_CALLS_WIDTH)
_OWN_CALLS = _layout.add(SEAT_CALLS_WIDTH)
# Classic turns on none of the rest.
_STYLE = _layout.add(STYLE_INPUTS)
_WILD_HAND = _layout.add(WILD_HAND_INPUTS)
_SECOND_OTHERS_WILDS_PLAYED = _layout.add(WILD_COUNT)
_FIRST_OTHERS_WILDS_PLAYED = _layout.add(WILD_COUNT)
_SOFT_BOMB_UNSEEN = _layout.add(1)
_WILDS_UNSEEN = _layout.add(WILD_COUNT)
_OPEN_HAND = _layout.add(HAND_INPUTS)
_OPEN_WILD_HAND = _layout.add(WILD_HAND_INPUTS)
_PARTNERS_CARDS = _layout.add(CARD_SET)
POSITION_INPUTS = _layout.width


@kernel
def _put_other(inputs: Inputs, game: Ints, other: int) -> None:
    put_bits(inputs, _PLAYED, exact_counts(game[PLAYED + other]))
    put_shape(within(inputs, _LAST_ACTION), game[LAST_ACTION + other])
    put_shape(within(inputs, _LAST_LEAD), game[LAST_LEAD + other])
    if game[PASSED_SINGLE + other]:
        put_choice(inputs, _PASSED_SINGLE, game[PASSED_SINGLE + other] - 1)
    if game[PASSED_PAIR + other]:
        put_choice(inputs, _PASSED_PAIR, game[PASSED_PAIR + other] - 1)
    put_choice(inputs, _CARDS_LEFT, size(game[HANDS + other]) - 1)


@kernel
def _put_wilds(inputs: Inputs, memo: Ints, game: Ints) -> None:
    seat, wild = game[TURN], game[WILD]
    first, second = others(seat)
    unseen = game[HANDS + first] + game[HANDS + second]
    put_wild_hand(within(inputs, _WILD_HAND), memo, game[HANDS + seat], wild)
    put_count(inputs, _FIRST_OTHERS_WILDS_PLAYED, wilds_in(game[PLAYED + first], wild))
    put_count(inputs, _SECOND_OTHERS_WILDS_PLAYED, wilds_in(game[PLAYED + second], wild))
    put_flag(inputs, _SOFT_BOMB_UNSEEN, soft_bomb_count(unseen, wild) > 0)
    put_count(inputs, _WILDS_UNSEEN, wilds_in(unseen, wild))


@kernel
def _put_open_hands(inputs: Inputs, memo: Ints, game: Ints) -> None:
    """A Peasant who sees the Landlord's cards can tell the partner's too."""
    seat, wild = game[TURN], game[WILD]
    landlord = game[HANDS]
    partners = thermometer(naturals_in(game[HANDS + 3 - seat], wild))
    rivals = thermometer(naturals_in(game[HANDS + seat], wild)) | partners
    put_hand(within(inputs, _OPEN_HAND), memo, naturals_in(landlord, wild), rivals)
    put_wild_hand(within(inputs, _OPEN_WILD_HAND), memo, landlord, wild)
    put_bits(inputs, _PARTNERS_CARDS, partners)


@kernel
def put_position(inputs: Inputs, memo: Ints, game: Ints) -> None:
    seat, standing, wild = game[TURN], game[STANDING], game[WILD]
    first, second = others(seat)
    hand = game[HANDS + seat]
    unseen = naturals_in(game[HANDS + first] + game[HANDS + second], wild)
    put_hand(within(inputs, _HAND), memo, naturals_in(hand, wild), thermometer(unseen))
    put_bits(inputs, _UNSEEN, exact_counts(unseen))
    put_turn(within(inputs, _TURN), game)
    put_choice(inputs, _HAND_SIZE, size(hand) - 1)
    put_choice(inputs, _UNSEEN_BOMBS, bomb_count(unseen))
    if seat:
        put_bits(inputs, _KITTY, rank_set(game[KITTY]))
    put_shape(within(inputs, _STANDING), standing)
    put_choice(inputs, _STANDING_LENGTH, standing >> 4 & 15)
    _put_other(within(inputs, nth(_OTHERS, 0)), game, first)
    _put_other(within(inputs, nth(_OTHERS, 1)), game, second)
    put_bits(inputs, _SPRINGS, game[SPRINGS])
    put_bits(inputs, _OWN_CALLS, calls_of(game[CALLS], seat))
    put_bits(inputs, _FIRST_OTHERS_CALLS, calls_of(game[CALLS], first))
    put_bits(inputs, _SECOND_OTHERS_CALLS, calls_of(game[CALLS], second))
    if game[STYLE]:
        put_style(within(inputs, _STYLE), game)
        if wild:
            _put_wilds(inputs, memo, game)
        if game[OPEN] and seat:
            _put_open_hands(inputs, memo, game)
