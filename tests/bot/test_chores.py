import logging

import pytest

from data.store import copies
from tests.support.club import open_club

HOUR = 3600


@pytest.fixture
def lines(caplog):
    caplog.set_level(logging.INFO, "bot.hourly_line")
    return lambda: [each.message for each in caplog.records if each.name == "bot.hourly_line"]


async def test_an_hour_with_play_leaves_one_line_and_a_quiet_one_none(tmp_path, lines):
    async with open_club(tmp_path, chores=True) as club:
        ada = club.player("Ada")
        await ada.command("solo")
        await club.finish(ada)
        await club.player("Ben").command("puzzle")
        assert lines() == []
        await club.wait(HOUR)
        assert lines() == [
            "In the last hour: 1 hand finished at 1 table, 1 puzzle tried, 2 people."
        ]
        await ada.command("hand")
        await club.wait(2 * HOUR)
        assert len(lines()) == 1


async def test_a_stop_in_mid_hour_keeps_the_line_and_a_restart_repeats_nothing(tmp_path, lines):
    async with open_club(tmp_path, chores=True) as club:
        await club.wait(600)
        await club.seat("Ada", "Ben", "Cai")
        await club.restart()
        await club.wait(60)
        await club.restart()
        assert lines() == [
            "In the last 10 minutes: 0 hands finished at 1 table, 0 puzzles tried, 3 people."
        ]


async def test_the_backups_run_on_the_test_clock_too(tmp_path):
    async with open_club(tmp_path, chores=True) as club:
        for days in (1, 2):
            await club.wait(60)
            assert len(copies.dailies(club.settings.database)) == days
            await club.wait(24 * HOUR)
