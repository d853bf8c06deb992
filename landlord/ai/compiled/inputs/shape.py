"""A move's kind and rank, and which kind of bomb it is where there are wild cards."""

from landlord.ai.compiled.fields import Layout
from landlord.ai.compiled.inputs.active import RANK_SET, Inputs, put_choice, put_flag
from landlord.ai.compiled.jit import kernel
from landlord.ai.compiled.moves import BOMB, ROCKET, SOFT_BOMB, WILD_BOMB

_shape = Layout()
_KIND = _shape.add(ROCKET + 1)  # The first is a pass.
_RANK = _shape.add(RANK_SET)
SHAPE_INPUTS = _shape.width

_bomb = Layout()
_IS_SOFT = _bomb.add(1)
_IS_ALL_WILD = _bomb.add(1)
BOMB_KIND_INPUTS = _bomb.width


@kernel
def put_shape(inputs: Inputs, shape: int) -> None:
    kind = shape >> 8
    put_choice(inputs, _KIND, BOMB if kind > ROCKET else kind)
    if shape:
        put_choice(inputs, _RANK, shape & 15)


@kernel
def put_bomb_kind(inputs: Inputs, shape: int) -> None:
    put_flag(inputs, _IS_SOFT, shape >> 8 == SOFT_BOMB)
    put_flag(inputs, _IS_ALL_WILD, shape >> 8 == WILD_BOMB)
