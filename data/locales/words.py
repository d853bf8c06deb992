"""Names, cards and plays as players read them, in plain text."""

import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from data.locales import Catalogue
from landlord.host.table import Seat, Total
from landlord.rules import BIG_JOKER, SMALL_JOKER, Action, Bid, Double, Factor, Kind, Play, View

FACES = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
SEPARATOR = " · "

_UNSEEN = ("Cc", "Cf", "Cs", "M", "Z")
# Letters and symbols by their category, yet drawn as nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"


def is_blank(text: str) -> bool:
    return all(c in _FILLERS or unicodedata.category(c).startswith(_UNSEEN) for c in text)


def readable(say: Catalogue, name: str) -> str:
    """An erased name, and one with nothing to see in it, is "Someone"."""
    return say("someone") if is_blank(name) else name


def bare_name(say: Catalogue, who: Seat | Total) -> str:
    """For pictures, alt text and labels, none of which read markdown."""
    if who.person is None:
        return say(f"mascot-{who.mascot}")
    return readable(say, who.person.name)


def role(say: Catalogue, view: View, seat: int) -> str:
    return say("landlord" if seat == view.landlord else "peasant")


def role_mark(view: View, seat: int) -> str:
    return "👑" if seat == view.landlord else "🌾"


def face(say: Catalogue, rank: int) -> str:
    if rank == BIG_JOKER:
        return say("big-joker")
    return say("small-joker") if rank == SMALL_JOKER else FACES[rank]


def cards(say: Catalogue, ranks: Iterable[int]) -> str:
    return " ".join([face(say, rank) for rank in ranks])


@lru_cache(maxsize=8192)
def play(say: Catalogue, made: Play) -> str:
    kind = say(f"kind-{made.kind}")
    if made.kind is Kind.ROCKET:
        return kind
    wings = f" + {cards(say, made.wings)}" if made.wings else ""
    return say("play-named", kind=kind, cards=cards(say, made.body) + wings)


def action(say: Catalogue, made: Action | None) -> str:
    match made:
        case Bid(points):
            return say("bid", points=points) if points else say("no-bid")
        case Double(doubled):
            return say("double" if doubled else "no-double")
        case Play():
            return play(say, made)
    return say("pass")


def setting(say: Catalogue, name: str, value: bool | StrEnum) -> str:
    shown = f"{name}-{value}" if isinstance(value, StrEnum) else "on" if value else "off"
    return say("setting", name=say(f"setting-{name}"), value=say(shown))


def signed(points: int) -> str:
    return f"{points:+,}" if points else "0"


def percent(share: float) -> str:
    return f"{share:.0%}"


def headline(say: Catalogue, view: View) -> str:
    assert view.outcome is not None
    winners = say("landlord-wins" if view.outcome.landlord_won else "peasants-win")
    if view.seat is None:
        return winners
    return say("you-win" if view.outcome.scores[view.seat] > 0 else "you-lose", winners=winners)


def factors(say: Catalogue, view: View) -> str:
    """What both Peasants' stakes are made of."""
    shared = (factor(say, each) for each in view.factors if each.only_for is None)
    return SEPARATOR.join([say("bid", points=view.bid), *shared])


def factor(say: Catalogue, named: Factor, name: str = "") -> str:
    return say(f"factor-{named.reason}", factor=named.times, count=named.count, name=name)
