"""Time zones as people name them, from the tz database and from Unicode's CLDR."""

import difflib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import format_datetime

from data.locales import ENGLISH, Catalogue, catalogues
from data.locales.words import SEPARATOR

_UTC = "UTC"
_FIXED = "Etc/GMT"
# The tz database names these with the sign reversed: Etc/GMT+5 is five hours behind UTC.
_TURNED = str.maketrans("+-", "-+")
_OFFSET = re.compile(
    r"(?P<etc>etc/)?(?:utc|gmt)?(?P<sign>[+-])(?P<hours>[0-9]{1,2})"
    r"(?:[:.]?(?P<minutes>[0-5][0-9])|(?P<half>\.5))?"
)
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}", "----")


def name_of(zone: ZoneInfo) -> str:
    if is_offset(zone):
        return _UTC + zone.key.removeprefix(_FIXED).translate(_TURNED)
    return zone.key


def is_offset(zone: ZoneInfo) -> bool:
    return zone.key.startswith(_FIXED)


def time_in(say: Catalogue, zone: ZoneInfo, now: float) -> str:
    """With the weekday, since two zones can be a whole day apart."""
    return format_datetime(datetime.fromtimestamp(now, zone), "EEE HH:mm", locale=_locale(say))


def label(say: Catalogue, zone: ZoneInfo, now: float) -> str:
    """For a list to choose from. `ZoneNames.meant` reads it back."""
    city = _locale(say).time_zones.get(zone.key, {}).get("city") if say.code != ENGLISH else None
    return SEPARATOR.join(filter(None, (city, name_of(zone), time_in(say, zone, now))))


