"""What `/cards` offers as it is typed.

Clients sometimes submit a choice's label in place of its value, so each reads as exactly its move.
"""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from cogs.kit.controls import MAX_OPTIONS
from data.locales import Catalogue, words
from landlord.players.typed_plays import matching_plays
from landlord.rules import Cards, Phase, Play, View, readings
from landlord.rules.typed import MAX_TEXT_LENGTH, typed_form
from landlord.rules.typed.calls import calls_open, read_call
from landlord.rules.typed.chat import without_chat
from landlord.rules.typed.vocabulary import fold, is_pass


class Suggestion(NamedTuple):
    """One choice of autocomplete."""

    label: str
    value: str


def suggestions(say: Catalogue, text: str, view: View, plays: Sequence[Play]) -> list[Suggestion]:
    if not view.my_turn or len(text) > MAX_TEXT_LENGTH:
        return []
    if view.phase is not Phase.PLAYING:
        return _calls(say, text, view) or _calls(say, "", view)
    others = _calls(say, text, view) if text.strip() else []
    may_be_pass = is_pass(without_chat(text)) or _begins("pass", text) or _begins(say("pass"), text)
    if view.standing and may_be_pass:
        others.append(Suggestion(say("pass"), typed_form(Cards())))
    found = islice(matching_plays(text, view, plays), MAX_OPTIONS - len(others))
    offered = [_play(say, play, view) for play in found]
    return others + offered if text.strip() else offered + others


def _play(say: Catalogue, play: Play, view: View) -> Suggestion:
    """The value is the bare cards, unless they could be another play."""
    label = words.play(say, play, view.wild)
    is_plain = not view.wilds_in(play.cards) and len(readings(play.cards)) == 1
    return Suggestion(label, typed_form(play.cards) if is_plain else label)


def _calls(say: Catalogue, text: str, view: View) -> list[Suggestion]:
    """The one that the text says, or else those whose labels begin with it."""
    labels = {call: words.action(say, call, view) for call in calls_open(view)}
    said = read_call(text, view)
    found = [label for call, label in labels.items() if call == said]
    found = found or [label for label in labels.values() if _begins(label, text)]
    return [Suggestion(label, label) for label in found]


def _begins(label: str, text: str) -> bool:
    return fold(label).startswith(fold(text).strip())
