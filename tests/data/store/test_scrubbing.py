"""An erase reaches the copies that were made before it."""

import asyncio
import os
import shutil
import sqlite3
import sys
from functools import partial

import pytest

from bot.backups import Backups
from bot.system_clock import SystemClock
from data.store import Store, back_up, copies, erasures, files, late_erasing, restoring, room
from landlord.basics.people import Person
from landlord.basics.refusals import NotSaved
from landlord.host.state.settings import TableSettings
from tests.support.backups import (
    ADALIND,
    BENEDICT,
    DAY,
    erase,
    from_release,
    has_trace_of,
    names_in,
    play_a_hand,
    query,
    spoil,
)
from tests.support.host import CAI, asking, open_hall
from tests.support.killing import killed_at_each_step
from tests.support.standin import eventually

needs_fork = pytest.mark.skipif(sys.platform == "win32", reason="needs fork")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "hall.db"


async def next_day(hall):
    hall.time += DAY
    backups = Backups(hall.store, hall)
    await backups.make_round()
    return backups.failure


async def note_erased(hall, *people):
    for person in people:
        await hall.store.database.write(partial(erasures.note, user_id=person.id))


def files_of(path):
    return [copy.path for copy in copies.of(path)]


async def test_it_reaches_every_copys_bytes_and_nobody_elses_rows(hall, path):
    await play_a_hand(hall, ADALIND, BENEDICT)
    await hall.table(ADALIND, BENEDICT)
    await hall.store.web_sessions.new_link(asking(ADALIND), "en", hall.time)
    for ending in ("v16.backup", "rescued-20260101-000000"):
        back_up(path, path.with_name(f"hall.db.{ending}"))
    await next_day(hall)
    before = {file: file.stat().st_mtime_ns for file in files_of(path)}
    assert len(before) == 3 and all(has_trace_of(ADALIND, file) for file in before)

    await erase(hall, ADALIND)
    assert await Backups(hall.store, hall).make_round()
    assert not has_trace_of(ADALIND, *before, erasures.list_of(path))
    assert {file: file.stat().st_mtime_ns for file in files_of(path)} == before
    for file in before:
        assert (names_in(file), file.stat().st_mode & 0o777) == ({"Benedict"}, 0o600)
        assert query(file, "SELECT count(*), count(user_id) FROM results") == [(3, 1)]
        assert query(file, "SELECT user_id FROM sitters") == [(BENEDICT.id,)]

    written = [file.stat().st_ctime_ns for file in before]
    await next_day(hall)
    assert [file.stat().st_ctime_ns for file in before] == written


@pytest.mark.parametrize("release", ["1-mid-hand", "6-open-games", "49f5089", "c2f14bd"])
async def test_a_copy_in_an_older_format_loses_its_people_and_keeps_its_format(path, release):
    from_release(f"{release}.sql", path)
    version, results = query(path, "PRAGMA user_version"), query(path, "SELECT id FROM results")
    async with open_hall(path.parent) as hall:
        (copy,) = files_of(path)
        games = [
            await hall.store.tables.load(id_) for (id_,) in query(path, "SELECT id FROM tables")
        ]
        named = {id_ for saved in games for id_ in saved.game.table.names if id_}
        first, *others = [Person(id_, str(id_)) for id_ in sorted(named)]
        await note_erased(hall, first)
        assert has_trace_of(first, copy) and await next_day(hall) is None
        assert not has_trace_of(first, copy) and query(copy, "PRAGMA user_version") == version
        assert query(copy, "SELECT id FROM results") == results
        spared = [s.game.table.id for s in games if first.id not in s.game.table.names]
        assert {id_ for (id_,) in query(copy, "SELECT id FROM tables")} == set(spared)

        await note_erased(hall, *others)
        assert await next_day(hall) is None
        assert not any(has_trace_of(person, copy) for person in others)


async def test_the_others_finish_their_tournament_after_a_restore(tmp_path, path):
    async with open_hall(tmp_path) as hall:
        for person in (ADALIND, BENEDICT, CAI):
            entered, _ = await hall.tournaments.open(asking(person), TableSettings(), 1)
        await entered.start(ADALIND.id)
        await Backups(hall.store, hall).make_round()
        await erase(hall, ADALIND)
        await Backups(hall.store, hall).make_round()
        await hall.tournaments.close()
    (copy,) = files_of(path)
    assert not has_trace_of(ADALIND, copy)
    await asyncio.to_thread(restoring.restore, copy, path, hall.time)
    async with open_hall(tmp_path) as hall:
        tables = await hall.host.resume(lambda _: True)
        await hall.tournaments.resume(lambda _: True)
        (entered,) = hall.tournaments.by_id.values()
        assert entered.tournament.people == (BENEDICT, CAI)
        await hall.wait(600)
        assert tables and await hall.count("tournament_scores")
        await hall.tournaments.close()


