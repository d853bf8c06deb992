"""Names, cards and plays as players read them."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from data.locales import Catalogue
from landlord.host.table import Mascot, Seat, Total
from landlord.rules import BIG_JOKER, SMALL_JOKER, Action, Bid, Double, Kind, Play, View

FACES = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
SEPARATOR = " · "

_MASCOT_EMOJI = {Mascot.LONG: "🐉", Mascot.HU: "🐯"}
_MARKDOWN = re.compile(r"([\\*_~|`>\[\]])")
# A zero-width space after any of these stops a mention, a timestamp, an emoji code or a link.
_LIVE = re.compile(r"([@<:]|\.(?=\w+/))")
_JOINER = "\u200d"
# What would make a heading or a list, if the text began a line.
_LINE_MARK = re.compile(r"^(?:\d+(?=\.)|(?=[#-]))")
_UNSEEN = ("Cc", "Cf", "Cs", "M", "Z")
# Letters and symbols by their category, yet drawn as nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"


def is_blank(text: str) -> bool:
    return all(c in _FILLERS or unicodedata.category(c).startswith(_UNSEEN) for c in text)


def readable(say: Catalogue, name: str) -> str:
    """An erased name, and one with nothing to see in it, is "Someone"."""
    return say("someone") if is_blank(name) else name


@lru_cache(maxsize=4096)
def as_text(text: str, longest: int = 32) -> str:
    """Someone's own words, made to show as typed: no markdown, mention, link or line break."""
    visible = "".join(
        " " if c.isspace() else c
        for c in text
        if c.isspace() or c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    short = visible if len(visible) <= longest else visible[: longest - 1] + "…"
    escaped = _LINE_MARK.sub(r"\g<0>\\", _MARKDOWN.sub(r"\\\1", short.strip()))
    return "?" if is_blank(short) else _LIVE.sub("\\1\u200b", escaped)


def bare_name(say: Catalogue, who: Seat | Total) -> str:
    """For pictures, alt text and labels, none of which read markdown."""
    if who.person is None:
        return say(f"mascot-{who.mascot}")
    return readable(say, who.person.name)


def name(say: Catalogue, who: Seat | Total, longest: int = 32) -> str:
    if who.mascot:
        return f"{bare_name(say, who)} {_MASCOT_EMOJI[who.mascot]}"
    return as_text(bare_name(say, who), longest)


def person(say: Catalogue, stored_name: str, longest: int = 32) -> str:
    return as_text(readable(say, stored_name), longest)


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


def relative(moment: float) -> str:
    """Discord's client draws this as a countdown, so it needs no edits."""
    return f"<t:{round(moment)}:R>"
