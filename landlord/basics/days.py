"""Which day it is in a place, through every change of its time zone."""

from __future__ import annotations

import math
from collections.abc import Container
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

_DAY = timedelta(days=1)
# A change takes a moment to store. A day that may end meanwhile must not be opened again.
_STORING_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Era:
    """A run of days that end at one zone's midnight."""

    zone: ZoneInfo
    first_day: date
    begins_at: float


_BEFORE_ANY_CHOICE = Era(ZoneInfo("UTC"), date.min, -math.inf)


@dataclass(frozen=True, slots=True)
class Calendar:
    """A place's days. Each date comes at most once, in order, and what is past never changes."""

    eras: tuple[Era, ...] = ()
    """One for each change of zone, oldest first. The last may be yet to begin."""

    @property
    def zone(self) -> ZoneInfo:
        """The one that was chosen last."""
        return self._newest_first[0].zone

    def date_at(self, moment: float) -> date:
        latest = date.max
        for era in self._newest_first:
            if era.begins_at <= moment:
                break
            latest = era.first_day - _DAY
        return min(datetime.fromtimestamp(moment, era.zone).date(), latest)

    def day_at(self, moment: float) -> str:
        """As days are stored."""
        return self.date_at(moment).isoformat()

    def start_of(self, day: date) -> float:
        """A date that was jumped over starts as it ends."""
        era = next(era for era in self._newest_first if era.first_day <= day)
        return max(era.begins_at, _midnight(day, era.zone))

    def end_of(self, day: date) -> float:
        return self.start_of(day + _DAY)

    def day_before(self, day: date) -> date:
        """Never a date that was jumped over."""
        return self.date_at(self.start_of(day) - 1)

    def is_settling(self, now: float) -> bool:
        """Whether, after a change, today's date or its end is not yet that of the zone's clocks."""
        local = datetime.fromtimestamp(now, self.zone).date()
        return self.date_at(now) != local or self.end_of(local) != _midnight(
            local + _DAY, self.zone
        )

    def streak(self, played: Container[str], last: date) -> int:
        """Days played in a row, up to `last`.

        Missing a day of under 24 hours breaks no streak, since it may lack someone's usual hour.
        """
        count, day = 0, last
        while (was_played := day.isoformat() in played) or self._is_short(day):
            count += was_played
            day -= _DAY
        return count

    def moved_to(self, zone: ZoneInfo, now: float) -> Calendar:
        """Today lasts until its midnight in both zones, so a move east shortens only tomorrow."""
        today = self.date_at(now + _STORING_SECONDS)
        return self._following(zone, today, self.end_of(today))

    def moved_at_once_to(self, zone: ZoneInfo, now: float) -> Calendar:
        """For a place where nobody has played, and so nobody is owed the rest of today."""
        return self._following(zone, self.date_at(now), now)

    @property
    def _newest_first(self) -> tuple[Era, ...]:
        return (*reversed(self.eras), _BEFORE_ANY_CHOICE)

    def _is_short(self, day: date) -> bool:
        return self.end_of(day) - self.start_of(day) < _DAY.total_seconds()

    def _following(self, zone: ZoneInfo, today: date, not_before: float) -> Calendar:
        tomorrow = today + _DAY
        begun = (era for era in self.eras if era.first_day <= today)
        return Calendar((*begun, Era(zone, tomorrow, max(not_before, _midnight(tomorrow, zone)))))


def _midnight(day: date, zone: ZoneInfo) -> float:
    """Where the clocks skip midnight, the moment that they do. Where they repeat it, the first."""
    return datetime.combine(day, time.min, zone).timestamp()
