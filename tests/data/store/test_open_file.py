"""A database that is deleted or replaced while the bot runs."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from data.store import Store, StoreError, back_up
from data.store.files import write_lock
from landlord.basics.refusals import NotSaved
from tests.support.standin import eventually

pytestmark = pytest.mark.allow_errors


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "games.db"


@pytest.fixture
async def store(path, tmp_path):
    store = await Store.open(path)
    await store.set_meta("old", "")
    back_up(path, tmp_path / "backup.db")
    await store.set_meta("new", "")
    yield store
    await store.close()


def keys_in(path):
    with closing(sqlite3.connect(path)) as database:
        return {key for (key,) in database.execute("SELECT key FROM meta")}


LOSSES = {
    "deleted": lambda path, backup: path.unlink(),
    "log deleted": lambda path, backup: path.with_name("games.db-wal").unlink(),
    "folder deleted": lambda path, backup: shutil.rmtree(path.parent),
    "replaced": lambda path, backup: backup.replace(path),
}


@pytest.mark.parametrize("loss", LOSSES)
async def test_the_loss_is_noticed_unasked_and_a_whole_copy_saved(
    store, path, loss, monkeypatch, caplog
):
    monkeypatch.setattr("data.store.database._WATCH_SECONDS", 0.01)
    watching = asyncio.create_task(store.database.watch())
    LOSSES[loss](path, path.parents[1] / "backup.db")
    await eventually(lambda: store.database.failing)
    with pytest.raises(NotSaved):
        await store.set_meta("later", "")
    watching.cancel()
    (copy,) = path.parent.glob("games.db.rescued-*")
    assert keys_in(copy) == {"old", "new"} and str(copy) in caplog.text


async def test_a_backup_copied_over_the_file_is_noticed(store, path, tmp_path):
    shutil.copyfile(tmp_path / "backup.db", path)
    with pytest.raises(NotSaved, match="deleted or replaced"):
        await store.set_meta("later", "")


async def test_an_older_plain_copy_put_over_the_file_is_noticed(store, path, tmp_path):
    await store.database.empty_log()
    await (await asyncio.create_subprocess_exec("cp", path, tmp_path / "copy.db")).wait()
    await store.set_meta("large", "x" * 20_000)
    await store.database.empty_log()
    await (await asyncio.create_subprocess_exec("cp", tmp_path / "copy.db", path)).wait()
    await store.database.check()
    assert store.database.failing


async def test_a_vacuum_that_shrinks_the_file_is_no_loss(store, path):
    await store.set_meta("large", "x" * 200_000)
    await store.database.empty_log()
    await store.set_meta("large", "")
    size = path.stat().st_size
    with closing(sqlite3.connect(path)) as operator:
        operator.execute("VACUUM")
    await store.database.empty_log()
    await store.set_meta("later", "")
    assert path.stat().st_size < size and not store.database.failing


async def test_a_file_that_took_its_place_is_not_spoiled_by_the_old_log(store, path, tmp_path):
    (tmp_path / "backup.db").replace(path)
    await store.database.check()
    await store.close()
    assert keys_in(path) == {"old"}


async def test_a_file_that_is_put_back_is_used_again(store, path, tmp_path):
    path.replace(tmp_path / "away.db")
    await store.database.check()
    assert store.database.failing
    (tmp_path / "away.db").replace(path)
    await store.database.check()
    assert not store.database.failing


async def test_a_restart_does_not_begin_afresh_beside_a_rescued_copy(store, path):
    path.unlink()
    await store.database.check()
    await store.close()
    with pytest.raises(StoreError, match="rescued"):
        await Store.open(path)
    assert not path.exists()


async def test_nothing_is_written_while_another_process_may_be_checkpointing(store, path):
    with write_lock(path, 1), pytest.raises(NotSaved):
        await store.set_meta("later", "")
    await store.set_meta("later", "")
