"""A month on one server, with kills at awkward moments, and then a restore."""

import asyncio
from datetime import UTC, datetime

import pytest

from data.store import copies, restoring
from tests.support.club_night import DAY, MINUTE, WEEK, club_night, moment
from tests.support.tournaments import seed_tournaments

# Eight in the evening in New York, whose clocks go forward after the second.
NIGHTS = [
    moment(start)
    for start in (
        "2032-03-06T01:00Z",
        "2032-03-13T01:00Z",
        "2032-03-20T00:00Z",
        "2032-03-27T00:00Z",
    )
]
NAMES = (("Adalind", "Benedict"), ("Cordelia", "Dimitri"), ("Evander", "Florence"))


def posts(text):
    return lambda call: call.method == "POST" and text in str(call.payload)


def holders(night):
    return {user.id for user in night.champion.holders}


async def live_until(night, when):
    """Half a day at a time, so that each day has its backup."""
    while when - night.clock.now() > DAY / 2:
        await night.go_to(night.clock.now(), DAY / 2)
    await night.go_to(when)


async def revive(night):
    assert night.was_killed
    await night.restart()


async def hold(night, week, people):
    """Each week has its own kills. Returns the tournament as it ended."""
    start = NIGHTS[week]
    await live_until(night, start - 31 * MINUTE)
    assert night.tournament is None
    if week == 0:
        night.kill_after(posts(f"<@&{night.players.id}>"))
    await night.go_to(start, -30 * MINUTE)
    if week == 0:
        await revive(night)
    assert len(night.saying("<@&")) == 1
    await night.enter(*people)
    if week == 1:
        await night.kill()
        await night.go_to(start, 20 * MINUTE)
        await night.start()
    elif week == 2:
        night.kill_after(lambda call: call.method == "POST" and "scheduled-events" in call.route)
        await night.go_to(start)
        await revive(night)
    else:
        await night.go_to(start)
    live = night.tournament
    await night.play(until=lambda: live.tournament.scored == 1)
    await night.restart()
    night.kill_after(
        lambda call: call.method == ("PUT", "DELETE")[week % 2] and "/roles/" in call.route
    )
    ended = await night.play()
    await revive(night)
    return ended


@pytest.mark.slow
async def test_a_month(tmp_path, monkeypatch):
    seed_tournaments(monkeypatch)
    async with club_night(tmp_path, lambda night: setattr(night, "makes_backups", True)) as night:
        database = night.settings.database
        await night.ask(night.max, "admin timezone", zone="new york")
        await night.plan()
        pairs = [[night.person(name) for name in pair] for pair in NAMES]
        for week, start in enumerate(NIGHTS):
            ended = await hold(night, week, pairs[week % 3])
            assert ended.occasion.due_at == start
            assert holders(night) == {person.id for person in ended.champions} != set()

        (erased, _), reigning = pairs[1], holders(night)
        await night.erase(erased)
        await live_until(night, moment("2032-04-01T12:00Z"))
        held = "SELECT count(DISTINCT tournament_id) FROM tournament_scores"
        assert await night.store.database.read(held) == [(4,)]
        assert len(night.saying("Final standings")) == 4 and not night.saying("<@&")
        assert not night.saying("skipped") and len(night.guild.open_events) == 1
        kept = copies.of(database)
        days = [f"{datetime.fromtimestamp(copy.made_at, UTC):%d}" for copy in kept]
        assert days == ["26", "27", "28", "29", "30", "31", "01"]
        assert len(list(copies.folder_of(database).iterdir())) == 7
        assert not any(b"Cordelia" in copy.path.read_bytes() for copy in kept)
        assert all(b"Dimitri" in copy.path.read_bytes() for copy in kept)

        await night.kill()
        await asyncio.to_thread(restoring.restore, kept[0].path, database, night.clock.now())
        await night.start()
        assert await night.store.database.read(held) == [(3,)]
        summary = await night.store.privacy.summary(erased.user.id)
        assert not any(value for key, value in summary.items() if key != "user_id")
        assert holders(night) == reigning and not night.saying("skipped")

        await live_until(night, NIGHTS[-1] + WEEK - 30 * MINUTE)
        await night.enter(*pairs[2])
        await night.go_to(NIGHTS[-1] + WEEK)
        assert {person.id for person in (await night.play()).champions} == holders(night) != set()
