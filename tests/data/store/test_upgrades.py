"""Who may upgrade the database, what that needs, and what an interrupted copy leaves."""

import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from data.store import StoreError, copies, drafts, files, pacing, room
from data.store.files import back_up, check, migrations, prepare
from tests.support.process import ROOT

STEPS = migrations()
MB = 1_000_000
# `doudizhu backup`, which gets a signal once it has written part of the copy.
INTERRUPTED = """
import os, sys
from bot.cli import app
from data.store import files
files._give_up_if_locked = lambda *_: os.kill(os.getpid(), int(sys.argv[1]))
app(["backup", sys.argv[2]])
"""


def query(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(sql).fetchall()


def version_of(path):
    return query(path, "PRAGMA user_version")[0][0]


def hidden_in(folder):
    return [file.name for file in folder.glob(".*")]


@pytest.fixture
def old(tmp_path):
    """Of the first release, and 2 MB."""
    path = tmp_path / "games.db"
    prepare(path, STEPS[:1])
    query(path, f"INSERT INTO meta VALUES ('ballast', hex(zeroblob({MB})))")
    return path


@pytest.fixture
def disk(monkeypatch):
    usage = SimpleNamespace(total=100 * MB, free=100 * MB)
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: usage)
    return usage


def test_checking_makes_and_changes_nothing(old, tmp_path):
    before = old.read_bytes()
    assert (check(old, STEPS), old.read_bytes()) == (1, before)
    assert check(tmp_path / "new" / "games.db", STEPS) == 0
    assert not [*copies.of(old), *tmp_path.glob("new")]
    with pytest.raises(StoreError, match="DOUDIZHU_DB"):
        check(old / "games.db", STEPS)


def test_an_idle_connection_holds_the_upgrade_off_until_it_closes(old, monkeypatch):
    monkeypatch.setattr(files, "_PATIENCE_SECONDS", 0.01)
    with closing(sqlite3.connect(old)) as older_bot:
        older_bot.execute("SELECT count(*) FROM hands").fetchall()
        with pytest.raises(StoreError, match="another process is using it"):
            prepare(old, STEPS)
        assert version_of(old) == 1
    prepare(old, STEPS)
    assert version_of(old) == len(STEPS)


def test_nobody_gets_in_between_the_backup_and_the_migration(old, monkeypatch):
    migrate = files.migrate

    def intrude_and_migrate(*arguments):
        other = closing(sqlite3.connect(old, timeout=0))
        with other as intruder, pytest.raises(sqlite3.OperationalError, match="locked"):
            intruder.execute("SELECT count(*) FROM hands")
        migrate(*arguments)

    monkeypatch.setattr(files, "migrate", intrude_and_migrate)
    prepare(old, STEPS)
    assert version_of(old) == len(STEPS)


@pytest.mark.parametrize("name", ["games.db", "new.db"])
def test_bots_that_start_together_all_get_the_new_format(old, name):
    def start(_):
        prepare(old.with_name(name), STEPS)
        running = sqlite3.connect(old.with_name(name), check_same_thread=False)
        return running, running.execute("PRAGMA user_version").fetchone()

    with ThreadPoolExecutor(4) as threads:
        started = list(threads.map(start, range(4)))
    for running, version in started:
        running.close()
        assert version == (len(STEPS),)


@pytest.mark.parametrize("look", [prepare, check])
def test_an_upgrade_that_lacks_disk_says_how_much_it_needs(old, disk, look):
    disk.free = 3 * MB
    with pytest.raises(StoreError, match="needs 8 MB of free disk space, and has 3 MB") as refusal:
        look(old, STEPS)
    assert "DOUDIZHU_DB" not in str(refusal.value)
    assert (version_of(old), copies.of(old)) == (1, [])
    disk.free += int(re.search(r"free (\d+) MB more", str(refusal.value))[1]) * MB
    prepare(old, STEPS)
    assert version_of(old) == len(STEPS)


@pytest.mark.parametrize("look", [prepare, check])
def test_a_disk_of_backups_too_small_for_the_upgrades_copy_is_named(old, monkeypatch, look):
    folder = copies.make_folder(old)
    monkeypatch.setattr(room, "free_beside", lambda file: MB if file.parent == folder else 99 * MB)
    with pytest.raises(StoreError, match=r"backups before its upgrade, as it needs 3 MB"):
        look(old, STEPS)


