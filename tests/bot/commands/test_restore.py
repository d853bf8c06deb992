# ruff: noqa: ASYNC240
import asyncio
import errno
import os
import shutil
import sqlite3
import sys
from contextlib import closing, nullcontext
from pathlib import Path

import pytest

from bot.backups import Backups
from bot.commands.restore import restore
from bot.errors import OperatorError
from bot.process_lock import hold_shards
from bot.settings import load_settings
from data.store import Store, back_up, copies, erasures, files, restoring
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
from tests.support.process import doudizhu, outcome

LATEST = "SELECT value FROM meta WHERE key = 'latest'"
COPY = Path("copy.db")


@pytest.fixture
async def path(tmp_path, monkeypatch, seeded_deals):
    """A stopped bot's database. Its copies have two people in a hand, and Cai has played since."""
    path = tmp_path / "bot/hall.db"
    async with open_hall(path.parent) as hall:
        await play_a_hand(hall, ADALIND, BENEDICT)
        await hall.move(await hall.table(ADALIND, BENEDICT))
        await Backups(hall.store, hall).make_round()
        back_up(path, path.with_name("copy.db"))
        await play_a_hand(hall, CAI, channel=21)
    # Only the main thread may handle signals.
    monkeypatch.setattr("bot.commands.restore.ending_tidily", nullcontext)
    monkeypatch.chdir(path.parent)
    monkeypatch.setenv("DOUDIZHU_DB", str(path))
    return path


async def restored(file):
    await asyncio.to_thread(restore, Path(file))


async def erased(path, person):
    async with open_hall(path.parent) as hall:
        await hall.host.resume(lambda _: True)
        await erase(hall, person)


def cut_off(path):
    """Leaves a write in the log alone, as a kill does."""
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript("PRAGMA journal_mode = WAL; INSERT INTO meta VALUES ('latest', 'y')")
        left = {file: file.read_bytes() for file in (path, Path(f"{path}-wal"))}
    for file, content in left.items():
        file.write_bytes(content)


def contents(folder):
    found = (file for file in folder.rglob("*") if file.is_file() and "lock" not in str(file))
    return {file: file.read_bytes() for file in found}


def kept(path):
    return copies.of(path)[-1].path


async def test_it_says_what_it_restored_and_play_goes_on_without_the_erased(path, capsys):
    await erased(path, ADALIND)
    daily = kept(path)
    before = daily.read_bytes()
    await restored(daily.name)
    assert capsys.readouterr().out.splitlines() == [
        f"Restored {daily}, made 2026-01-01 00:00 UTC, to {path}.",
        "It holds 1 hand, 1 player and 1 open table.",
        "Applied 1 erasure made since.",
        f"The database that it replaced is now {kept(path)}",
        "That file expires as the backups do: move it elsewhere to keep it.",
    ]
    assert daily.read_bytes() == before and not has_trace_of(ADALIND, path)
    assert names_in(kept(path)) == {"Benedict", "Cai"}
    assert {file.stat().st_mode & 0o777 for file in (path, kept(path))} == {0o600}
    async with open_hall(path.parent) as hall:
        (live,) = await hall.host.resume(lambda _: True)
        assert live.table.people == (BENEDICT,) and await hall.finish(live)


async def test_an_older_format_is_upgraded_and_brings_nobody_back(path):
    await erased(path, ADALIND)
    old = from_release("6-open-games.sql", Path("old.db"))
    before = old.read_bytes()
    await restored(old)
    assert old.read_bytes() == before and not has_trace_of(ADALIND, path)
    async with open_hall(path.parent) as hall:
        (public,) = await hall.store.tables.naming(BENEDICT.id)
        assert await hall.finish(await hall.host.get(public.game.table.id))


async def test_the_logs_of_both_files_count(path):
    cut_off(path)
    await restored(COPY)
    assert (query(path, LATEST), query(kept(path), LATEST)) == ([], [("y",)])
    assert len(list(path.with_name("backups").iterdir())) == 2

    cut_off(COPY)
    before = COPY.read_bytes(), Path("copy.db-wal").read_bytes()
    await restored(COPY)
    assert (COPY.read_bytes(), Path("copy.db-wal").read_bytes()) == before
    assert query(path, LATEST) == [("y",)] and not Path("copy.db-shm").exists()


async def test_a_restore_can_be_undone(path, capsys):
    await erased(path, ADALIND)
    await restored(COPY)
    assert "Cai" not in names_in(path)
    await restored(kept(path))
    assert "Cai" in names_in(path) and "needed no erasures" in capsys.readouterr().out


@pytest.mark.parametrize(
    "damage",
    [spoil, lambda path: path.write_bytes(b""), lambda path: path.write_text("x" * 999)],
    ids=["spoilt", "emptied", "overwritten"],
)
async def test_a_damaged_database_is_kept_as_it_was_with_its_log(path, damage):
    cut_off(path)
    with path.with_name("hall.db-wal").open("r+b") as log:
        log.write(b"torn")
    damage(path)
    before = path.read_bytes(), Path(f"{path}-wal").read_bytes()
    await restored(COPY)
    assert (kept(path).read_bytes(), Path(f"{kept(path)}-wal").read_bytes()) == before
    assert files.check(path, files.migrations()) and names_in(path) == {"Adalind", "Benedict"}


