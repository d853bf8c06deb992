"""A place's days, across daylight saving and changes of zone."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from landlord.basics.days import Calendar

HOUR, DAY = 3600, 86400
WEST, EAST = ZoneInfo("Etc/GMT+12"), ZoneInfo("Pacific/Kiritimati")
OTHERS = "UTC America/New_York America/Havana America/Santiago Asia/Kathmandu Australia/Lord_Howe"
ZONES = st.sampled_from([WEST, EAST]) | st.sampled_from([*map(ZoneInfo, OTHERS.split())])
# Many fall within a minute of some zone's midnight.
WAITS = st.integers(0, 2 * DAY) | st.builds(
    lambda hours, seconds: hours * HOUR + seconds, st.integers(1, 30), st.integers(-61, 61)
)


def at(text):
    return datetime.fromisoformat(f"{text}Z").timestamp()


STARTS = st.sampled_from([at(f"2026-{day}T00:00") for day in ("03-05", "04-02", "10-29", "12-29")])
CHANGES = st.lists(st.tuples(WAITS, ZONES), min_size=1, max_size=12)


def steps(start, changes):
    """Each change's time, with the calendars before and after it."""
    calendar, now = Calendar(), start
    for wait, zone in changes:
        before, now = calendar, now + wait
        calendar = before.moved_to(zone, now)
        yield now, before, calendar


@pytest.mark.parametrize(
    ("zone", "day", "starts", "hours"),
    [
        ("America/New_York", "2026-03-08", "2026-03-08T05:00", 23),
        ("America/New_York", "2026-11-01", "2026-11-01T04:00", 25),
        ("America/Havana", "2026-03-08", "2026-03-08T05:00", 23),  # It has no midnight.
        ("America/Havana", "2026-11-01", "2026-11-01T04:00", 25),  # It has two.
        ("America/Santiago", "2026-04-04", "2026-04-04T03:00", 25),  # Its last hour comes twice.
        ("America/Nuuk", "2026-03-28", "2026-03-28T02:00", 23),  # It has no last hour.
    ],
)
def test_a_day_when_the_clocks_change(zone, day, starts, hours):
    calendar, day = Calendar().moved_to(ZoneInfo(zone), 0), date.fromisoformat(day)
    start, end = calendar.start_of(day), calendar.end_of(day)
    assert (start, end) == (at(starts), at(starts) + hours * HOUR)
    assert {calendar.date_at(moment) for moment in range(int(start), int(end), 600)} == {day}
    assert calendar.date_at(start - 1) == calendar.day_before(day) == day - timedelta(1)
    assert calendar.date_at(end) == day + timedelta(1)


@pytest.mark.parametrize(
    ("zones", "ends"),
    [
        (["America/New_York"], ["01-11T05:00", "01-12T05:00", "01-13T05:00"]),
        (["Asia/Hong_Kong"], ["01-11T00:00", "01-11T16:00", "01-12T16:00"]),
        (["Etc/GMT+12", "Pacific/Kiritimati"], ["01-11T12:00", "01-11T12:00", "01-12T10:00"]),
    ],
)
def test_west_lengthens_today_and_east_shortens_tomorrow(zones, ends):
    calendar = Calendar()
    for zone in zones:
        calendar = calendar.moved_to(ZoneInfo(zone), at("2026-01-10T15:00"))
    days = [date(2026, 1, day) for day in (10, 11, 12)]
    assert [calendar.end_of(day) for day in days] == [at(f"2026-{end}") for end in ends]


def test_a_day_that_ends_while_the_change_is_being_stored_stays_ended():
    midnight = at("2026-01-11T00:00")
    assert Calendar().moved_to(WEST, midnight - 1).day_at(midnight) == "2026-01-11"


@given(STARTS, CHANGES)
@settings(deadline=None)
def test_no_change_alters_the_past_or_cuts_today_short(start, changes):
    for now, before, after in steps(start, changes):
        past = [*range(int(start), int(now), 5 * HOUR), now, now + 30]
        assert [*map(after.date_at, past)] == [*map(before.date_at, past)]
        today = before.date_at(now)
        assert after.end_of(today) >= before.end_of(today) > now


@given(STARTS, CHANGES)
@settings(deadline=None)
def test_dates_come_in_order_and_each_only_while_it_is_that_date_somewhere(start, changes):
    *_, (now, _, calendar) = steps(start, changes)
    moments = range(int(start), int(now) + 3 * DAY, HOUR)
    days = [*map(calendar.date_at, moments)]
    assert days == sorted(days)
    for moment, day in zip(moments, days, strict=True):
        earliest, latest = (datetime.fromtimestamp(moment, zone).date() for zone in (WEST, EAST))
        assert earliest <= day <= latest
        assert calendar.start_of(day) <= moment < calendar.end_of(day)
    assert days[-1] == datetime.fromtimestamp(moments[-1], changes[-1][1]).date()
    assert not calendar.is_settling(moments[-1])
    assert len(calendar.eras) <= (days[-1] - days[0]).days


@given(STARTS, CHANGES, st.integers(0, DAY))
@settings(deadline=None)
def test_someone_who_plays_every_day_at_one_hour_keeps_their_streak(start, changes, hour):
    *_, (now, _, calendar) = steps(start, changes)
    played = set()
    for moment in range(int(start) + hour, int(now) + 4 * DAY, DAY):
        played.add(calendar.day_at(moment))
        assert calendar.streak(played, calendar.date_at(moment)) == len(played)


def test_a_whole_day_that_is_missed_breaks_a_streak_also_beside_a_short_one():
    calendar = Calendar().moved_to(EAST, at("2026-01-10T15:00"))
    last = date(2026, 1, 12)
    assert calendar.streak({"2026-01-09", "2026-01-10", "2026-01-12"}, last) == 3
    assert calendar.streak({"2026-01-09", "2026-01-12"}, last) == 1
