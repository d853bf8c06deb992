"""A tournament on the host and a real store, stopped at each of its writes."""

import asyncio
import itertools
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from landlord.basics.actor import Closing
from landlord.basics.people import Person
from landlord.basics.refusals import NotSaved
from landlord.host.refusals import TournamentFull, TournamentOver
from landlord.host.schedule import RETURN_SECONDS
from landlord.host.state.settings import Speed, TableSettings
from landlord.host.state.tournament import MOST_PEOPLE, Mark
from tests.support.host import ADA, BEN, CAI, DEE, asking, open_hall
from tests.support.tournaments import seed_tournaments

FORMAT_6 = Path(__file__).parents[2] / "released/6-open-games.sql"
FAST = TableSettings(speed=Speed.FAST)


class Process:
    """The host and its tournaments, as one start of the bot has them."""

    def __init__(self, hall):
        self.hall = hall
        self.tournaments = hall.tournaments

    @property
    def live(self):
        (live,) = self.tournaments.by_id.values()
        return live

    async def enter(self, *people, settings=FAST, rounds=2):
        for person in people:
            await self.tournaments.open(asking(person), settings, rounds)

    async def restarted(self):
        await self.tournaments.close()
        await self.hall.restart()
        process = Process(self.hall)
        await process.tournaments.resume(lambda guild_id: True)
        return process


async def stored_scores(hall):
    return await hall.store.database.read(
        "SELECT deal, table_number, scores.seat, scores.user_id, share, results.points"
        " FROM tournament_scores AS scores LEFT JOIN results USING (hand_id, seat) ORDER BY 1, 2, 3"
    )


async def play_out(folder, monkeypatch, *, lost_every=0, restarts=False):
    """Nobody ever taps. Every so many writes between deals, one is refused."""
    folder.mkdir()
    seed_tournaments(monkeypatch)
    async with open_hall(folder) as hall:
        process, writes, lost = Process(hall), itertools.count(1), []
        await process.enter(ADA, BEN, CAI, DEE)

        def unreliable(store, is_between_deals):
            save = store.save

            async def maybe_save(before, after, *more):
                if (
                    lost_every
                    and is_between_deals(before, after)
                    and next(writes) % lost_every == 0
                ):
                    lost.append(after)
                    raise NotSaved("the disk is full")
                return await save(before, after, *more)

            store.save = maybe_save

        await process.live.start(ADA.id)
        unreliable(hall.store.tournaments, lambda before, after: after != before.tournament)
        unreliable(
            hall.store.tables, lambda was, now: was and was.game.is_finished and was.game != now
        )
        handled = 0
        for _ in range(5000):
            if process.live.closed and not hall.host.tables:
                break
            await hall.wait(1)
            if restarts and len(lost) > handled:
                process, handled = await process.restarted(), len(lost)
        assert process.live.closed is Closing.FINISHED and await hall.count("tables") == 0
        await process.tournaments.close()
        return await stored_scores(hall), await hall.count("hands"), len(lost)


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.slow
async def test_a_lost_write_between_deals_changes_no_score(tmp_path, monkeypatch, restarts):
    scores, hands, _ = await play_out(tmp_path / "calm", monkeypatch)
    assert (len(scores), hands) == (4 * 3 * 3, 4 * 3)
    for every in (2, 3, 5):
        *same, lost = await play_out(
            tmp_path / str(every), monkeypatch, lost_every=every, restarts=restarts
        )
        assert same == [scores, hands] and lost >= 5


async def test_after_a_restart_the_player_to_move_has_time_to_come_back(hall):
    process = Process(hall)
    await process.enter(ADA, BEN, CAI)
    await process.live.start(ADA.id)
    process = await process.restarted()
    table = process.live.table_of(ADA.id)
    await hall.wait(RETURN_SECONDS - 1)
    assert not table.game.hand_log.moves
    await hall.wait(2)
    assert len(table.game.hand_log.moves) == 1


async def test_an_end_that_was_not_announced_outlives_a_restart(hall):
    process = Process(hall)
    await process.enter(ADA, BEN)
    await process.live.end(Closing.ADMIN)
    process = await process.restarted()
    with pytest.raises(TournamentOver):
        await process.live.join(CAI)
    process.live.note_announced()
    await hall.wait(1)
    assert not process.tournaments.by_id and await hall.count("tournaments") == 0


async def test_one_that_lost_its_channel_waits_for_no_announcement_after_a_restart(
    hall, monkeypatch
):
    async def refuse(_):
        raise NotSaved("the disk is full")

    process = Process(hall)
    await process.enter(ADA, BEN)
    with monkeypatch.context() as outage:
        outage.setattr(hall.store.tournaments, "discard", refuse)
        await process.live.end(Closing.UNREACHABLE)
    process = await process.restarted()
    await hall.wait(1)
    assert not process.tournaments.by_id and await hall.count("tournaments") == 0