def test_a_backup_frees_the_one_that_it_replaces_in_pieces(old, tmp_path, monkeypatch):
    monkeypatch.setattr(pacing, "_FREED_AT_ONCE", MB // 2)
    back_up(old, copy := tmp_path / "copy.db")
    with copy.open("rb") as replaced:
        back_up(old, copy)
        assert os.fstat(replaced.fileno()).st_size <= MB // 2
    assert copy.stat().st_size > 2 * MB


def test_an_upgrade_that_fails_at_every_start_leaves_one_copy(old):
    for _ in range(3):
        with pytest.raises(StoreError):
            prepare(old, [*STEPS[:1], "not SQL"])
    assert [copy.kind for copy in copies.of(old)] == ["upgrade-from-v1"]


def test_what_an_interrupted_upgrade_left_is_not_counted_against_the_next(old, disk):
    copies.make_folder(old)
    back_up(old, copies.new_path(old, copies.before_upgrade(1), 0))
    old.with_name("games.db-wal").write_bytes(bytes(2 * MB))
    disk.free = 6 * MB
    prepare(old, STEPS)
    assert version_of(old) == len(STEPS)


def test_a_disk_that_fills_during_the_upgrade_is_not_blamed_on_the_setting(old):
    fills = ["PRAGMA max_page_count = 1", f"INSERT INTO meta VALUES ('more', zeroblob({MB}))"]
    with pytest.raises(StoreError, match=r"disk is full.*as it was.*\d MB"):
        prepare(old, [*STEPS, *fills])
    assert version_of(old) == 1


def test_a_disk_too_full_to_read_the_database_is_named(old, disk, monkeypatch):
    def fail(_path):
        raise sqlite3.OperationalError("disk I/O error")

    disk.free = 0
    monkeypatch.setattr(files, "_read_only", fail)
    with pytest.raises(StoreError, match="is full: free 1 MB to start, or 8 MB"):
        prepare(old, STEPS)


@pytest.mark.parametrize("look", [prepare, check])
def test_an_old_sqlite_is_named_before_anything_is_made(tmp_path, monkeypatch, look):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(StoreError, match=r"SQLite 3\.34\.1.*needs 3\.35"):
        look(tmp_path / "games.db", STEPS)
    assert not list(tmp_path.iterdir())


def interrupt_a_backup(source, number):
    command = [sys.executable, "-c", INTERRUPTED, str(int(number)), "copy.db"]
    settings = {"DOUDIZHU_DB": str(source), "PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, cwd=source.parent, env=settings, capture_output=True)
    assert done.returncode != 0 and not done.stderr.count(b"Traceback")
    assert not source.with_name("copy.db").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
class TestAnInterruptedBackup:
    def test_that_is_asked_to_stop_leaves_nothing(self, old):
        interrupt_a_backup(old, signal.SIGTERM)
        assert not hidden_in(old.parent)

    @pytest.mark.parametrize(
        "later",
        [lambda old: back_up(old, old.with_name("other.db")), lambda old: prepare(old, STEPS[:1])],
        ids=["backup", "start"],
    )
    def test_that_is_killed_is_cleared_by_the_next(self, old, later):
        interrupt_a_backup(old, signal.SIGKILL)
        assert hidden_in(old.parent)
        later(old)
        assert not hidden_in(old.parent)


def test_a_drafts_folder_that_was_left_empty_is_cleared_in_time(old, tmp_path):
    for name in (".backup-long_ago", ".backup-just_now"):
        (tmp_path / name).mkdir()
    os.utime(tmp_path / ".backup-long_ago", (0, 0))
    drafts.clear_abandoned(beside=old)
    assert hidden_in(tmp_path) == [".backup-just_now"]


def test_a_copy_in_progress_and_the_operators_own_folders_are_not_cleared(old, tmp_path):
    own, torn = tmp_path / ".backup-20260101", tmp_path / ".backup-k3j_x9ab"
    for folder, names in ((own, ["games.db", "games.db-wal"]), (torn, ["a.db", "a.db-journal"])):
        folder.mkdir(0o700)
        for name in names:
            (folder / name).touch()
    with drafts.draft_of(tmp_path / "slow.db") as draft:
        draft.write_text("whole")
        back_up(old, tmp_path / "quick.db")
    assert (tmp_path / "slow.db").read_text() == "whole"
    assert (hidden_in(tmp_path), len(list(own.iterdir()))) == ([own.name], 2)
