import sqlite3
from contextlib import closing

import pytest

from bot.commands.backup import backup
from bot.errors import OperatorError
from data.store import Store, files


@pytest.fixture
async def live(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DOUDIZHU_DB", "live.db")
    store = await Store.open(tmp_path / "live.db")
    yield store
    await store.close()


async def test_a_backup_of_an_open_database_holds_its_latest_writes(live, tmp_path):
    for note in ("first", "second"):
        await live.set_meta("note", note)
        backup(tmp_path / "copy.db")
    copy = await Store.open(tmp_path / "copy.db")
    found = await copy.get_meta("note")
    await copy.close()
    assert found == "second"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("live.db", "live database"),
        ("live.db-wal", "live database"),
        ("notes.txt", "not a backup"),
        (".", "is a folder"),
        ("missing/copy.db", "Cannot copy"),
    ],
)
async def test_a_wrong_target_is_refused_and_nothing_is_lost(live, tmp_path, name, reason):
    (tmp_path / "notes.txt").write_text("mine")
    await live.set_meta("note", "kept")
    with pytest.raises(OperatorError, match=reason):
        backup(tmp_path / name)
    assert ((tmp_path / "notes.txt").read_text(), await live.get_meta("note")) == ("mine", "kept")


async def test_another_programs_database_is_not_taken_for_an_old_backup(live, tmp_path):
    theirs = tmp_path / "theirs.db"
    with closing(sqlite3.connect(theirs)) as database:
        database.execute("CREATE TABLE precious (x)")
    before = theirs.read_bytes()
    with pytest.raises(OperatorError, match="not a backup"):
        backup(theirs)
    assert theirs.read_bytes() == before


async def test_another_bots_running_database_is_not_replaced(live, tmp_path):
    backup(tmp_path / "other.db")
    other = await Store.open(tmp_path / "other.db")
    try:
        await other.set_meta("note", "kept")
        with pytest.raises(OperatorError, match="in use"):
            backup(tmp_path / "other.db")
    finally:
        await other.close()


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda data: b"", id="emptied"),
        pytest.param(lambda data: data[:8192] + b"\xff" * 8192 + data[16384:], id="pages"),
        pytest.param(lambda data: data.replace(b"CREATE", b"CR\xffATE"), id="schema"),
    ],
)
async def test_a_damaged_database_never_replaces_a_good_backup(live, tmp_path, monkeypatch, spoil):
    copy = tmp_path / "copy.db"
    backup(copy)
    good = copy.read_bytes()
    (tmp_path / "damaged.db").write_bytes(spoil(good))
    monkeypatch.setenv("DOUDIZHU_DB", "damaged.db")
    with pytest.raises(OperatorError, match="Cannot copy"):
        backup(copy)
    assert copy.read_bytes() == good


def test_a_locked_database_is_not_waited_for_without_end(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DOUDIZHU_DB", "live.db")
    monkeypatch.setattr(files, "_PATIENCE_SECONDS", 0.01)
    files.prepare(tmp_path / "live.db", files.migrations())
    with closing(sqlite3.connect(tmp_path / "live.db")) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        with pytest.raises(OperatorError, match="locked"):
            backup(tmp_path / "copy.db")
    assert not [*tmp_path.glob("copy*"), *tmp_path.glob(".backup*")]


def test_a_missing_database_is_not_made(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DOUDIZHU_DB", "absent.db")
    with pytest.raises(OperatorError, match="DOUDIZHU_DB"):
        backup(tmp_path / "copy.db")
    assert list(tmp_path.iterdir()) == []
