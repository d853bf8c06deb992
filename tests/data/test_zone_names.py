"""Reading a time zone as people type it."""

from datetime import datetime
from zoneinfo import ZoneInfo, available_timezones

import pytest

from data.locales import catalogues
from data.locales.zones import label, name_of, zone_names


def meant(typed):
    return [zone.key for zone in zone_names(2026).meant(typed)]


@pytest.mark.parametrize(
    ("key", "spellings"),
    [
        ("America/New_York", "America/New_York|new york| NEW  YORK |america/new york|纽约|紐約"),
        ("America/New_York", "ｎｅｗ　ｙｏｒｋ|US/Eastern|New York time"),
        ("Asia/Hong_Kong", "hong kong|Hongkong|香港|香港時間|HKT"),
        ("Asia/Shanghai", "北京|北京时间|Beijing|上海|China Standard Time"),
        ("Asia/Taipei", "台北|臺北|台灣|Taiwan"),
        ("Asia/Kolkata", "+05:30|UTC+5:30|gmt +0530|+5.5|＋５：３０|India|Asia/Calcutta"),
        ("America/Sao_Paulo", "São Paulo|sao paulo"),
        ("America/St_Johns", "-3:30|St. John's"),
        ("Etc/GMT-8", "UTC+8|utc + 8|GMT+08:00|+8|ＵＴＣ＋８|Etc/GMT-8"),
        ("Etc/GMT+5", "GMT-5|UTC−5|UTC–05|-0500|Etc/GMT+5"),
        ("UTC", "UTC|utc|Etc/UTC|UTC+0|-00:00"),
    ],
)
def test_each_spelling_gives_the_one_zone(key, spellings):
    assert {each: meant(each) for each in spellings.split("|") if meant(each) != [key]} == {}


def test_an_offset_is_as_far_from_utc_as_it_says():
    for hours in (*range(-12, 0), *range(1, 15)):
        (zone,) = zone_names(2026).meant(f"GMT{hours:+}")
        assert datetime(2026, 7, 1, tzinfo=zone).utcoffset().total_seconds() == hours * 3600
        assert name_of(zone) == f"UTC{hours:+}"


@pytest.mark.parametrize(
    ("typed", "among"),
    [
        ("EST", ["America/New_York"]),
        ("pst", ["America/Los_Angeles", "Asia/Manila"]),
        ("CST", ["Asia/Shanghai", "America/Chicago"]),
        ("MST", ["America/Denver"]),
        ("AEST", ["Australia/Sydney", "Australia/Brisbane"]),
        ("GMT", ["UTC", "Europe/London"]),
        ("中国", ["Asia/Shanghai", "Asia/Urumqi"]),
    ],
)
def test_a_name_for_several_times_gives_each_with_the_best_known_first(typed, among):
    found = meant(typed)
    assert len(found) > 1 and found[0] == among[0] and set(among) <= set(found)


@pytest.mark.parametrize(
    "typed",
    ["", " ", "LA", "Pacific", "+15", "-13", "+5:10", "8", "../../etc/passwd", "localtime", "🀄"],
)
def test_nothing_is_guessed(typed):
    assert meant(typed) == []


def test_every_zones_name_and_label_is_read_as_a_zone_that_keeps_its_time():
    def offsets(zone):
        return [datetime(2026, month, 15, tzinfo=zone).utcoffset() for month in range(1, 13)]

    for zone in (ZoneInfo(key) for key in available_timezones() if "/" in key):
        (read,) = zone_names(2026).meant(zone.key)
        assert offsets(read) == offsets(zone), zone
        for say in catalogues().values():
            text = label(say, read, 0)
            assert len(text) <= 100 and meant(text) == [read.key]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("new y", "America/New_York"),
        ("newyrok", "America/New_York"),
        ("New York City", "America/New_York"),
        ("hk", "Asia/Hong_Kong"),
        ("台", "Asia/Taipei"),
        ("calcutta", "Asia/Kolkata"),
        ("+8", "Etc/GMT-8"),
    ],
)
def test_an_unfinished_or_misspelt_name_has_suggestions(typed, first):
    assert zone_names(2026).like(typed, 25)[0].key == first
