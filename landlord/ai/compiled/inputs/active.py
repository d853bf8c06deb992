"""The list of a network's inputs that are on, and the ways in which a field holds a value."""

from typing import NamedTuple

from landlord.ai.compiled.fields import Field
from landlord.ai.compiled.jit import Shorts, kernel
from landlord.ai.compiled.simd import lowest_bit

MAX_ACTIVE = 224

RANK_SET = 15
"""The width of a field with one input for each rank."""
CARD_SET = 4 * RANK_SET
"""The width of a field with four inputs for each rank."""


class Inputs(NamedTuple):
    """A list that is being filled."""

    active: Shorts  # It ends with its length.
    first: int  # The input from which fields' offsets count.


@kernel
def begin(active: Shorts) -> Inputs:
    active[-1] = 0
    return Inputs(active, 0)


@kernel
def within(inputs: Inputs, field: Field) -> Inputs:
    """The same list, for a field that has a layout of its own."""
    return Inputs(inputs.active, inputs.first + field.offset)


@kernel
def _length(active: Shorts) -> int:
    # The mask tells the compiler that an index is not negative, which saves a test at each write.
    return int(active[-1] & 0x7FFF)


@kernel
def put_flag(inputs: Inputs, field: Field, is_on: bool) -> None:
    # Always written, and counted only if it is on: a branch here would often be mispredicted.
    active, count = inputs.active, _length(inputs.active)
    active[count] = inputs.first + field.offset
    active[-1] = count + is_on


@kernel
def put_choice(inputs: Inputs, field: Field, choice: int) -> None:
    """Turn on one input. The field's last stands for any choice beyond it too."""
    active, count = inputs.active, _length(inputs.active)
    active[count] = inputs.first + field.offset + min(choice, field.width - 1)
    active[-1] = count + 1


@kernel
def put_bits(inputs: Inputs, field: Field, bits: int) -> None:
    active, count = inputs.active, _length(inputs.active)
    while bits:
        active[count] = inputs.first + field.offset + lowest_bit(bits)
        bits &= bits - 1
        count += 1
    active[-1] = count


@kernel
def put_count(inputs: Inputs, field: Field, number: int) -> None:
    """Turn on so many inputs from the field's first, or all that it has."""
    put_bits(inputs, field, (1 << min(number, field.width)) - 1)


@kernel
def raise_count(inputs: Inputs, field: Field, number: int) -> None:
    """Add one to a count that stands at this number."""
    put_flag(inputs, Field(field.offset + number, 1), number < field.width)
