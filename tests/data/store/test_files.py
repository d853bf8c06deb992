import sqlite3
from contextlib import closing

import pytest

from data.store import StoreError
from data.store.files import check, migrations, prepare

STEPS = migrations()
NEXT_STEP = "ALTER TABLE meta ADD COLUMN note TEXT"


def query(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(sql).fetchall()


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "games.db"
    prepare(path, STEPS)
    query(path, "INSERT INTO meta VALUES ('kept', 'yes')")
    return path


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def rewrite(path, old, new):
    path.write_bytes(path.read_bytes().replace(old, new, 1))


def part_an_index_from_its_table(path):
    query(path, "INSERT INTO tables VALUES (1, 'channel:1', 1, NULL, '', '[]')")
    rewrite(path, b"channel:1", b"channel:2")


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: overwrite(path, 0, b"not a database!!"), "damaged"),
        (lambda path: overwrite(path, 4096, b"\xff" * 8192), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (lambda path: path.write_text("x"), "damaged"),
        (lambda path: rewrite(path, b"CREATE TABLE meta (", b"CREATE TABLE meta \xff"), "damaged"),
        (lambda path: rewrite(path, b"actor TEXT", b"actos TEXT"), "damaged"),
        (lambda path: query(path, "DROP TABLE actions"), "damaged"),
        (part_an_index_from_its_table, "damaged"),
        (lambda path: query(path, f"PRAGMA user_version = {len(STEPS) + 1}"), "newer version"),
        (lambda path: query(path, "PRAGMA application_id = 7"), "another program"),
        (lambda path: query(path, "PRAGMA user_version = -1"), "damaged"),
    ],
)
def test_a_database_that_cannot_be_trusted_is_refused_and_left_untouched(path, spoil, reason):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=reason):
        prepare(path, STEPS)
    assert path.read_bytes() == before


def test_an_emptied_database_that_still_has_its_log_is_not_taken_for_a_new_one(path):
    log = path.with_name(f"{path.name}-wal")
    path.write_bytes(b"")
    log.write_bytes(b"the last moves")
    with pytest.raises(StoreError, match="damaged"):
        prepare(path, STEPS)
    assert (path.read_bytes(), log.read_bytes()) == (b"", b"the last moves")


@pytest.mark.parametrize("look", [prepare, check])
@pytest.mark.parametrize("name", ["games.db", "link.db"])
def test_nor_is_one_that_is_gone_and_has_left_its_log(path, look, name):
    path.with_name("link.db").symlink_to(path)
    (log := path.with_name("games.db-wal")).write_bytes(b"the last moves")
    path.unlink()
    with pytest.raises(StoreError, match="its log"):
        look(path.with_name(name), STEPS)
    assert (path.exists(), log.read_bytes()) == (False, b"the last moves")


def test_a_locked_database_is_refused_at_start(path, monkeypatch):
    monkeypatch.setattr("data.store.files._PATIENCE_SECONDS", 0.01)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked"):
            prepare(path, STEPS)


def test_a_migration_takes_a_backup_first(path):
    prepare(path, STEPS)
    assert not list(path.parent.glob("backups/*"))
    prepare(path, [*STEPS, NEXT_STEP])
    (backup,) = path.parent.glob("backups/*")
    assert query(backup, "SELECT * FROM meta") == [("kept", "yes")]
    assert query(backup, "PRAGMA user_version") == [(len(STEPS),)]
    assert query(path, "SELECT * FROM meta") == [("kept", "yes", None)]


def test_a_migration_that_fails_half_way_changes_nothing(path):
    with pytest.raises(StoreError):
        prepare(path, [*STEPS, NEXT_STEP, "DROP TABLE no_such_table"])
    assert query(path, "SELECT * FROM meta") == [("kept", "yes")]
    assert query(path, "PRAGMA user_version") == [(len(STEPS),)]


def test_nothing_is_migrated_when_the_backup_cannot_be_written(path):
    path.with_name("backups").touch()
    with pytest.raises(StoreError):
        prepare(path, [*STEPS, NEXT_STEP])
    assert query(path, "PRAGMA user_version") == [(len(STEPS),)]
