"""The database as a file: checking it, migrating it and copying it."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from importlib import resources
from pathlib import Path

from filelock import BaseFileLock, FileLock

APPLICATION_ID = int.from_bytes(b"DDZB", "big")
_PATIENCE_SECONDS = 10.0
_HEADER_BYTES = 100
_RESCUED = ".rescued-"
# The full check also compares each index with its table, which takes about 20 s a gigabyte.
_FULL_CHECK_BYTES = 128 << 20
_COLUMNS = """
    SELECT m.name, c.name FROM sqlite_master AS m, pragma_table_info(m.name) AS c
    WHERE m.type = 'table'
"""


class StoreError(Exception):
    """The database cannot be used. The message is one sentence for the operator."""


def migrations() -> list[str]:
    folder = resources.files(__package__) / "migrations"
    return [f.read_text("utf-8") for f in sorted(folder.iterdir(), key=lambda f: f.name)]


def prepare(path: Path, steps: list[str]) -> None:
    """Leaves a sound, writable, up-to-date database at `path`, or raises and changes nothing."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Private from the start, since it holds the cards of hands in play.
        if not path.exists():
            _refuse_if_rescued(path)
            path.touch(0o600)
        elif not path.is_file() or not os.access(path, os.W_OK):
            raise _unwritable(path, "it is not a writable file")
        elif _is_emptied(path):
            raise _damaged(path, "it is empty, but its log is not")
        # Several processes may start together.
        with FileLock(path.with_name(f"{path.name}.migration.lock")):
            version = _inspect(path, steps)
            if 0 < version < len(steps):
                back_up(path, path.with_name(f"{path.name}.v{version}.backup"))
            with write_lock(path, _PATIENCE_SECONDS):
                _migrate(path, version, steps)
    except OSError as error:
        raise _unwritable(path, error.strerror or str(error)) from None
    except sqlite3.OperationalError as error:
        raise _unwritable(path, str(error)) from None
    except sqlite3.DatabaseError as error:
        raise _damaged(path, str(error)) from None
    except UnicodeDecodeError:  # SQLite's own complaint quotes the damaged bytes.
        raise _damaged(path, "its schema is unreadable") from None


def write_lock(path: Path, patience: float) -> BaseFileLock:
    """Held for each write, with the checkpoint that may follow it.

    Before SQLite 3.51.3, one process writing while another checkpoints can corrupt the file.
    """
    return FileLock(f"{path.resolve()}.write.lock", timeout=patience, thread_local=False)


def back_up(source: Path, target: Path) -> None:
    """Copies one consistent state, and replaces `target` only with a whole and sound copy."""
    with _copying(source, target), closing(_read_only(source)) as live:
        _copy(live, target)


def rescue(live: sqlite3.Connection, path: Path) -> Path:
    """Copies a database that is open, but no longer at `path`, to a new file beside it."""
    target = path.with_name(f"{path.name}{_RESCUED}{datetime.now(UTC):%Y%m%d-%H%M%S}")
    target.parent.mkdir(parents=True, exist_ok=True)
    with _copying(path, target):
        _copy(live, target)
    return target


def _copy(live: sqlite3.Connection, target: Path) -> None:
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
        draft = Path(folder, target.name)
        draft.touch(0o600)
        with closing(sqlite3.connect(draft)) as copy:
            live.backup(copy, progress=_give_up_if_locked)
            copy.execute("PRAGMA journal_mode = DELETE")
            if copy.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
                raise sqlite3.DatabaseError("it is empty, or another program's")
            if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it is damaged")
        draft.replace(target)


@contextmanager
def _copying(source: Path, target: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StoreError(f"Cannot copy {source} to {target}: {error}.") from None
    except UnicodeDecodeError:
        raise StoreError(f"Cannot copy {source} to {target}: it is damaged.") from None


def _refuse_if_rescued(path: Path) -> None:
    """A supervisor restarts a bot that fails its health check, and it must not start empty."""
    copies = [f for f in path.parent.iterdir() if f.name.startswith(path.name + _RESCUED)]
    if copies:
        raise StoreError(
            f"The database {path} is gone, but {max(copies)} was saved from it: delete any -wal "
            "and -shm files and put that copy in its place, or move it away to start afresh."
        )


def _give_up_if_locked(status: int, _left: int, _pages: int) -> None:
    """SQLite has waited its time by now, and Python would go on retrying for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("another program has it locked")


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", _PATIENCE_SECONDS, uri=True)


def _is_emptied(path: Path) -> bool:
    """SQLite would take it for a new database, and delete the log."""
    log = path.with_name(f"{path.name}-wal")
    return not path.stat().st_size and log.is_file() and log.stat().st_size > 0


def _inspect(path: Path, steps: list[str]) -> int:
    # SQLite takes a very short file for an empty one, and would write over it.
    if 0 < path.stat().st_size < _HEADER_BYTES:
        raise _damaged(path, "it is too short")
    with closing(_read_only(path)) as database:
        (owner,) = database.execute("PRAGMA application_id").fetchone()
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > len(steps):
            raise StoreError(
                f"The database {path} was written by a newer version of the bot: upgrade the bot."
            )
        (objects,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if owner != APPLICATION_ID and (objects or version):
            raise StoreError(f"The database {path} is another program's: check DOUDIZHU_DB.")
        if version < 0 or (objects and not version):
            raise _damaged(path, "its version is lost")
        check = "integrity_check" if path.stat().st_size < _FULL_CHECK_BYTES else "quick_check"
        database.text_factory = bytes
        if database.execute(f"PRAGMA {check}(1)").fetchone() != (b"ok",):
            raise _damaged(path, "it fails SQLite's check")
        if not _columns_made_by(steps[:version]) <= set(database.execute(_COLUMNS)):
            raise _damaged(path, "a table or a column is missing")
        return int(version)


def _columns_made_by(steps: list[str]) -> set[tuple[bytes, bytes]]:
    with closing(sqlite3.connect(":memory:")) as model:
        model.text_factory = bytes
        model.executescript(";".join(steps))
        return set(model.execute(_COLUMNS))


def _migrate(path: Path, version: int, steps: list[str]) -> None:
    with closing(sqlite3.connect(path, _PATIENCE_SECONDS, isolation_level=None)) as database:
        database.execute("PRAGMA journal_mode = WAL")
        # With no step to run this is still a write, which proves that writing works.
        database.executescript(
            f"BEGIN IMMEDIATE; {';'.join(steps[version:])};"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(steps)}; COMMIT;"
        )


def _unwritable(path: Path, reason: str) -> StoreError:
    return StoreError(f"Cannot write the database {path} ({reason}): check DOUDIZHU_DB.")


def _damaged(path: Path, reason: str) -> StoreError:
    return StoreError(f"The database {path} is damaged ({reason}): restore a backup.")