async def test_a_database_that_has_lost_a_table_can_be_replaced(path):
    query(path, "DROP TABLE results")
    await restored(COPY)
    assert kept(path).name.endswith(".damaged-0") and "Cai" not in names_in(path)


async def test_a_rescued_copy_takes_a_missing_databases_place(path, capsys):
    rescued = COPY.rename("hall.db.rescued-20260101-000000")
    path.unlink()
    await restored(rescued)
    assert "no database to keep" in capsys.readouterr().out
    await (await Store.open(path)).close()
    assert names_in(path) == {"Adalind", "Benedict"}


async def test_on_a_new_machine_it_says_that_there_is_no_list(path, monkeypatch, capsys):
    monkeypatch.setenv("DOUDIZHU_DB", "new/place/games.db")
    await restored(COPY)
    assert "none is on record" in capsys.readouterr().out
    assert names_in("new/place/games.db") == {"Adalind", "Benedict"}


@pytest.mark.parametrize(
    "left", ["hall.db", "hall.db.erasures", "backups", "usb/hall.db.erasures", "usb/backups"]
)
async def test_any_one_record_of_an_erasure_keeps_the_person_out(path, tmp_path, monkeypatch, left):
    (new := tmp_path / "new/usb/backups").mkdir(parents=True)
    file = shutil.copy(kept(path), new) if left == "usb/backups" else shutil.copy(COPY, new.parent)
    await erased(path, ADALIND)
    async with open_hall(path.parent) as hall:
        hall.time += DAY
        await Backups(hall.store, hall).make_round()
    if left == "usb/backups":
        shutil.copy(kept(path), new)
    else:
        Path(Path(left).name).rename(tmp_path / "new" / left)
    monkeypatch.setenv("DOUDIZHU_DB", str(database := tmp_path / "new/hall.db"))
    await restored(file)
    assert not has_trace_of(ADALIND, database) and len(erasures.read(database)) == 1


async def test_the_list_of_another_database_beside_the_copy_erases_nobody(path):
    Path("other.db").touch()
    erasures.add(Path("other.db"), [erasures.Erasure("0" * 16, erasures.mark_of(ADALIND.id))])
    await restored(COPY)
    assert "Adalind" in names_in(path)


@pytest.mark.parametrize("is_the_same_ending", [True, False])
async def test_an_erase_that_was_never_listed_is_found(path, capsys, is_the_same_ending):
    path.unlink()
    old, _ = (from_release("49f5089.sql", file) for file in (Path("old.db"), path))
    people = "SELECT DISTINCT user_id FROM results WHERE user_id NOT NULL ORDER BY 1"
    (first,), *others = query(old, people)
    sql = "UPDATE results SET user_id = NULL, ended_at = ended_at + ? WHERE user_id = ?"
    query(path, sql, not is_the_same_ending, first)
    await restored(old)
    assert query(path, people) == (others if is_the_same_ending else [(first,), *others])
    assert bool(query(path, "SELECT 1 FROM members WHERE user_id = ?", first)) != is_the_same_ending
    assert "kept no record of erasures" in capsys.readouterr().out


async def test_from_a_folder_without_the_settings_it_makes_no_second_database(path, monkeypatch):
    monkeypatch.chdir("backups")
    monkeypatch.delenv("DOUDIZHU_DB")
    default = path.parent / "default/doudizhu.db"
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: default.parent)
    with pytest.raises(OperatorError, match=r"is a backup of .*hall\.db, .*`\.env`"):
        await restored(name := kept(path).name)
    assert not default.parent.exists()
    monkeypatch.setenv("DOUDIZHU_DB", str(default))
    await restored(name)
    assert names_in(default) == {"Adalind", "Benedict"}


async def test_a_copy_that_was_rescued_beside_a_link_is_found_by_its_name(path, monkeypatch):
    Path("links").mkdir()
    (link := Path("links/link.db")).symlink_to(path)
    rescued = COPY.rename("links/link.db.rescued-20260101-000000")
    monkeypatch.setenv("DOUDIZHU_DB", str(link))
    await restored(rescued.name)
    assert link.is_symlink() and "Cai" not in names_in(path)


async def test_a_full_disk_is_not_blamed_on_the_copy(path, tmp_path, monkeypatch):
    def fill(source, target):
        raise OSError(errno.ENOSPC, "No space left on device", source, None, target)

    monkeypatch.setattr(shutil, "copyfile", fill)
    with pytest.raises(OperatorError, match=f"the disk that holds {path.parent} is full"):
        await restored(COPY.rename(tmp_path / "elsewhere.db"))


