"""The daily deal, the daily puzzle and the boards, while a manager changes the zone."""

import random
from contextlib import suppress
from datetime import date
from zoneinfo import ZoneInfo

import pytest

from data.store.boards import Order
from data.store.history import Viewer, Withheld
from landlord.host.refusals import DailyPlayed
from landlord.host.state.counting import Section
from landlord.players.dailies import Dailies
from landlord.players.refusals import PuzzleGone
from landlord.rules import Bid
from tests.support.games import arranged_deal, rig
from tests.support.host import ADA, BEN, CAI, GUILD, NEW_YEAR_2026, asking, open_hall

HOUR, DAY = 3600, 86400
WEST, EAST = "Etc/GMT+12", "Pacific/Kiritimati"
ELSEWHERE = GUILD + 1


@pytest.fixture
async def hall(tmp_path, monkeypatch):
    """At noon on Thursday 1 January, UTC."""
    rig(monkeypatch, arranged_deal("QQQKKKKAAAA2222BR", kitty="QJJ"))
    async with open_hall(tmp_path) as hall:
        await hall.wait(12 * HOUR)
        yield hall


async def move_to(hall, zone, guild=GUILD):
    await hall.store.zones.change(guild, ZoneInfo(zone), hall.now())


async def wait_until(hall, day, hour):
    """Of January, in UTC."""
    await hall.wait(NEW_YEAR_2026 + (day - 1) * DAY + hour * HOUR - hall.now())


async def begin(hall, person, guild=GUILD):
    dailies = Dailies(hall.games, hall.store.dailies, hall.ai, hall)
    return (await dailies.begin(asking(person, guild))).live


async def play(hall, person, guild=GUILD):
    live = await begin(hall, person, guild)
    await hall.finish(live)
    return live


async def quit_daily(hall, live, person):
    await live.act(person.id, live.stamp, Bid(3))
    await live.leave(person.id)
    await hall.wait(5)
    return live.snapshot(None).hand_id


async def solve_daily(hall, person, guild=GUILD):
    game = await hall.games.puzzles.daily(asking(person, guild))
    await game.attend(asking(person, guild))
    while not game.attempt.is_won:
        move = await hall.coach.ask(lambda coach: coach.winning_move(game.attempt))
        await game.act(game.stamp, move)
    return game.attempt


@pytest.mark.parametrize("seed", range(2))
async def test_a_manager_who_flips_the_zone_gains_nothing_and_costs_nobody_a_streak(hall, seed):
    """Ada flips it and plays at every chance. Ben plays once a day, at the same hour."""
    rng, store = random.Random(seed), hall.store
    bens_hour, adas, bens, shown = rng.randrange(24), [], [], set()
    for hour in range(6 * 24):
        await wait_until(hall, 1, 13 + hour)
        if hour % 24 == bens_hour:
            with suppress(DailyPlayed):
                bens.append((await play(hall, BEN)).mode.day)
            await solve_daily(hall, BEN)
            assert await store.dailies.streak(GUILD, bens[-1], BEN.id) == len(bens)
            assert (await hall.games.puzzles.progress(asking(BEN))).streak == len(bens)
        if rng.random() < 0.2:
            await move_to(hall, rng.choice([WEST, EAST, WEST, EAST, "UTC", "Asia/Kathmandu"]))
            if rng.random() < 0.3:
                await hall.restart()
            with suppress(DailyPlayed):
                live = await begin(hall, ADA)
                await move_to(hall, rng.choice([WEST, EAST]))
                await hall.finish(live)
                adas.append(live.mode.day)
                assert await store.dailies.streak(GUILD, adas[-1], ADA.id)
        seen, _ = await store.history.page(Viewer(CAI.id, GUILD, hall.now()), BEN.id, 0)
        assert shown <= {line.hand_id for line in seen}
        shown = {line.hand_id for line in seen}
        today = (await store.zones.calendar(GUILD)).day_at(hall.now())
        assert len(shown) == sum(day < today for day in bens)
    assert adas == sorted(set(adas)) and len(bens) >= 3 and len(shown) >= 2
    assert adas[-1] <= "2026-01-08"


async def test_the_cards_stay_hidden_through_a_day_that_grew_longer_during_the_hand(hall):
    await wait_until(hall, 1, 23.95)
    quitter, finisher = await begin(hall, ADA), await begin(hall, BEN)
    await move_to(hall, "America/New_York")
    await wait_until(hall, 2, 0.05)
    hand_id = await quit_daily(hall, quitter, ADA)
    await hall.finish(finisher)
    assert quitter.snapshot(ADA.id).seed is None
    assert finisher.mode.why_uncounted(finisher.snapshot(BEN.id)) != "daily-late"
    assert [line.name for line in await hall.store.dailies.board(GUILD, "2026-01-01", 0)] == ["Ben"]
    # In a DM it is 2 January already.
    with pytest.raises(Withheld):
        await hall.store.history.hand(Viewer(ADA.id, 0, hall.now()), hand_id)
    await wait_until(hall, 2, 5)
    assert await hall.store.history.hand(Viewer(ADA.id, 0, hall.now()), hand_id)


