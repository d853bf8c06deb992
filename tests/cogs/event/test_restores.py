"""A restore takes back no event."""

import asyncio

import pytest

from data.store import back_up, restoring
from tests.support.club_night import DAY, FRIDAY, HOUR, MINUTE, WEEK


async def copy_now(night):
    await asyncio.to_thread(back_up, night.settings.database, night.folder / "copy.db")


async def restore(night, *, is_lost=False):
    await night.kill()
    database, copy = night.settings.database, night.folder / "copy.db"
    if is_lost:
        database.unlink()
    await asyncio.to_thread(restoring.restore, copy, database, night.clock.now())
    await night.start()


async def test_over_a_lost_database_no_night_is_held_again(night):
    await copy_now(night)
    await night.go_to(FRIDAY, -30 * MINUTE)
    await night.enter("Ada", "Ben")
    await night.go_to(FRIDAY, HOUR / 2)
    await restore(night, is_lost=True)
    assert night.tournament is None
    await night.go_to(FRIDAY, WEEK - 30 * MINUTE)
    assert night.tournament


@pytest.mark.parametrize("is_lost", [False, True])
@pytest.mark.parametrize("copied_at", [-MINUTE, 0])
async def test_a_night_that_has_ended_since_is_not_taken_up(night, copied_at, is_lost):
    await night.go_to(FRIDAY, -30 * MINUTE)
    ada, _ = await night.enter("Ada", "Ben")
    await night.go_to(FRIDAY, copied_at)
    await copy_now(night)
    await night.go_to(FRIDAY, 10)
    await night.play()
    await night.go_to(FRIDAY, DAY)
    posted = [message.content for message in night.public]
    await restore(night, is_lost=is_lost)
    assert not night.parts.tournaments.by_id and not night.parts.host.tables
    assert [message.content for message in night.public] == posted
    assert not await night.parts.tournaments.has_entered(ada.user.id)


@pytest.mark.parametrize("is_lost", [False, True])
async def test_a_night_in_play_goes_on(night, is_lost):
    await night.go_to(FRIDAY, -30 * MINUTE)
    await night.enter("Ada", "Ben")
    await night.go_to(FRIDAY)
    await copy_now(night)
    await restore(night, is_lost=is_lost)
    assert {p.id for p in (await night.play()).champions} == {u.id for u in night.champion.holders}
    assert night.champion.holders and len(night.saying("Final standings")) == 1


async def test_tonights_entries_stay_open_with_their_people(night):
    await copy_now(night)
    await night.go_to(FRIDAY, -30 * MINUTE)
    await night.enter("Ada", "Ben")
    await restore(night)
    assert len(night.saying("/60")) == len(night.saying("2/60")) == len(night.saying("<@&")) == 1
    await night.go_to(FRIDAY)
    assert night.tournament.tournament.has_started
