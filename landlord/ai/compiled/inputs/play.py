"""What the actor is shown of one move that it could make.

The rival is the first other seat, which is always an opponent. The other is the second.
"""

from landlord.ai.compiled.fields import Layout
from landlord.ai.compiled.game import (
    ANTI_SPRING,
    FOR_POINTS,
    HANDS,
    OPEN,
    SPRING,
    SPRINGS,
    STANDING,
    STANDING_SEAT,
    STYLE,
    TURN,
    WILD,
    others,
)
from landlord.ai.compiled.inputs.active import (
    RANK_SET,
    Inputs,
    put_bits,
    put_choice,
    put_count,
    put_flag,
    within,
)
from landlord.ai.compiled.inputs.hand import HAND_INPUTS, put_hand
from landlord.ai.compiled.inputs.shape import (
    BOMB_KIND_INPUTS,
    SHAPE_INPUTS,
    put_bomb_kind,
    put_shape,
)
from landlord.ai.compiled.inputs.wild_hand import WILD_COUNT, WILD_HAND_INPUTS, put_wild_hand
from landlord.ai.compiled.jit import Ints, inlined, kernel
from landlord.ai.compiled.moves import BOMB, bomb_count, higher_bodies, rank_set, size, thermometer
from landlord.ai.compiled.plans import fewest_plays
from landlord.ai.compiled.simd import popcount
from landlord.ai.compiled.wild import answer_count, naturals_in, wilds_in

_LEAST_CHANGE = -2

_layout = Layout()
_HAND_LEFT = _layout.add(HAND_INPUTS)
_SHAPE = _layout.add(SHAPE_INPUTS)
_RANKS_SPENT = _layout.add(RANK_SET)
_CHANGE_IN_PLAYS = _layout.add(6)
_SIZE = _layout.add(12)
_HIGHER_UNSEEN = _layout.add(7)
_SPLITS_A_BOMB = _layout.add(1)
_FITS_AN_OPPONENT = _layout.add(1)  # It has as many cards as one of them holds.
_LETS_AN_OPPONENT_OUT = _layout.add(1)  # It does, and unseen cards top it.
_FITS_THE_PARTNER = _layout.add(1)
_TOO_LONG_TO_FOLLOW = _layout.add(1)
_OVER_THE_PARTNER = _layout.add(2)  # A pass or a play.
_BOMB_FOR = _layout.add(2)  # Wins or points.
_layout.skip(1)
_FACING_A_SPRING = _layout.add(3)  # A pass, a play or a bomb. An anti-spring is a spring here.
_CHASING_A_SPRING = _layout.add(3)
# Classic turns on none of the rest.
_WILD_HAND_LEFT = _layout.add(WILD_HAND_INPUTS)
_BOMB_KIND = _layout.add(BOMB_KIND_INPUTS)
_WILDS_SPENT = _layout.add(WILD_COUNT)
_ANSWERS_WITH_WILDS = _layout.add(4)
_RIVALS_ANSWERS = _layout.add(3)  # These two are for a Peasant who faces an open hand.
_OTHERS_ANSWERS = _layout.add(3)
PLAY_INPUTS = _layout.width


@inlined
def _put_fit(inputs: Inputs, game: Ints, played: int, can_be_topped: bool) -> None:
    """How the number of cards played compares with the other two hands."""
    seat = game[TURN]
    rival, other = others(seat)
    rival_size, other_size = size(game[HANDS + rival]), size(game[HANDS + other])
    fits = played == rival_size or (seat == 0 and played == other_size)
    too_long = played > rival_size and (seat != 0 or played > other_size)
    put_flag(inputs, _FITS_AN_OPPONENT, fits)
    put_flag(inputs, _LETS_AN_OPPONENT_OUT, fits and can_be_topped)
    put_flag(inputs, _FITS_THE_PARTNER, seat != 0 and played == other_size)
    put_flag(inputs, _TOO_LONG_TO_FOLLOW, too_long)


@inlined
def _put_force(inputs: Inputs, game: Ints, shape: int) -> None:
    """Where it matters whether the move is a pass, a play or a bomb."""
    seat, is_bomb = game[TURN], shape >> 8 >= BOMB
    force = 2 if is_bomb else 1 if shape else 0
    if game[STANDING] and seat != 0 and game[STANDING_SEAT] != 0:
        put_choice(inputs, _OVER_THE_PARTNER, force)
    if is_bomb:
        put_choice(inputs, _BOMB_FOR, game[FOR_POINTS])
    if game[SPRINGS] & (SPRING if seat else ANTI_SPRING) and game[STANDING]:
        put_choice(inputs, _FACING_A_SPRING, force)
    if game[SPRINGS] & (ANTI_SPRING if seat else SPRING):
        put_choice(inputs, _CHASING_A_SPRING, force)


@inlined
def _put_style(inputs: Inputs, memo: Ints, game: Ints, cards: int, shape: int) -> None:
    seat, wild = game[TURN], game[WILD]
    rival, other = others(seat)
    unseen = game[HANDS + rival] + game[HANDS + other]
    if wild:
        put_wild_hand(within(inputs, _WILD_HAND_LEFT), memo, game[HANDS + seat] - cards, wild)
        put_bomb_kind(within(inputs, _BOMB_KIND), shape)
        put_count(inputs, _WILDS_SPENT, wilds_in(cards, wild))
    if shape and wilds_in(unseen, wild):
        put_choice(inputs, _ANSWERS_WITH_WILDS, answer_count(unseen, wild, shape))
    if shape and game[OPEN] and seat:
        put_choice(inputs, _RIVALS_ANSWERS, answer_count(game[HANDS + rival], wild, shape))
        put_choice(inputs, _OTHERS_ANSWERS, answer_count(game[HANDS + other], wild, shape))


@kernel
def put_play(inputs: Inputs, memo: Ints, game: Ints, cards: int, shape: int, steps: int) -> None:
    """`steps` is the fewest plays that shed the natural cards before this one."""
    seat, wild = game[TURN], game[WILD]
    hand, spent = naturals_in(game[HANDS + seat], wild), naturals_in(cards, wild)
    rest = hand - spent
    rival, other = others(seat)
    unseen = thermometer(naturals_in(game[HANDS + rival] + game[HANDS + other], wild))
    put_hand(within(inputs, _HAND_LEFT), memo, rest, unseen)
    put_shape(within(inputs, _SHAPE), shape)
    put_bits(inputs, _RANKS_SPENT, rank_set(spent))
    put_choice(inputs, _CHANGE_IN_PLAYS, max(0, fewest_plays(memo, rest) - steps - _LEAST_CHANGE))
    put_choice(inputs, _SIZE, size(cards))
    if shape:
        above = popcount(higher_bodies(unseen, shape))
        put_choice(inputs, _HIGHER_UNSEEN, above)
        put_flag(inputs, _SPLITS_A_BOMB, bomb_count(rest) < bomb_count(hand) and shape >> 8 < BOMB)
        _put_fit(inputs, game, size(cards), above > 0)
    _put_force(inputs, game, shape)
    if game[STYLE]:
        _put_style(inputs, memo, game, cards, shape)
