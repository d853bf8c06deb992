"""The daily copies, on a clock that moves only when told."""

import asyncio
import os
import shutil
import sqlite3
import stat
import threading
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace

import pytest

from bot.backups import Backups
from data.store import Store, back_up, copies, files, pacing, restoring, room
from landlord.basics.clock import day_of
from tests.support.backups import DAY, from_release, query, spoil
from tests.support.host import NEW_YEAR_2026

HOUR = 3600
MB = 1_000_000


class Calendar:
    """Sleeping takes no time, until the moment at which the bot is to be stopped."""

    def __init__(self):
        self.time, self.slept = NEW_YEAR_2026 + 9 * HOUR, []

    def now(self):
        return self.time

    async def sleep(self, seconds):
        self.slept.append(seconds)
        if self.time + seconds > self.stop_at:
            self.time = self.stop_at
            raise asyncio.CancelledError
        self.time += seconds

    async def run(self, backups, seconds):
        self.stop_at = self.time + seconds
        with suppress(asyncio.CancelledError):
            await backups.run()


@pytest.fixture
def clock():
    return Calendar()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
def bot(path, clock):
    @asynccontextmanager
    async def started(database=path):
        store = await Store.open(database)
        try:
            yield Backups(store, clock), store
        finally:
            await store.close()

    return started


@pytest.fixture
def disk(monkeypatch):
    usage = SimpleNamespace(total=1000 * MB, free=1000 * MB)
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: usage)
    return usage


def in_folder(path):
    return sorted(file.name for file in (path.parent / "backups").iterdir())


def days_of(path):
    return [day_of(copy.made_at)[5:] for copy in copies.dailies(path)]


async def days_pass(clock, backups, days):
    for _ in range(days):
        clock.time += DAY
        await backups.make_round()


async def test_a_month_with_restarts_leaves_the_last_seven(bot, clock, path, caplog, monkeypatch):
    monkeypatch.setattr("bot.backups.ROUND_SECONDS", 6 * HOUR)
    caplog.set_level("INFO")
    for _ in range(10):
        async with bot() as (backups, _):
            await clock.run(backups, 3 * DAY + HOUR)
    assert days_of(path) == [f"01-{day}" for day in range(25, 32)]
    assert (len(in_folder(path)), caplog.text.count("Backed up")) == (7, 31)
    assert (day_of(backups.last_at), backups.failure) == ("2026-01-31", None)


async def test_the_first_is_made_at_the_start_and_is_private_and_whole(bot, clock, path):
    async with bot() as (backups, store):
        await store.set_meta("note", "latest")
        await clock.run(backups, 1)
    (copy,) = copies.of(path)
    assert in_folder(path) == ["games.db.2026-01-01-090000.1.daily"]
    assert query(copy.path, "SELECT value FROM meta WHERE key = 'note'") == [("latest",)]
    modes = [stat.S_IMODE(each.stat().st_mode) for each in (copy.path, copy.path.parent)]
    assert modes == [0o600, 0o700]


async def test_a_crash_loop_makes_no_more(bot, clock, path):
    for _ in range(8):
        async with bot() as (backups, _):
            await clock.run(backups, 10)
    assert (len(in_folder(path)), backups.last_at) == (1, NEW_YEAR_2026 + 9 * HOUR)


async def test_several_processes_make_one_between_them(bot, path):
    async with bot() as (first, _), bot() as (second, _):
        await asyncio.gather(first.make_round(), second.make_round())
        assert (first.failure, second.failure) == (None, None)
        assert await first.make_round() and await second.make_round()
    assert len(in_folder(path)) == 1 and first.last_at == second.last_at


async def test_other_databases_copies_and_the_operators_files_stay(bot, clock, path):
    others = [path.with_name(name) for name in ("games", "games.db.2", "games.sqlite")]
    for other in others:
        async with bot(other) as (backups, _):
            await backups.make_round()
    own = ["games.db", "games.db.2020-01-01", f"{path.name}.2020-01-01-000000.1.daily.keep", "a"]
    for name in own:
        back_up(others[0], path.parent / "backups" / name)
    before = set(in_folder(path))
    async with bot() as (backups, _):
        await days_pass(clock, backups, 9)
    assert before < set(in_folder(path)) and len(in_folder(path)) == len(before) + 7


@pytest.mark.parametrize("jump", [400 * DAY, -400 * DAY])
async def test_a_clock_that_jumps_to_and_fro_costs_one_copy(bot, clock, path, jump):
    async with bot() as (backups, _):
        await days_pass(clock, backups, 7)
        good = set(in_folder(path))
        for step in (jump, -jump) * 4:
            clock.time += step
            assert await backups.make_round()
        assert len(good & set(in_folder(path))) == 6
        await days_pass(clock, backups, 7)
    assert days_of(path) == [f"01-{day:02}" for day in range(9, 16)]


