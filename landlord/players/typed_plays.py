"""From typed text to a selection, at one moment of a hand."""

import contextlib
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from landlord.players.selection import Selection, facing
from landlord.rules import Play, Refusal, View
from landlord.rules.plays import choose_play
from landlord.rules.typed import UnreadableCards
from landlord.rules.typed.matching import plays_that_fit
from landlord.rules.typed.meanings import Meanings, read_meanings


class Reading(NamedTuple):
    """What typed text comes to."""

    selection: Selection
    is_guess: bool = False
    """Whether the text leaves the play in doubt, so that it must be shown first."""
    has_others: bool = False
    """Whether the text could mean another play."""


def read_typed(text: str, view: View) -> Reading:
    """Raises `UnreadableCards`, or the `Refusal` of a meaning that cannot be played."""
    found = read_meanings(text, view.hand, view.wild, view.rules.wings)
    if not found.allowed:  # A pass, or cards that the selection will refuse in its own words.
        return Reading(Selection(found.cards))
    playable = _playable(found, view)
    play = choose_play(playable or found.stated, found.cards, facing(view).standing)
    has_others = len([each for each in playable if each in found.stated] or playable) > 1
    return Reading(Selection.of(play), has_others or play not in found.certain, has_others)


def matching_plays(text: str, view: View, plays: Sequence[Play]) -> Iterator[Play]:
    """Each meaning of the text, the likeliest first, and then those of `plays` that fit it."""
    meant: list[Play] = []
    with contextlib.suppress(UnreadableCards, Refusal):
        meant = _playable(read_meanings(text, view.hand, view.wild, view.rules.wings), view)
    known = set(map(Selection.of, meant))
    others = plays_that_fit(text, view.hand, view.wild, plays)
    return chain(meant, (play for play in others if Selection.of(play) not in known))


def _playable(found: Meanings, view: View) -> list[Play]:
    """What the text states comes first. Otherwise the order is that of tapping the cards."""
    standing = facing(view).standing
    plays = Selection(found.cards).choices(view) or found.allowed
    plays = [p for p in plays if p in found.allowed and (not standing or p.beats(standing))]
    return sorted(plays, key=lambda play: play not in found.stated)
