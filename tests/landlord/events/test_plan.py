from dataclasses import replace
from datetime import datetime, time
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from landlord.events.plan import Event, Plan, Weekday
from tests.support.club_night import DAY, moment

ZONES = [
    *("America/New_York", "Europe/London", "Australia/Lord_Howe", "America/Santiago"),
    *("America/Nuuk", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu"),
]


def weekly(zone, weekday, at, since):
    plan = Plan("Night", Weekday(weekday), time.fromisoformat(at), 1, 3)
    return Event(zone=ZoneInfo(zone)).planned(plan, moment(since))


def nights(event, count):
    for _ in range(count):
        yield (night := event.next_night)
        event = event.past(night, was_played=True)


@pytest.mark.parametrize(
    ("weekday", "at", "since", "expected"),
    [
        ("friday", "20:00", "2032-03-08T00:00Z", ["2032-03-13T01:00Z", "2032-03-20T00:00Z"]),
        # The clocks skip this time on the 14th.
        ("sunday", "02:30", "2032-03-08T00:00Z", ["2032-03-14T07:30Z", "2032-03-21T06:30Z"]),
        # They show this one twice on the 7th.
        ("sunday", "01:30", "2032-11-01T00:00Z", ["2032-11-07T05:30Z", "2032-11-14T06:30Z"]),
    ],
)
def test_across_a_change_of_daylight_saving(weekday, at, since, expected):
    event = weekly("America/New_York", weekday, at, since)
    assert [night.at for night in nights(event, 2)] == list(map(moment, expected))


@given(st.sampled_from(ZONES), st.sampled_from(Weekday), st.times())
def test_a_year_has_one_night_a_week_at_its_time(zone, weekday, at):
    at = at.replace(second=0, microsecond=0, fold=0)
    year = list(nights(weekly(zone, weekday, at.isoformat(), "2032-01-01T00:00Z"), 53))
    assert {(later.day - earlier.day).days for earlier, later in pairwise(year)} == {7}
    assert {f"{night.day:%A}".lower() for night in year} == {weekday}
    shown = [datetime.fromtimestamp(night.at, ZoneInfo(zone)).time() for night in year]
    assert shown.count(at) >= 52


@given(st.sampled_from(ZONES), st.sampled_from(ZONES), st.integers(0, 2 * DAY))
def test_a_change_of_zone_after_a_night_leaves_the_next_a_week_on(first, second, later):
    event = weekly(first, "friday", "20:00", "2032-01-01T00:00Z")
    night = event.next_night
    moved = event.past(night, was_played=True).in_zone(ZoneInfo(second), night.at + later)
    assert (moved.next_night.day - night.day).days == 7


def test_a_night_that_was_called_off_can_be_set_for_later_that_day():
    event = weekly("Europe/London", "friday", "20:00", "2032-01-01T00:00Z")
    night = event.next_night
    later = replace(event.plan, time=time(21))
    assert event.past(night, was_played=False).planned(later, night.at).next_night.day == night.day