async def test_what_it_keeps_expires_and_so_do_the_copies_from_before(path):
    await restored(from_release("1-database.sql", Path("old.db")))
    async with open_hall(path.parent) as hall:
        for _ in range(7):
            hall.time += DAY
            await Backups(hall.store, hall).make_round()
    assert [copy.number for copy in copies.of(path)] == [*range(3, 10)]


async def test_no_web_session_comes_back_and_the_commands_are_sent_again(path):
    store = await Store.open(COPY)
    session = await store.web_sessions.redeem(
        await store.web_sessions.new_link(asking(CAI), "en", 0), 0
    )
    await store.set_meta("synced_commands", "old")
    assert await store.web_sessions.find(session, 0)
    await store.close()
    await restored(COPY)
    store = await Store.open(path)
    found = await store.web_sessions.find(session, 0), await store.get_meta("synced_commands")
    await store.close()
    assert found == (None, None)


async def test_a_wrong_file_is_refused_and_nothing_changes(path):
    cut_off(path)
    spoil(shutil.copy(COPY, Path("spoilt.db")))
    Path("short.db").write_bytes(COPY.read_bytes()[:50_000])
    Path("notes.txt").write_text("mine " * 99)
    Path("empty.db").touch()
    Path("link.db").symlink_to(path)
    query("foreign.db", "CREATE TABLE precious (x)")
    query(shutil.copy(COPY, "newer.db"), "PRAGMA user_version = 999")
    query(shutil.copy(COPY, "lacking.db"), "DROP TABLE ratings")
    reasons = {
        "is damaged": ("spoilt.db", "short.db", "notes.txt", "lacking.db"),
        "not a copy of this bot's": ("empty.db", "foreign.db"),
        "newer version": ("newer.db",),
        "live database": ("hall.db", "hall.db-wal", "link.db"),
        "not a file. The newest backup is .*daily": ("backups", "."),
        "no file missing.db": ("missing.db",),
    }
    before = contents(path.parent)
    for reason, names in reasons.items():
        for name in names:
            with pytest.raises(OperatorError, match=reason):
                await restored(name)
            assert contents(path.parent) == before, name


def no_folder_for_backups(path):
    shutil.rmtree("backups")
    Path("backups").touch()


def anothers_database(path):
    path.unlink()
    query(path, "CREATE TABLE precious (x)")


def link_to_nowhere(path):
    shutil.rmtree("backups")
    Path("backups").symlink_to("unmounted")


@pytest.mark.parametrize(
    ("trouble", "reason"),
    [
        (lambda path: erasures.list_of(path).write_text("torn"), "Line 1 of .* is damaged"),
        (no_folder_for_backups, "backups, as it is not a folder"),
        (link_to_nowhere, "backups, as it is a link to unmounted, which is missing"),
        (anothers_database, "another program's"),
    ],
)
async def test_it_changes_nothing_where_it_cannot_do_everything(path, trouble, reason):
    trouble(path)
    before = contents(path.parent)
    with pytest.raises(OperatorError, match=reason):
        await restored(COPY)
    assert contents(path.parent) == before


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="needs root")
async def test_root_may_not_leave_the_bots_user_a_file_that_it_cannot_open(path):
    os.chown(path, 10001, 10001)
    with pytest.raises(OperatorError, match="the bot's user"):
        await restored(COPY)


async def test_it_exits_with_1_while_a_bot_runs_and_asks_nothing(path):
    async def run():
        async with doudizhu("restore", COPY, cwd=path.parent) as process:
            return await outcome(process)

    with hold_shards(load_settings()):
        assert await run() == (1, f"The bot is running on {path}: stop it first.\n")
    assert "Cai" in names_in(path)
    assert (await run())[0] == 0 and "Cai" not in names_in(path)


async def test_it_is_refused_while_another_program_has_the_database_open(path, monkeypatch):
    monkeypatch.setattr(restoring, "_PATIENCE_SECONDS", 0.01)
    with closing(sqlite3.connect(path)) as other:
        other.execute("SELECT * FROM meta").fetchall()
        with pytest.raises(OperatorError, match="Another program has"):
            await restored(COPY)
    assert "Cai" in names_in(path) and len(copies.of(path)) == 1


async def test_a_bot_that_starts_meanwhile_is_held_off(path, monkeypatch):
    keep, tried = restoring._keep, []

    def start_a_bot_and_keep(*arguments):
        with pytest.raises(OperatorError), hold_shards(load_settings()):
            pass
        tried.append(True)
        return keep(*arguments)

    monkeypatch.setattr(restoring, "_keep", start_a_bot_and_keep)
    await restored(COPY)
    assert tried


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
async def test_a_kill_at_any_step_leaves_the_old_database_or_the_new(path):
    await erased(path, ADALIND)
    cut_off(path)
    states = []
    for folder in await killed_at_each_step(path.parent, "restore"):
        left = folder / "hall.db"
        await (await Store.open(left)).close()
        is_old = "Cai" in names_in(left)
        states.append(is_old)
        assert query(left if is_old else kept(left), LATEST) == [("y",)]
        assert "Adalind" not in names_in(left) and not list(folder.glob(".backup-*/*"))
    assert states[0] and not states[-1]
