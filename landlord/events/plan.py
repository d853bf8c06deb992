"""A weekly event as an immutable value: what a manager chose, and which week comes next."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

from landlord.rules import Style

LONGEST_NAME = 32
ENTRY_SECONDS = 30 * 60.0
LATEST_START_SECONDS = 3600.0
"""An event that cannot start within this long of its time is skipped."""
_UTC = ZoneInfo("UTC")


class Weekday(StrEnum):
    """In the order of `date.weekday`."""

    MONDAY = "monday"
    TUESDAY = "tuesday"
    WEDNESDAY = "wednesday"
    THURSDAY = "thursday"
    FRIDAY = "friday"
    SATURDAY = "saturday"
    SUNDAY = "sunday"


@dataclass(frozen=True, slots=True)
class Plan:
    """What a manager chose."""

    name: str
    weekday: Weekday
    time: time
    """On the server's clocks."""
    channel_id: int
    """Where it is held while the game has no home."""
    rounds: int
    style: Style | None = None
    """None follows the server's settings."""
    mention_role_id: int | None = None
    champion_role_id: int | None = None


class Night(NamedTuple):
    """One week's event: its date on the server, and its moment in seconds since 1970."""

    day: date
    at: float


@dataclass(frozen=True, slots=True)
class Event:
    """It outlasts its plan, so that stopping it and setting it again cannot repeat a night."""

    plan: Plan | None = None
    zone: ZoneInfo = _UTC
    due_after: float = 0.0
    """Every night up to this moment is over and done with."""
    held_on: date = date.min
    """The last night that was played. No change of time or zone brings that date round again."""
    skipped_at: float | None = None
    """When the last night that was skipped had been due."""
    champion_role_id: int | None = None
    """That of the last plan, which a night that is under way when it is stopped still gives."""

    @property
    def next_night(self) -> Night | None:
        return self.night_after(self.due_after)

    def night_after(self, moment: float) -> Night | None:
        """A time that the clocks skip comes an hour later. Of one that they repeat, the first."""
        if self.plan is None:
            return None
        # From the day before, since a skipped hour can put a night past midnight.
        day = datetime.fromtimestamp(moment, self.zone).date() - timedelta(days=1)
        day += timedelta(days=(list(Weekday).index(self.plan.weekday) - day.weekday()) % 7)
        while True:
            at = datetime.combine(day, self.plan.time, self.zone).timestamp()
            if at > moment and day > self.held_on:
                return Night(day, at)
            day += timedelta(weeks=1)

    def planned(self, plan: Plan | None, since: float) -> Self:
        """A new time counts only from `since`, so that no past night is taken to be missed."""
        old = self.plan
        keeps_time = old and plan and (old.weekday, old.time) == (plan.weekday, plan.time)
        return replace(
            self,
            plan=plan,
            due_after=self.due_after if keeps_time else since,
            champion_role_id=plan.champion_role_id if plan else self.champion_role_id,
        )

    def in_zone(self, zone: ZoneInfo, since: float) -> Self:
        """As `planned`."""
        moved = replace(self, zone=zone)
        if moved.next_night == self.next_night:
            return moved
        return replace(moved, due_after=max(self.due_after, since))

    def past(self, night: Night, *, was_played: bool) -> Self:
        held_on = max(self.held_on, night.day) if was_played else self.held_on
        return replace(self, due_after=max(self.due_after, night.at), held_on=held_on)

    def skipping_until(self, moment: float) -> Self:
        event = self
        while (night := event.next_night) and night.at <= moment:
            event = replace(event, due_after=night.at, skipped_at=night.at)
        return event