async def test_someone_who_came_back_keeps_their_newer_data(tmp_path, path):
    async with open_hall(tmp_path) as hall:
        await play_a_hand(hall, ADALIND, BENEDICT)
        await next_day(hall)
        await erase(hall, ADALIND)
        await play_a_hand(hall, ADALIND)
        hall.set_back = 30 * DAY  # No clock decides which copy is from before the erase.
        await next_day(hall)
    older, newer = files_of(path)
    for copy, hands in ((older, 0), (newer, 1)):
        await asyncio.to_thread(restoring.restore, copy, path, hall.time)
        await (await Store.open(path)).close()
        sql = "SELECT count(*) FROM results WHERE user_id = ?"
        assert query(copy, sql, ADALIND.id) == query(path, sql, ADALIND.id) == [(hands,)]


async def test_an_erase_that_fails_lists_nobody(hall, path, monkeypatch):
    await play_a_hand(hall, ADALIND)
    await next_day(hall)
    note = erasures.note

    def note_and_fail(*arguments):
        note(*arguments)
        raise sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr(erasures, "note", note_and_fail)
    with pytest.raises(NotSaved):
        await erase(hall, ADALIND)
    await next_day(hall)
    assert erasures.read(path) == [] and all(map(names_in, files_of(path)))


@pytest.mark.allow_errors
async def test_an_erase_that_cannot_be_listed_stands_and_is_listed_later(hall, path):
    await play_a_hand(hall, ADALIND)
    await next_day(hall)
    erasures.list_of(path).mkdir()
    await erase(hall, ADALIND)
    assert "Cannot" in await next_day(hall)
    erasures.list_of(path).rmdir()
    assert await next_day(hall) is None
    assert len(erasures.read(path)) == 1 and not has_trace_of(ADALIND, *files_of(path))


@pytest.mark.allow_errors
async def test_a_full_disk_stops_new_copies_but_not_the_erase(hall, path, monkeypatch):
    await play_a_hand(hall, ADALIND)
    await next_day(hall)
    await next_day(hall)
    await erase(hall, ADALIND)
    monkeypatch.setattr(room, "free_beside", lambda _: 1_000_000)
    assert "free disk space" in await next_day(hall)
    assert len(files_of(path)) == 2 and not has_trace_of(ADALIND, *files_of(path))


async def test_a_copy_that_is_too_damaged_to_erase_from_is_deleted(hall, path):
    await play_a_hand(hall, ADALIND)
    await next_day(hall)
    await next_day(hall)
    damaged, sound = files_of(path)
    spoil(damaged)
    set_aside = shutil.copy(damaged, copies.new_path(path, copies.damaged(0), hall.time))
    await next_day(hall)
    assert damaged.exists() and set_aside.exists()
    await erase(hall, ADALIND)
    assert await next_day(hall) is None
    assert files_of(path)[0] == sound and not has_trace_of(ADALIND, *files_of(path))


@pytest.mark.allow_errors
async def test_a_sound_copy_is_not_deleted_for_the_bots_own_fault(hall, path, monkeypatch):
    await play_a_hand(hall, ADALIND)
    await next_day(hall)
    await erase(hall, ADALIND)
    monkeypatch.setattr(late_erasing, "_erase", lambda connection, *_: connection.execute("oops"))
    assert "Cannot finish erasing" in await next_day(hall)
    assert len(files_of(path)) == 2


async def test_a_copy_that_is_put_in_place_by_hand_brings_nobody_back(tmp_path, path):
    async with open_hall(tmp_path) as hall:
        await play_a_hand(hall, ADALIND, BENEDICT)
        back_up(path, tmp_path / "mine.db")
        await erase(hall, ADALIND)
    shutil.copy(tmp_path / "mine.db", path)
    async with open_hall(tmp_path):
        assert names_in(path) == {"Benedict"}


async def test_an_erase_starts_a_round_and_those_during_it_share_the_next(hall, path):
    await play_a_hand(hall, ADALIND, BENEDICT, CAI)
    backups, rounds, may_go_on = Backups(hall.store, SystemClock()), [], asyncio.Event()
    await backups.make_round()
    make_round = backups.make_round

    async def held_round():
        rounds.append(await make_round())
        await may_go_on.wait()
        return True

    backups.make_round = held_round
    running = asyncio.create_task(backups.run())
    await eventually(lambda: rounds)
    await erase(hall, ADALIND)
    await erase(hall, BENEDICT)
    may_go_on.set()
    await eventually(lambda: len(rounds) == 2)
    assert names_in(*files_of(path)) == {"Cai"}
    await erase(hall, CAI)
    await eventually(lambda: len(rounds) == 3)
    running.cancel()
    await asyncio.wait([running])
    assert (rounds, names_in(*files_of(path))) == ([True] * 3, set())


