import asyncio
import sqlite3
from contextlib import closing

import pytest

from data.store import Store, database
from data.store.database import rows
from landlord.basics.refusals import NotSaved


@pytest.fixture
async def store(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "_BUSY_SECONDS", 0.05)
    store = await Store.open(tmp_path / "games.db")
    yield store
    await store.close()


async def keys(store):
    return [key for (key,) in await store.database.read("SELECT key FROM meta ORDER BY key")]


async def test_a_job_that_raises_writes_nothing_and_spares_its_batch(store):
    def half_done(connection):
        rows(connection, "INSERT INTO meta VALUES ('b', '')")
        raise LookupError

    outcomes = await asyncio.gather(
        store.set_meta("a", ""),
        store.database.write(half_done),
        store.set_meta("d", ""),
        return_exceptions=True,
    )
    assert list(map(type, outcomes)) == [type(None), LookupError, type(None)]
    assert await keys(store) == ["a", "d"]
    assert not store.database.failing


async def test_a_locked_database_refuses_writes_but_not_reads_and_recovers(store, tmp_path):
    await store.set_meta("a", "")
    with closing(sqlite3.connect(tmp_path / "games.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(NotSaved, match="locked"):
            await store.set_meta("b", "")
        assert store.database.failing and await keys(store) == ["a"]
    await store.set_meta("c", "")
    assert not store.database.failing and await keys(store) == ["a", "c"]


async def test_the_check_sees_that_writes_work_again_with_nobody_playing(store, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(NotSaved):
            await store.set_meta("a", "")
        await store.database.check()
        assert store.database.failing
    await store.database.check()
    assert not store.database.failing


async def test_a_read_that_fails_is_unwell_until_that_read_works(store, monkeypatch):
    reader, sql = store.database._reader, "SELECT key FROM meta"
    fetch = reader.execute_fetchall

    async def fail_one(asked, values):
        if asked == sql:
            raise sqlite3.OperationalError("disk I/O error")
        return await fetch(asked, values)

    with monkeypatch.context() as patch:
        patch.setattr(reader, "execute_fetchall", fail_one)
        with pytest.raises(NotSaved):
            await store.database.read(sql)
        await store.set_meta("a", "")
        await store.database.check()
        assert not store.database.is_well
    await store.database.check()
    assert store.database.is_well


async def test_a_full_database_refuses_the_whole_batch_and_recovers(store):
    await store.database.execute("PRAGMA max_page_count = 1")
    small, large = store.set_meta("a", ""), store.set_meta("b", "x" * 100_000)
    outcomes = await asyncio.gather(small, large, return_exceptions=True)
    assert all(isinstance(outcome, NotSaved) and "full" in str(outcome) for outcome in outcomes)
    assert await keys(store) == []

    await store.database.execute("PRAGMA max_page_count = 100000")
    await store.set_meta("b", "x" * 100_000)
    assert await keys(store) == ["b"]


async def test_closing_finishes_what_was_asked_and_refuses_the_rest(store, tmp_path):
    writing = asyncio.create_task(store.set_meta("a", ""))
    await asyncio.sleep(0)
    await store.close()
    await writing
    for late in (store.set_meta("b", ""), store.get_meta("a")):
        with pytest.raises(NotSaved):
            await late
    with closing(sqlite3.connect(tmp_path / "games.db")) as database:
        assert database.execute("SELECT key FROM meta").fetchall() == [("a",)]


async def test_erases_that_come_together_share_their_rewrites(hall, monkeypatch):
    database, emptied = hall.store.database, []
    empty_log = database.empty_log
    monkeypatch.setattr(database, "empty_log", lambda: emptied.append(1) or empty_log())

    async def erase(user_id):
        await hall.store.privacy.erase(user_id)
        await hall.store.privacy.overwrite_erased()

    await asyncio.gather(*map(erase, range(1, 21)))
    assert len(emptied) in (1, 2)