@pytest.mark.allow_errors
@pytest.mark.parametrize("loss", ["damaged", "replaced"])
async def test_a_database_that_is_lost_in_play_pushes_no_copy_out(bot, clock, path, loss):
    async with bot() as (backups, store):
        await days_pass(clock, backups, 7)
        good = in_folder(path)
        await store.database.empty_log()
        if loss == "damaged":
            spoil(path)
        else:
            files.prepare(path.with_name("other.db"), files.migrations())
            path.with_name("other.db").replace(path)
        await days_pass(clock, backups, 8)
    assert in_folder(path) == good and "Cannot back up" in backups.failure


async def test_a_bot_that_starts_afresh_leaves_the_lost_databases_copies(bot, clock, path, caplog):
    async with bot() as (backups, _):
        await days_pass(clock, backups, 3)
    good = set(in_folder(path))
    path.unlink()
    async with bot() as (backups, _):
        await days_pass(clock, backups, 9)
    assert good < set(in_folder(path)) and len(in_folder(path)) == 3 + 7
    assert caplog.text.count("doudizhu restore") == 1


async def test_another_databases_copies_that_are_brought_in_stay(bot, clock, path, tmp_path):
    elsewhere = tmp_path / "old machine" / path.name
    async with bot(elsewhere) as (backups, _):
        await days_pass(clock, backups, 9)
    async with bot() as (backups, _):
        await days_pass(clock, backups, 1)
        shutil.copytree(copies.folder_of(elsewhere), copies.folder_of(path), dirs_exist_ok=True)
        await days_pass(clock, backups, 9)
    assert set(in_folder(elsewhere)) < set(in_folder(path)) and len(in_folder(path)) == 7 + 7


@pytest.mark.parametrize("then_restored", [False, True])
async def test_old_copies_that_are_put_back_get_a_week(bot, clock, path, caplog, then_restored):
    caplog.set_level("INFO")
    async with bot() as (backups, _):
        await days_pass(clock, backups, 1)
        (first,) = copies.of(path)
        content = first.path.read_bytes()
        await days_pass(clock, backups, 8)
    assert f"Deleted {first.path}, which has expired." in caplog.text
    first.path.write_bytes(content)
    put_back = [first.path, from_release("49f5089.sql", path.with_name("games.db.v6.backup"))]
    if then_restored:
        await asyncio.to_thread(restoring.restore, first.path, path, clock.time)
    for day in range(7):
        assert all(file.exists() for file in put_back)
        async with bot() as (backups, _):
            await days_pass(clock, backups, 1)
        assert len(copies.dailies(path)) == (8 if day < 6 else 7)
    assert len(copies.of(path)) == 7 and f"Deleted {put_back[1]}" in caplog.text


@pytest.mark.parametrize("is_lost", [False, True])
async def test_seven_dailies_remain_on_each_day_after_a_restore(bot, clock, path, is_lost):
    async with bot() as (backups, _):
        await days_pass(clock, backups, 9)
    if is_lost:
        path.unlink()
    await asyncio.to_thread(restoring.restore, copies.of(path)[0].path, path, clock.time)
    async with bot() as (backups, _):
        for _ in range(7):
            await days_pass(clock, backups, 1)
            assert len(copies.dailies(path)) == 7
    assert len(in_folder(path)) == 7


async def test_what_two_restores_in_a_row_have_kept_expires_too(bot, clock, path):
    async with bot() as (backups, _):
        await days_pass(clock, backups, 2)
    for _ in range(2):
        await asyncio.to_thread(restoring.restore, copies.of(path)[0].path, path, clock.time)
    async with bot() as (backups, _):
        await days_pass(clock, backups, 8)
    assert len(in_folder(path)) == 7


async def test_copies_that_are_taken_away_and_put_back_push_no_newer_one_out(bot, clock, path):
    async with bot() as (backups, _):
        await days_pass(clock, backups, 9)
        away = copies.folder_of(path).rename(path.with_name("away"))
        await days_pass(clock, backups, 2)
        shutil.copytree(away, copies.folder_of(path), dirs_exist_ok=True)
        await days_pass(clock, backups, 1)
    assert days_of(path) == [f"01-{day:02}" for day in range(4, 14)]


async def test_a_copy_whose_date_is_changed_keeps_its_turn(bot, path):
    for day in range(1, 10):
        async with bot() as (backups, _):
            await backups.make_round()
        made = copies.of(path)[-1].path
        made.rename(made.with_name(made.name.replace("2026-01-01", f"2025-12-0{day}")))
    assert days_of(path) == [f"12-0{day}" for day in range(3, 10)]


async def test_a_start_with_no_database_names_the_newest_copy_not_a_stale_rescue(bot, clock, path):
    rescued = path.with_name("games.db.rescued-20260101-000000")
    async with bot() as (backups, _):
        back_up(path, rescued)
        os.utime(rescued, (NEW_YEAR_2026, NEW_YEAR_2026))
        await backups.make_round()
    path.unlink()
    with pytest.raises(files.StoreError, match=r"gone, but .*\.1\.daily was saved"):
        await Store.open(path)