class ZoneNames:
    """Finds zones by name, city, country, abbreviation or offset, in any of the bot's languages."""

    def __init__(self, year: int) -> None:
        """Slow enough to belong on a thread. Offsets and abbreviations are those of `year`."""
        self._year = year
        # Of the zones that keep the same time, the best known comes first.
        known = available_timezones()
        self._keys = [_UTC, *sorted(filter(_is_place, known), key=_obscurity)]
        self._named: dict[str, list[str]] = {}
        # A name of an earlier kind wins: EST is the name of Panama's zone, but seldom means that.
        for names in (self._own_names(), self._shared_names(), self._old_names(known)):
            found = defaultdict(list)
            for name, key in names:
                found[_folded(name)].append(key)
            self._named = {**found, **self._named}

    def meant(self, typed: str) -> list[ZoneInfo]:
        """One zone for each different time that this could mean."""
        if SEPARATOR in typed:  # A client may send a suggestion's label in place of its value.
            typed = typed.split(SEPARATOR)[-2]
        compact = "".join(unicodedata.normalize("NFKC", typed).translate(_DASHES).lower().split())
        if offset := _OFFSET.fullmatch(compact):
            return self._distinct(self._at_offset(_read_offset(offset)))
        return self._distinct(self._named.get(_folded(typed), []))

    def like(self, typed: str, most: int) -> list[ZoneInfo]:
        """For a name that is unfinished or misspelt, best first."""
        found, part = self.meant(typed), _folded(typed)
        if not part or any(map(str.isdigit, part)):
            return found[:most]
        names = sorted((name for name in self._named if part in name), key=len)
        names.sort(key=lambda name: not name.startswith(part))
        for name in names or difflib.get_close_matches(part, self._named, cutoff=0.75):
            if len(found) >= most:
                break
            found += [zone for zone in self._distinct(self._named[name]) if zone not in found]
        return found[:most]

    def near(self, discord_locale: str) -> list[ZoneInfo]:
        """Those of the country that a client's language suggests."""
        tag = discord_locale.replace("-", "_")
        country = get_global("likely_subtags").get(tag, tag).split("_")[-1]
        return self._distinct(key for key in self._keys if _country(key) == country)

    def _own_names(self) -> Iterator[tuple[str, str]]:
        for key in self._keys:
            yield from ((name, key) for name in (key, key.rpartition("/")[2]))
        for say in catalogues().values():
            locale = _locale(say)
            cities = {key: locale.time_zones.get(key, {}).get("city") for key in self._keys}
            # Neither source knows the city that China's time is named after.
            for key, city in (*cities.items(), ("Asia/Shanghai", say("zone-beijing"))):
                city = city or key.rpartition("/")[2]
                yield from ((name, key) for name in (city, locale.zone_formats["region"] % city))

    def _shared_names(self) -> Iterator[tuple[str, str]]:
        yield "GMT", _UTC
        locales = [_locale(say) for say in catalogues().values()]
        for key in self._keys:
            zone = ZoneInfo(key)
            names = {datetime(self._year, month, 1, tzinfo=zone).tzname() or "" for month in (1, 7)}
            for locale in locales:
                widths = locale.meta_zones.get(get_global("meta_zones").get(key), {})
                names |= {name for variants in widths.values() for name in variants.values()}
                if country := locale.territories.get(_country(key)):
                    names |= {country, locale.zone_formats["region"] % country}
            yield from ((name, key) for name in names if any(map(str.isalpha, name)))

    def _old_names(self, known: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Such as US/Eastern and Asia/Calcutta."""
        for old in sorted(known):
            key = get_global("zone_aliases").get(old, old)
            key = _UTC if key in ("Etc/UTC", _FIXED) else key
            if key in self._keys:
                yield old, key

    def _at_offset(self, offset: timedelta) -> list[str]:
        """Only whole hours have zones of their own. For the rest, a place that keeps it serves."""
        hours, rest = divmod(offset, timedelta(hours=1))
        if not rest:
            return [f"{_FIXED}{-hours:+}" if hours else _UTC] if -12 <= hours <= 14 else []
        at_times = [key for key in self._keys if offset in _offsets(key, self._year)]
        return [key for key in at_times if set(_offsets(key, self._year)) == {offset}] or at_times

    def _distinct(self, keys: Iterable[str]) -> list[ZoneInfo]:
        by_time: dict[tuple[timedelta | None, ...], str] = {}
        for key in keys:
            by_time.setdefault(_offsets(key, self._year), key)
        return [ZoneInfo(key) for key in by_time.values()]


@cache
def zone_names(year: int) -> ZoneNames:
    return ZoneNames(year)


@cache
def _offsets(key: str, year: int) -> tuple[timedelta | None, ...]:
    """Week by week, which tells apart zones that change their clocks on different dates."""
    weeks = (datetime(year, 1, 1, tzinfo=UTC) + timedelta(weeks=week) for week in range(52))
    return tuple(moment.astimezone(ZoneInfo(key)).utcoffset() for moment in weeks)


def _read_offset(typed: re.Match[str]) -> timedelta:
    minutes = 30 if typed["half"] else int(typed["minutes"] or 0)
    size = timedelta(hours=int(typed["hours"]), minutes=minutes)
    sign = typed["sign"].translate(_TURNED) if typed["etc"] else typed["sign"]
    return -size if sign == "-" else size


def _folded(name: str) -> str:
    """Without case, width, accents, spaces or punctuation. Taipei is written both 台北 and 臺北."""
    plain = unicodedata.normalize("NFKD", name).casefold().replace("臺", "台")
    return "".join(filter(str.isalnum, plain))


def _locale(say: Catalogue) -> Locale:
    return Locale.parse(say("zone-locale"))


def _country(key: str) -> str:
    return str(get_global("zone_territories").get(key, ""))


def _is_place(key: str) -> bool:
    is_old = key in get_global("zone_aliases")
    return "/" in key and not key.startswith("Etc/") and not is_old


def _obscurity(key: str) -> tuple[bool, bool, int, str]:
    """Windows has one zone stand for each time, and names the best known as CLDR does.

    After that, a zone with more old names is better known.
    """
    aliases = get_global("zone_aliases")
    windows = get_global("windows_zone_mapping").items()
    stands_for = [name for name, zone in windows if aliases.get(zone, zone) == key]
    names = Locale(ENGLISH).meta_zones.get(get_global("meta_zones").get(key), {})
    is_named_alike = names.get("long", {}).get("standard") in stands_for
    return not is_named_alike, not stands_for, -[*aliases.values()].count(key), key
