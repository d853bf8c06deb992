"""From typed text to a selection, at one moment of a hand."""

import contextlib
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from landlord.players.game_in_play import GameInPlay
from landlord.players.selection import Selection, facing
from landlord.rules import Action, NotYourTurn, Phase, Play, Refusal, View, WrongPhase
from landlord.rules.plays import choose_play
from landlord.rules.typed import NotUnderstood, UnreadableCards
from landlord.rules.typed.calls import phase_answered, read_call
from landlord.rules.typed.matching import plays_that_fit
from landlord.rules.typed.meanings import Meanings, read_meanings


class Reading(NamedTuple):
    """What typed text comes to."""

    selection: Selection
    is_guess: bool = False
    """Whether the text leaves the play in doubt, so that it must be shown first."""
    has_others: bool = False
    """Whether the text could mean another play."""


async def play_typed(game: GameInPlay, stamp: str, text: str) -> Action | Reading | None:
    """Makes the typed move, or only selects it if the text leaves it in doubt.

    Returns the call that was made, or how the cards were read. None if the text is not the call
    that is wanted. "3" is a bid or a card by the turn that `stamp` names, and refused in any other.
    """
    view, stamp = game.view, stamp if game.moves_by_itself else game.stamp
    if view and game.has_calls and (call := read_call(text, view)):
        await game.act(stamp, call)
        return call
    if view and view.seat is not None and view.phase in (Phase.BIDDING, Phase.DOUBLING):
        if view.my_turn:
            return None
        detail = "chosen" if view.phase is Phase.DOUBLING else ""
        raise NotYourTurn("nothing is asked of this seat").about(detail)
    view = game.playing_view()
    try:
        reading = read_typed(text, view)
    except NotUnderstood:
        if game.has_calls and (phase := phase_answered(text)):
            raise WrongPhase(f"the {phase} is over").about(phase.value) from None
        raise
    if not reading.is_guess:
        await game.lay(stamp, reading.selection)
        return reading
    game.select(reading.selection)
    if not view.my_turn:
        raise NotYourTurn("the cards stay selected")
    return reading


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
