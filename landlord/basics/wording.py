"""What the game has to say, before a front end has put it into a language."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Points:
    """A score, which is shown with its sign."""

    number: int


class Wording:
    """The key of a text in the catalogues, with the values for its blanks.

    A value may be text, a count, `Points`, a share from 0.0 to 1.0, a move or another wording.
    """

    def __init__(self, key: str, /, *, mark: str = "", **values: object) -> None:
        self.key = key
        self.mark = mark
        """An emoji to go before it."""
        self.values = values
