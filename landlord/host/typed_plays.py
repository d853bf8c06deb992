"""From typed text to a selection. The text names what is meant, which wild cards may fill in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from landlord.host.selection import Selection, facing
from landlord.rules import (
    DECK,
    Cards,
    DoesNotBeat,
    Kind,
    NotAPlay,
    Play,
    View,
    read_play,
    typed,
)
from landlord.rules.cards import JOKERS
from landlord.rules.wild_plays import meanings

# The bot's own labels have a star on each wild card, and may be sent back as they are.
_PLAIN = str.maketrans("＝★", "= ")
_WITH_WILDS = (Kind.SOFT_BOMB, Kind.WILD_BOMB)
_JOKERS_BY_NAME = str.maketrans({"B": " small joker", "R": " big joker"})


class Reading(NamedTuple):
    """What typed text comes to."""

    selection: Selection
    is_guess: bool = False
    """Whether it gives wild cards a meaning that the text did not, and so must be shown first."""


def read_typed(text: str, view: View) -> Reading:
    """Raises `UnreadableCards`, or the `Refusal` of a meaning that cannot be played."""
    if len(text) > typed.MAX_TEXT_LENGTH:
        raise typed.TextTooLong
    if view.wild is not None:
        text = text.translate(_PLAIN)
    held, equals, meant = text.partition("=")
    if equals and view.wild is not None:
        cards = typed.read_cards(held, view.hand)
        return Reading(_meaning(view, cards, *typed.read_cards_and_kind(meant, DECK)))
    try:
        cards, kind = typed.read_cards_and_kind(text, view.hand)
    except typed.CardsNotHeld as error:
        if view.wild is None or error.missing & JOKERS:
            raise
        return Reading(_filled(text, view, error), is_guess=True)
    if kind is Kind.SOFT_BOMB and view.wild is not None and view.wilds_in(view.hand - cards):
        softened = Cards.of([view.wild, *list(cards)[1:]])
        return Reading(_meaning(view, softened, cards, kind), is_guess=True)
    if kind in _WITH_WILDS:
        return Reading(_meaning(view, cards, cards, kind))
    if not view.wilds_in(cards):
        return Reading(Selection(cards, kind))
    try:
        return Reading(_meaning(view, cards, cards, kind))
    except (NotAPlay, DoesNotBeat):
        return Reading(Selection.of(Selection(cards).read(view)), is_guess=True)


def typed_form(play: Play) -> str:
    """Text that is read as exactly this play, with no guess."""
    if play.means is None:
        return typed.typed_form(play.cards)
    # Spaces between the ranks could take both halves past the longest text.
    return f"{play.cards}={play.means}".translate(_JOKERS_BY_NAME)


def matching_plays(text: str, view: View, plays: Sequence[Play]) -> list[Play]:
    """Those that mean what is typed so far, and then those that hold it."""
    if not view.wilds_in(view.hand):
        return typed.matching_plays(text, view.hand, plays)
    held, equals, meaning = text.translate(_PLAIN).partition("=")
    holding = typed.matching_plays(held, view.hand, plays)
    by_meaning = {replace(play, cards=play.meaning, means=None): play for play in plays}
    any_rank = DECK - JOKERS + (view.hand & JOKERS)
    found = typed.matching_plays(meaning if equals else held, any_rank, list(by_meaning))
    meant = [by_meaning[play] for play in found]
    return [play for play in meant if play in holding] if equals else [*meant, *holding]


def _filled(text: str, view: View, lack: typed.CardsNotHeld) -> Selection:
    assert view.wild is not None
    means, kind = typed.read_cards_and_kind(text, view.hand + (lack.missing & DECK - view.hand))
    held = means & view.hand
    if len(lack.missing) > view.wilds_in(view.hand - held):
        raise lack
    return _meaning(view, held + Cards.of([view.wild] * len(lack.missing)), means, kind)


def _meaning(view: View, cards: Cards, means: Cards, kind: Kind | None) -> Selection:
    wings, standing = view.rules.wings, facing(view).standing
    # "Bomb" may mean any of them, and the play to beat settles the other kinds.
    named = kind if kind in _WITH_WILDS or not (standing or kind is Kind.BOMB) else None
    play = read_play(cards, standing, wings, named, wild=view.wild, means=means)
    # Wings may stand for several things, and a selection knows each play by one of them.
    alike = (p for p in meanings(cards, view.wild, wings) if p.kind is play.kind)
    return Selection.of(next(p for p in alike if p.rank == play.rank))