async def test_a_daily_is_late_by_its_servers_midnight(hall):
    await move_to(hall, "Asia/Hong_Kong")
    await wait_until(hall, 1, 15.95)
    live = await begin(hall, ADA)
    await wait_until(hall, 1, 16)
    await hall.finish(live)
    assert live.mode.why_uncounted(live.snapshot(ADA.id)) == "daily-late"
    assert not await hall.store.dailies.board(GUILD, "2026-01-01", ADA.id)


async def test_an_export_withholds_each_hand_by_its_own_servers_day(hall):
    await move_to(hall, "Asia/Hong_Kong", ELSEWHERE)
    here, there = [
        await quit_daily(hall, await begin(hall, ADA, guild), ADA) for guild in (GUILD, ELSEWHERE)
    ]
    assert await hall.store.privacy.withheld(ADA.id, hall.now()) == {here, there}
    await wait_until(hall, 1, 16)
    assert await hall.store.privacy.withheld(ADA.id, hall.now()) == {here}


async def test_a_server_two_dates_ahead_gives_no_second_try_on_another(hall):
    await move_to(hall, WEST)
    await move_to(hall, EAST, ELSEWHERE)
    assert (await play(hall, ADA)).mode.day == "2026-01-01"
    await wait_until(hall, 2, 11)
    assert (await begin(hall, BEN, ELSEWHERE)).mode.day == "2026-01-03"
    with pytest.raises(DailyPlayed):
        await begin(hall, ADA)


async def test_only_a_server_where_nobody_has_played_goes_east_at_once(hall):
    await solve_daily(hall, ADA)
    for guild in (GUILD, ELSEWHERE):
        await move_to(hall, EAST, guild)
    days = [(await begin(hall, ADA, guild)).mode.day for guild in (GUILD, ELSEWHERE)]
    assert days == ["2026-01-01", "2026-01-02"]


async def test_help_on_a_server_that_is_a_day_ahead_costs_its_stars_on_one_behind(hall):
    await move_to(hall, EAST, ELSEWHERE)
    ahead = await hall.games.puzzles.daily(asking(ADA, ELSEWHERE))
    assert ahead.attempt.puzzle.day == "2026-01-02"
    await ahead.nudge()
    with pytest.raises(PuzzleGone):
        await hall.games.puzzles.named(asking(ADA), ahead.id)
    await wait_until(hall, 2, 0)
    solved = await solve_daily(hall, ADA)
    assert (solved.puzzle.id, solved.stars, solved.solved_on) == (ahead.id, 1, "2026-01-02")


async def test_an_open_puzzle_can_be_finished_after_a_date_is_jumped_over(hall):
    await play(hall, ADA)
    opened = await hall.games.puzzles.daily(asking(ADA))
    for zone in (WEST, EAST):
        await move_to(hall, zone)
    await wait_until(hall, 2, 12)
    assert (await hall.games.puzzles.daily(asking(ADA))).attempt.puzzle.day == "2026-01-03"
    assert (await hall.games.puzzles.named(asking(ADA), opened.id)).id == opened.id
    with pytest.raises(PuzzleGone):
        await hall.games.puzzles.named(asking(ADA), date(2026, 1, 2).toordinal())


async def test_weeks_and_months_follow_the_zone_and_never_go_back(hall):
    async def hands_in(period):
        board = await hall.store.boards.page(GUILD, period, Section.AI, Order.POINTS, 0, ADA.id)
        return board.own.hands if board.own else 0

    async def play_a_hand():
        live = await hall.table(ADA)
        await hall.finish(live)
        await live.leave(ADA.id)

    await move_to(hall, "America/New_York")
    await wait_until(hall, 32, 3)  # Saturday 31 January there.
    await play_a_hand()
    await wait_until(hall, 33, 3)  # Sunday 1 February.
    await play_a_hand()
    periods = ("2026-01", "2026-02", "2026-W05", "2026-W06")
    assert [await hands_in(period) for period in periods] == [1, 1, 2, 0]
    await wait_until(hall, 33, 6)  # Monday there, but Sunday further west.
    await move_to(hall, WEST)
    await play_a_hand()
    assert [await hands_in(period) for period in periods] == [1, 2, 2, 1]


async def test_a_strike_reaches_the_month_in_which_the_hand_was_counted(hall):
    await move_to(hall, "America/New_York")
    await wait_until(hall, 32, 3)
    await hall.finish(await hall.table(ADA))
    await wait_until(hall, 35, 0)
    await move_to(hall, EAST)
    boards = hall.store.boards
    assert await boards.opening(GUILD, "2026-01", ADA.id, None, None)
    await hall.store.strikes.strike(GUILD, 1, ADA.id)
    assert not await boards.opening(GUILD, "2026-01", ADA.id, None, None)
