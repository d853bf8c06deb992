"""What the actor and the critic are both told of the table: whose turn it is, and the style."""

from landlord.ai.compiled.fields import Layout, nth
from landlord.ai.compiled.game import (
    CLUMPED,
    FOR_POINTS,
    OPEN,
    STANDING,
    STANDING_SEAT,
    STYLE,
    TURN,
    WILD,
)
from landlord.ai.compiled.inputs.active import Inputs, put_choice, put_flag, within
from landlord.ai.compiled.inputs.shape import BOMB_KIND_INPUTS, put_bomb_kind
from landlord.ai.compiled.jit import Ints, kernel
from landlord.ai.compiled.simd import lowest_bit

_turn = Layout()
_LEADER = _turn.add(3, times=3)  # For each seat to move: whose play stands, or itself on a lead.
_OBJECTIVE = _turn.add(2)  # Wins or points.
TURN_INPUTS = _turn.width

_style = Layout()
_IS_CLUMPED = _style.add(1)
_IS_OPEN = _style.add(1)
_STANDING_BOMB = _style.add(BOMB_KIND_INPUTS)
_WILD_RANK = _style.add(13)
STYLE_INPUTS = _style.width


@kernel
def put_turn(inputs: Inputs, game: Ints) -> None:
    seat = game[TURN]
    put_choice(inputs, nth(_LEADER, seat), game[STANDING_SEAT] if game[STANDING] else seat)
    put_choice(inputs, _OBJECTIVE, game[FOR_POINTS])


@kernel
def put_style(inputs: Inputs, game: Ints) -> None:
    put_flag(inputs, _IS_CLUMPED, game[STYLE] & CLUMPED != 0)
    put_flag(inputs, _IS_OPEN, game[OPEN] != 0)
    put_bomb_kind(within(inputs, _STANDING_BOMB), game[STANDING])
    if game[WILD]:
        put_choice(inputs, _WILD_RANK, lowest_bit(game[WILD]) // 4)
