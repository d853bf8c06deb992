"""How much fits across a phone, where a message is about 310 px wide."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from cogs.kit.layout import lines

_MOST_CHARACTERS = 170
_COLUMNS_A_LINE = 33
_ROW_PIXELS = 310
_NARROWEST_BUTTON = 54
_BUTTON_PADDING = 18
_BUTTON_GAP = 5
# In DejaVu Sans at 14 px, which is wider than any phone's font.
_PIXELS = {" ": 4.5, **dict.fromkeys("▶Q+", 11.2), **dict.fromkeys("❶❷❸❹①②③④★", 12.6)}
_COUNTDOWN = re.compile(r"<t:\d+:R>")


def _columns(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


@lru_cache(maxsize=2048)
def _wrapped_lines(line: str) -> int:
    shown = _COUNTDOWN.sub("in 45 seconds", line).replace("**", "")
    # In some fonts a star is nearly as wide as a Chinese character.
    return math.ceil((_columns(shown) + shown.count("★")) / _COLUMNS_A_LINE)


def has_room(text: str) -> bool:
    return len(text) <= _MOST_CHARACTERS


def three_lines(
    first: str, middles: Sequence[str], last: str | None, most_wrapped: float = math.inf
) -> str:
    """With the first of `middles` that there is room for, or with none."""
    for middle in middles:
        text = lines(first, middle, last)
        wrapped = [_wrapped_lines(line) for line in text.splitlines()]
        if has_room(text) and len(wrapped) <= 3 and sum(wrapped) <= most_wrapped:
            return text
    return lines(first, last)


def _pixels(character: str) -> float:
    usual = 14.3 if _columns(character) == 2 else 7.3 if character.islower() else 9.3
    return _PIXELS.get(character, usual)


@lru_cache(maxsize=2048)
def _button_width(label: str) -> float:
    return max(_BUTTON_PADDING + sum(map(_pixels, label)), _NARROWEST_BUTTON)


def fits_a_row(labels: Iterable[str]) -> bool:
    return sum(_button_width(label) + _BUTTON_GAP for label in labels) - _BUTTON_GAP <= _ROW_PIXELS
