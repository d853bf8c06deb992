"""Text in Discord's markdown. People's names stay text in it."""

import re
import unicodedata
from functools import lru_cache

from data.locales import Catalogue, direction
from data.locales.words import is_blank, readable, shortened
from landlord.basics.people import Person

SHORT_NAME = 12
_MARKDOWN = re.compile(r"([\\*_~|`>\[\]])")
# A zero-width space after any of these stops a mention, a timestamp, an emoji code or a link.
_LIVE = re.compile(r"([@<:]|\.(?=\w+/))")
_JOINER = "\u200d"
# What would make a heading or a list, if the text began a line.
_LINE_MARK = re.compile(r"^(?:\d+(?=\.)|(?=[#-]))")


@lru_cache(maxsize=4096)
def as_text(text: str, longest: int = 32) -> str:
    """Someone's own words, made to show as typed: no markdown, mention, link or line break."""
    short = shortened(_visible(text, _JOINER), longest)
    return "?" if is_blank(short) else direction.isolated(_escaped(short))


def from_alt_text(text: str) -> str:
    """A picture's description as text. The names in it are isolated already."""
    return _escaped(_visible(text, _JOINER + direction.OPEN + direction.CLOSE))


def _visible(text: str, kept: str) -> str:
    return "".join(
        " " if c.isspace() else c
        for c in text
        if c.isspace() or c in kept or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )


def _escaped(text: str) -> str:
    escaped = _LINE_MARK.sub(r"\g<0>\\", _MARKDOWN.sub(r"\\\1", text.strip()))
    return _LIVE.sub("\\1\u200b", escaped)


def person(say: Catalogue, stored_name: str, longest: int = 32) -> str:
    return as_text(readable(say, stored_name), longest)


def short_names(say: Catalogue, *people: Person) -> str:
    return say("list-separator").join(person(say, each.name, SHORT_NAME) for each in people)


def relative(moment: float) -> str:
    """Discord's client draws this as a countdown, so it needs no edits."""
    return f"<t:{round(moment)}:R>"


def dated(moment: float) -> str:
    """With its weekday, in each reader's own time zone and language."""
    return f"<t:{round(moment)}:F>"


def timed(moment: float) -> str:
    """Only the time of day, as `dated` gives it."""
    return f"<t:{round(moment)}:t>"
