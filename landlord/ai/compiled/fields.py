"""Named runs of bits, whose offsets follow from the widths of those before them."""

from typing import NamedTuple

from landlord.ai.compiled.jit import shared


class Field(NamedTuple):
    """A run of a network's inputs, or of the bits of one word."""

    offset: int
    width: int


class Layout:
    """Lays fields end to end."""

    def __init__(self) -> None:
        self.width = 0

    def add(self, width: int, times: int = 1) -> Field:
        """The next field, or the first of several alike. `nth` gives the others."""
        field = Field(self.width, width)
        self.width += width * times
        return field

    def skip(self, width: int) -> None:
        """Leave inputs that nothing turns on, but that the trained model has rows for."""
        self.width += width


@shared
def nth(field: Field, index: int) -> Field:
    return Field(field.offset + index * field.width, field.width)


@shared
def packed(field: Field, bits: int) -> int:
    """A word that holds only these bits of the field."""
    return bits << field.offset


@shared
def unpacked(field: Field, word: int) -> int:
    return word >> field.offset & ((1 << field.width) - 1)