@pytest.mark.allow_errors
async def test_an_erase_reaches_the_copies_while_the_list_cannot_grow(hall, path, monkeypatch):
    def fail(*_):
        raise OSError("No space left on device")

    await play_a_hand(hall, ADALIND)
    await next_day(hall)
    monkeypatch.setattr(erasures, "add", fail)
    await erase(hall, ADALIND)
    assert "Cannot add" in await next_day(hall) and not has_trace_of(ADALIND, *files_of(path))


async def test_a_list_that_is_lost_is_made_again(hall, path):
    await erase(hall, ADALIND)
    listed = erasures.read(path)
    erasures.list_of(path).unlink()
    await next_day(hall)
    assert erasures.read(path) == listed != []


@pytest.mark.parametrize("spoil_list", [os.remove, lambda file: file.write_text("torn")])
async def test_a_start_goes_by_the_copies_where_the_list_fails(tmp_path, path, spoil_list, caplog):
    async with open_hall(tmp_path) as hall:
        await play_a_hand(hall, ADALIND, BENEDICT)
        back_up(path, tmp_path / "mine.db")
        await erase(hall, ADALIND)
        await next_day(hall)
    shutil.copy(tmp_path / "mine.db", path)
    spoil_list(erasures.list_of(path))
    async with open_hall(tmp_path):
        assert names_in(path) == {"Benedict"} and "by 1 person, who is" in caplog.text


@pytest.mark.allow_errors
async def test_a_list_that_is_mended_in_play_fails_until_it_has_been_applied(tmp_path, path):
    async with open_hall(tmp_path) as hall:
        await play_a_hand(hall, ADALIND, BENEDICT)
        erasures.add(path, [erasures.Erasure("0" * 16, erasures.mark_of(CAI.id))])
        assert await next_day(hall) is None
        await play_a_hand(hall, CAI, channel=21)
        erasures.add(path, [erasures.Erasure("1" * 16, erasures.mark_of(ADALIND.id))])
        assert "restart the bot" in await next_day(hall)
    async with open_hall(tmp_path) as hall:
        assert await next_day(hall) is None and names_in(path) == {"Benedict", "Cai"}


async def test_a_damaged_database_is_kept_until_someone_erases_after_it(tmp_path, path):
    async with open_hall(tmp_path) as hall:
        await erase(hall, ADALIND)
        await next_day(hall)
    spoil(path)
    restored = await asyncio.to_thread(restoring.restore, *files_of(path), path, hall.time)
    os.utime(restored.kept, (0, 0))
    async with open_hall(tmp_path) as hall:
        erasures.list_of(path).touch()
        assert await next_day(hall) is None and restored.kept.exists()
        await erase(hall, BENEDICT)
        assert await next_day(hall) is None and not restored.kept.exists()


async def test_a_new_database_is_from_after_every_listed_erasure(tmp_path, path):
    async with open_hall(tmp_path) as hall:
        await erase(hall, ADALIND)
    path.unlink()
    async with open_hall(tmp_path) as hall:
        await play_a_hand(hall, ADALIND)
        await next_day(hall)
    assert names_in(*files_of(path)) == {"Adalind"}


@pytest.mark.slow
@needs_fork
async def test_a_kill_at_any_step_of_an_erase_does_not_lose_it(tmp_path):
    async with open_hall(tmp_path / "bot") as hall:
        await play_a_hand(hall, ADALIND, BENEDICT)
        back_up(tmp_path / "bot/hall.db", tmp_path / "bot/copy.db")
    left = await killed_at_each_step(tmp_path / "bot", "erase")
    assert not erasures.read(left[0] / "hall.db") and erasures.read(left[-1] / "hall.db")
    for folder in left:
        await asyncio.to_thread(restoring.restore, folder / "copy.db", folder / "hall.db", 0)
        assert names_in(folder / "hall.db") == {"Benedict"}
        assert len(erasures.read(folder / "hall.db")) == 1


@pytest.mark.slow
@needs_fork
async def test_after_a_kill_at_any_step_of_a_round_the_next_leaves_only_clean_copies(tmp_path):
    async with open_hall(tmp_path / "bot") as hall:
        await play_a_hand(hall, ADALIND, BENEDICT)
        await next_day(hall)
        await erase(hall, ADALIND)
    left = await killed_at_each_step(tmp_path / "bot", "round")
    assert any(list(folder.glob("backups/.*")) for folder in left)
    for folder in left:
        async with open_hall(folder) as hall:
            assert await next_day(hall) is None
        found = files_of(folder / "hall.db")
        assert sorted((folder / "backups").iterdir()) == sorted(found)
        assert not has_trace_of(ADALIND, *found)
        for file in found:
            assert files.check(file, files.migrations()) and names_in(file) == {"Benedict"}