async def test_copies_from_upgrades_and_rescues_expire_too(bot, clock, path):
    files.prepare(path, files.migrations()[:3])
    strays = [path.with_name(f"games.db.{end}") for end in ("v2.backup", "rescued-20260101-000000")]
    for stray in strays:
        back_up(path, stray)
        os.utime(stray, (NEW_YEAR_2026, NEW_YEAR_2026))
    async with bot() as (backups, _):
        await days_pass(clock, backups, 6)
        assert len(in_folder(path)) == 7 and all(stray.exists() for stray in strays)
        await days_pass(clock, backups, 1)
    assert [copy.kind for copy in copies.of(path)] == ["daily"] * 7 and len(in_folder(path)) == 7


async def test_expiry_leaves_the_operators_link_to_a_copy_whole(bot, clock, path, monkeypatch):
    monkeypatch.setattr(pacing, "_FREED_AT_ONCE", 50_000)
    async with bot() as (backups, _):
        await backups.make_round()
        (first,) = copies.of(path)
        path.with_name("mine.db").hardlink_to(first.path)
        before = first.path.read_bytes()
        await days_pass(clock, backups, 8)
    assert path.with_name("mine.db").read_bytes() == before and len(in_folder(path)) == 7


async def test_a_removed_servers_data_goes_with_the_last_copy_from_before(bot, clock, path):
    async with bot() as (backups, store):
        sql = "INSERT INTO members (user_id, guild_id, name) VALUES (1, 5, 'Adalind')"
        await store.database.execute(sql)
        await store.removals.note(5, clock.time - 31 * DAY)
        await backups.make_round()
        assert await store.removals.sweep(lambda _: False, clock.time) == [5]
        named = []
        for days in (6, 1):
            await days_pass(clock, backups, days)
            named.append(sum(b"Adalind" in copy.path.read_bytes() for copy in copies.of(path)))
    assert named == [1, 0]


@pytest.mark.allow_errors
async def test_it_leaves_room_for_play_says_so_and_tries_again(bot, clock, path, disk, caplog):
    async with bot() as (backups, _):
        disk.free = 99 * MB
        await clock.run(backups, 4 * HOUR)
        assert "needs 101 MB of free disk space, and has 99 MB" in backups.failure
        assert backups.failure in caplog.text and (in_folder(path), backups.last_at) == ([], None)
        assert clock.slept[:8] == [60, 120, 240, 480, 960, 1920, HOUR, HOUR]
        disk.free = 101 * MB
        await clock.run(backups, 1)
    assert (len(in_folder(path)), backups.failure) == (1, None)


async def test_a_disk_with_room_for_just_seven_still_gets_todays(bot, clock, path, monkeypatch):
    async with bot() as (backups, _):
        await days_pass(clock, backups, 7)
        size = copies.of(path)[0].path.stat().st_size
        total = 7.5 * size + room.for_play(size)
        monkeypatch.setattr(room, "free_beside", lambda _: total - size * len(copies.of(path)))
        await days_pass(clock, backups, 2)
    assert days_of(path) == [f"01-{day:02}" for day in range(4, 11)]


async def make_large(store):
    await store.database.execute(
        "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 60000)"
        " INSERT INTO meta SELECT i, hex(zeroblob(50)) FROM n"
    )


@pytest.mark.allow_errors
async def test_it_gives_up_if_the_disk_fills_meanwhile(bot, path, monkeypatch):
    async with bot() as (backups, store):
        await make_large(store)
        is_begun = lambda draft: draft.stat().st_size > pacing.FLUSH_BYTES  # noqa: E731
        monkeypatch.setattr(room, "free_beside", lambda draft: MB if is_begun(draft) else 999 * MB)
        await backups.make_round()
    assert "free disk space" in backups.failure and in_folder(path) == []


@pytest.mark.allow_errors
async def test_a_file_in_the_folders_place_is_named(bot, path):
    path.with_name("backups").write_text("mine")
    async with bot() as (backups, _):
        await backups.make_round()
    assert backups.failure.endswith("backups: it is not a folder.")


async def test_moves_are_stored_in_mid_copy_and_a_stop_ends_it(bot, path, monkeypatch):
    in_mid_copy, told_to_stop, stop = threading.Event(), threading.Event(), pacing.Pace.stop

    def hold(draft):
        if draft.stat().st_size:
            in_mid_copy.set()
            told_to_stop.wait()
        return 999 * MB

    monkeypatch.setattr(room, "free_beside", hold)
    monkeypatch.setattr(pacing.Pace, "stop", lambda pace: (stop(pace), told_to_stop.set()))
    checked = []
    monkeypatch.setattr(files, "require_sound", checked.append)
    async with bot() as (backups, store):
        await make_large(store)
        running = asyncio.create_task(backups.run())
        await asyncio.to_thread(in_mid_copy.wait)
        await store.set_meta("move", "made")
        running.cancel()
        await asyncio.wait([running])
    assert (in_folder(path), checked, backups.failure) == ([], [], None)


@pytest.mark.allow_errors
async def test_a_fault_of_any_kind_does_not_end_the_backups(bot, clock, path, monkeypatch):
    async with bot() as (backups, _):
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", None)
            await clock.run(backups, 1)
        assert "TypeError" in backups.failure
        await clock.run(backups, 1)
    assert (len(in_folder(path)), backups.failure) == (1, None)
