"""Read the cards that a player typed, in English or Chinese. docs/typed-plays.md has the forms."""

from collections.abc import Sequence

from landlord.rules.cards import Cards
from landlord.rules.plays import Kind, Play, Wings
from landlord.rules.typed.matching import plays_that_fit
from landlord.rules.typed.meanings import read_meanings
from landlord.rules.typed.refusals import (
    MAX_TEXT_LENGTH,
    CardsNotHeld,
    EmptyText,
    NotUnderstood,
    TextTooLong,
    UnreadableCards,
    WhichJoker,
    WrongKind,
)
from landlord.rules.typed.vocabulary import typed_form

__all__ = [
    "MAX_TEXT_LENGTH",
    "CardsNotHeld",
    "EmptyText",
    "NotUnderstood",
    "TextTooLong",
    "UnreadableCards",
    "WhichJoker",
    "WrongKind",
    "matching_plays",
    "read_cards",
    "read_cards_and_kind",
    "typed_form",
]


def read_cards(text: str, hand: Cards) -> Cards:
    """The cards of `hand` that `text` names; none for a pass. They need not form a play.

    Raises a subclass of `UnreadableCards` unless all of the text is understood.
    """
    return read_cards_and_kind(text, hand)[0]


def read_cards_and_kind(text: str, hand: Cards) -> tuple[Cards, Kind | None]:
    """As `read_cards`, with the reading of the cards where the text names one."""
    found = read_meanings(text, hand, None, Wings.LOOSE)
    return found.cards, found.stated[0].kind if found.is_named else None


def matching_plays(text: str, hand: Cards, plays: Sequence[Play]) -> list[Play]:
    """The plays that hold what is typed so far: exact matches first, otherwise in the order given.

    Where the text as it stands fits no play, its last word is taken to be half typed.
    """
    return plays_that_fit(text, hand, None, plays)
