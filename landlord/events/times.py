"""Reads a time of day as people type it."""

import re
import unicodedata
from datetime import time

from landlord.basics.refusals import Refusal

_MORNING = "am|a|凌晨|早上|早晨|朝早|上午|上晝"
_AFTERNOON = "pm|p|中午|下午|下晝|晏晝|傍晚|晚上|夜晚|晚"
_HALF = f"{_MORNING}|{_AFTERNOON}"
_TIME = re.compile(
    rf"(?P<before>{_HALF})?(?P<hour>\d\d??)(?P<mark>[:.h点點时時])?"
    rf"(?:(?P<minute>\d\d|\d(?=分))(?::00|分)?|(?P<half_past>半))?(?P<after>{_HALF})?"
)
_CHINESE_NUMBER = re.compile("(?:([二三四五])?(十))?([零一二两兩三四五六七八九])?")


class UnreadableTime(Refusal):
    """The text is no time of day, or could be either of two."""

    code = "unreadable_time"


def read_time(text: str) -> time:
    """Takes `20:00`, `8pm`, `8:30 p.m.`, `2030`, `20h30` and `晚上八点半`."""
    plain = "".join(unicodedata.normalize("NFKC", text).lower().split())
    plain = "12pm" if plain in ("noon", "midday", "中午") else plain
    plain = re.sub(r"([ap])\.m\.?", r"\1m", _CHINESE_NUMBER.sub(_in_digits, plain))
    if (found := _TIME.fullmatch(plain)) is None or (found["before"] and found["after"]):
        raise UnreadableTime(text)
    hour, minute = int(found["hour"]), 30 if found["half_past"] else int(found["minute"] or 0)
    if half := found["before"] or found["after"]:
        hour = _hour_of_day(hour, half)
    elif 1 <= hour <= 11 and not found["minute"] and not found["hour"].startswith("0"):
        raise UnreadableTime(text).about("half")
    if hour > 23 or minute > 59:
        raise UnreadableTime(text)
    return time(hour, minute)


def _hour_of_day(hour: int, half: str) -> int:
    is_morning = half in _MORNING.split("|")
    # Twelve at night is on either of two days, and `20:00 am` is a slip.
    if (hour == 12 and "晚" in half) or (hour > 12 if is_morning else hour == 0):
        raise UnreadableTime(half)
    if hour > 12 or (half == "中午" and hour == 11):
        return hour
    return hour % 12 + (0 if is_morning else 12)


def _in_digits(number: re.Match[str]) -> str:
    tens, ten, units = number.groups()
    unit = str(int(unicodedata.numeric(units, 2))) if units else ""  # Unicode gives 两 no value.
    if not ten:
        return unit
    return str(int(unicodedata.numeric(tens or "一"))) + (unit or "0")
