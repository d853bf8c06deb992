"""The ways in which typed text can fail to name cards."""

from landlord.rules.cards import Cards
from landlord.rules.typed.vocabulary import typed_form

MAX_TEXT_LENGTH = 100


class UnreadableCards(ValueError):
    """Typed text does not name cards of the hand."""


class EmptyText(UnreadableCards):
    """The text holds no cards, and is no pass either."""

    def __init__(self) -> None:
        super().__init__("no cards were typed")


class TextTooLong(UnreadableCards):
    """The text has more than `limit` characters."""

    limit = MAX_TEXT_LENGTH

    def __init__(self) -> None:
        super().__init__(f"the text is longer than {self.limit} characters")


class NotUnderstood(UnreadableCards):
    """`part` is the first piece of the text that could not be read, as it was typed."""

    def __init__(self, part: str) -> None:
        super().__init__(f"{part!r} was not understood")
        self.part = part


class WrongKind(NotUnderstood):
    """`part` names a kind of play, and the cards typed with it are not of that kind."""

    def __init__(self, part: str) -> None:
        super().__init__(part)
        self.args = (f"those cards are no {part}",)


class NoSuchRun(NotUnderstood):
    """`part` is written as a run, and no run has those ends."""


class WhichJoker(UnreadableCards):
    """The text says "joker", and the hand holds both."""

    def __init__(self) -> None:
        super().__init__("both jokers are held: say small joker or big joker")


class CardsNotHeld(UnreadableCards):
    """`missing` is what was typed beyond the hand, at most a deck's worth of each rank."""

    def __init__(self, missing: Cards) -> None:
        super().__init__(f"not in the hand: {typed_form(missing)}")
        self.missing = missing