@pytest.mark.allow_errors
@pytest.mark.parametrize("damaged", ["tables", "tournaments"])
async def test_an_unreadable_row_leaves_nobody_stuck(hall, damaged):
    process = Process(hall)
    await process.enter(ADA, BEN, rounds=1)
    await process.live.start(ADA.id)
    last = f"SELECT max(id) FROM {damaged}"
    await hall.store.database.execute(f"UPDATE {damaged} SET state = '?' WHERE id = ({last})")
    await process.restarted()
    await hall.wait(600)
    assert await hall.count("entrants") == await hall.count("tables") == 0
    assert await hall.count("tournament_places") == (2 if damaged == "tables" else 0)


async def test_a_removed_servers_tournaments_are_deleted_with_the_rest(hall):
    process = Process(hall)
    await process.enter(ADA, BEN, rounds=10)
    await process.live.start(ADA.id)
    while not process.live.tournament.scored:
        await hall.wait(20)
    await process.tournaments.close()
    await hall.host.close()
    kept = ("tournaments", "entrants", "tournament_scores", "tournament_places", "tables", "hands")
    for days, is_kept in ((0, True), (31, False)):
        await hall.store.removals.sweep(lambda guild_id: False, hall.now() + days * 86400)
        assert [bool(await hall.count(table)) for table in kept] == [is_kept] * len(kept)


async def test_sixty_may_enter_and_a_table_without_a_clock_is_slow(hall):
    process = Process(hall)
    people = [Person(number, f"P{number}") for number in range(1, MOST_PEOPLE + 2)]
    settings = TableSettings(speed=Speed.NO_CLOCK)
    *_, last = await asyncio.gather(
        *(process.enter(person, settings=settings) for person in people), return_exceptions=True
    )
    assert isinstance(last, TournamentFull)
    await process.live.start(1)
    assert len(hall.host.tables) == 21
    assert process.live.table_of(1).table.settings.speed is Speed.SLOW


async def test_a_managers_end_outlives_a_restart_before_the_deal_is_played_out(hall, monkeypatch):
    async def refuse(*_):
        raise NotSaved("the disk is full")

    process = Process(hall)
    await process.enter(ADA, BEN, CAI, DEE)
    await process.live.start(ADA.id)
    with monkeypatch.context() as outage:
        outage.setattr(hall.store.tables, "save", refuse)
        await process.live.end_as_manager(ADA.id)
    assert not process.live.closed
    process = await process.restarted()
    await hall.wait(1)
    ended = process.live.tournament
    assert (ended.closed, ended.scored, await hall.count("tables")) == (Closing.ADMIN, 1, 0)
    assert [line.person for line in ended.standings if line.mark] == [ADA]


async def test_a_tournament_from_before_marks_goes_on_and_knows_who_was_absent(tmp_path):
    """It is made to have had two deals, with Evelyn absent from both. Then nobody moves."""
    evelyn, fay = 10**17 + 5, 10**17 + 6
    with closing(sqlite3.connect(tmp_path / "hall.db")) as database:
        database.executescript(FORMAT_6.read_text("utf-8"))
        database.executescript(f"""
            UPDATE tournaments SET state = json_set(
                state, '$.rounds', 2, '$.dealt', 3, '$.scored', 2,
                '$.seatings[#]', json_extract(state, '$.seatings[0]'),
                '$.entrants[0].shares', json('[0, 0]'), '$.entrants[1].shares', json('[0, 0.5]')
            );
            UPDATE tables SET state = json_set(state, '$.deals', 3) WHERE state LIKE '%tournament%';
            INSERT INTO tournament_scores
            SELECT id_, deal.value, 0, who.key, 10, 1, who.value, 0, 0, 0, who.value = {evelyn}
            FROM (SELECT id AS id_ FROM tournaments), json_each('[1, 2]') AS deal,
                json_each('[{evelyn}, {fay}]') AS who;
            INSERT INTO tournament_places VALUES (1, {evelyn}, 10, 1, 0, 0, 1);
        """)
    async with open_hall(tmp_path) as hall:
        process = await Process(hall).restarted()
        for _ in range(100):
            if not process.live.closed:
                await hall.wait(20)
        marks = [(line.person.id, line.mark) for line in process.live.tournament.standings]
        assert marks == [(fay, None), (evelyn, Mark.ABSENT)]
        sql = "SELECT user_id FROM tournament_places WHERE is_champion ORDER BY tournament_id"
        assert [row[0] for row in await hall.store.database.read(sql)] == [evelyn, fay]
        await process.tournaments.close()


@pytest.mark.slow
async def test_an_abandoned_field_of_sixty_gives_no_title(hall):
    process = Process(hall)
    await process.enter(*(Person(n, f"P{n}") for n in range(1, MOST_PEOPLE + 1)), rounds=1)
    await process.live.start(1)
    for _ in range(100):
        if not process.live.closed:
            await hall.wait(20)
    places = await hall.store.database.read("SELECT mark, is_champion FROM tournament_places")
    assert process.live.closed is Closing.FINISHED
    assert list(map(tuple, places)) == [(Mark.ABSENT, False)] * MOST_PEOPLE
    await process.tournaments.close()
