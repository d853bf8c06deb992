"""Private games that nobody comes back to."""

import pytest

from landlord.basics.clock import day_of
from landlord.host.abandoned import ABANDONED_DAYS, AbandonedGames
from landlord.host.modes.daily import Daily, DailyDeal
from landlord.host.modes.lesson import Lesson
from landlord.host.modes.practice import PastPosition
from landlord.host.modes.standard import Solo
from landlord.host.state.settings import TableSettings
from tests.support.games import seed_deals, seed_of
from tests.support.host import ADA, BEN, asking, open_hall

DAY = 86400


def close_all(hall):
    return AbandonedGames(hall.host, hall.store.tables, hall.ai, hall).close_all()


async def one_of_each(hall):
    """Ben has a result showing, and Ada is in the middle of a game in each mode."""
    finished = await hall.host.open_private(Solo(), asking(BEN), TableSettings())
    await hall.finish(finished)
    games = [(BEN, finished)]
    daily = DailyDeal(Daily(day_of(hall.now()), 0), seed_of(1))
    position = PastPosition(finished.game.hand_log, 6)
    for mode, given in (
        (Solo(), None),
        (daily.daily, daily.deal),
        (position.practice, position.deal),
        (Lesson(0), None),
    ):
        games.append((ADA, await hall.host.open_private(mode, asking(ADA), TableSettings(), given)))
    await hall.wait(ABANDONED_DAYS * DAY - 1)
    return games


async def test_each_kind_ends_after_30_days_just_as_if_it_had_been_left(tmp_path, monkeypatch):
    endings = []
    for is_left in (True, False):
        seed_deals(monkeypatch)
        (folder := tmp_path / str(is_left)).mkdir()
        async with open_hall(folder) as hall:
            games = await one_of_each(hall)
            assert await close_all(hall) == 0
            await hall.wait(1)
            for person, live in games if is_left else ():
                await (await hall.host.get(live.table.id)).leave(person.id)
                await hall.wait()
            assert await close_all(hall) == (0 if is_left else 5)
            assert await hall.count("tables") == 0
            sql = "SELECT kind, seat, user_id, points, by_ai, section, day, rating FROM results"
            endings.append(sorted(await hall.store.database.read(sql), key=str))
    assert endings[0] == endings[1] and len(endings[0]) == 5 * 3


async def test_a_game_that_its_player_is_looking_at_is_spared(hall):
    live = await hall.host.open_private(Solo(), asking(ADA), TableSettings())
    await hall.wait(99 * DAY)
    await hall.host.get(live.table.id)
    assert await close_all(hall) == 0 and await hall.count("tables") == 1


@pytest.mark.allow_errors
async def test_an_unreadable_game_does_not_keep_the_others_open(hall):
    for person in (ADA, BEN):
        await hall.host.open_private(Solo(), asking(person), TableSettings())
        await hall.wait(99 * DAY)
    await hall.store.database.execute("UPDATE tables SET state = '?' WHERE slot = 'solo:1:0'")
    assert await close_all(hall) == 1 and await hall.count("tables") == 0
