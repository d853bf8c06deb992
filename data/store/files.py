"""The database as a file: checking it, migrating it and copying it."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from importlib import resources
from pathlib import Path

from filelock import BaseFileLock, FileLock

from data.store import copies, drafts, room
from data.store.pacing import FLUSH_BYTES, Pace

APPLICATION_ID = int.from_bytes(b"DDZB", "big")
_PATIENCE_SECONDS = 10.0
_HEADER_BYTES = 100
_RESCUED = f".{copies.RESCUED}-"
_PAGE_BYTES = 4096
_LOCKED = "another program has it locked"
# The full check also compares each index with its table, which takes about 20 s a gigabyte.
_FULL_CHECK_BYTES = 128 << 20
COLUMNS = """
    SELECT m.name, c.name FROM sqlite_master AS m, pragma_table_info(m.name) AS c
    WHERE m.type = 'table'
"""


class StoreError(Exception):
    """The database cannot be used. The message is one sentence for the operator."""


def migrations() -> list[str]:
    folder = resources.files(__package__) / "migrations"
    return [f.read_text("utf-8") for f in sorted(folder.iterdir(), key=lambda f: f.name)]


def prepare(path: Path, steps: list[str]) -> None:
    """Leaves a sound, writable, up-to-date database at `path`, or raises and changes nothing.

    It is for a bot that is starting. Anything else calls `check`.
    """
    _require_sqlite()
    with opening(path):
        _refuse_if_unwritable(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        drafts.clear_abandoned(beside=path)
        # Several processes may start together.
        with _migration_lock(path):
            # Private from the start, since it holds the cards of hands in play.
            if not path.exists():
                _refuse_if_lost(path)
                path.touch(0o600)
            version = _inspect(path, steps)
            if 0 < version < len(steps):
                _upgrade(path, version, steps)
            else:
                with write_lock(path, _PATIENCE_SECONDS), closing(_connect(path)) as database:
                    migrate(database, version, steps)


def check(path: Path, steps: list[str]) -> int:
    """The database's version, or 0 if there is none yet. Nothing is made or migrated.

    Raises what `prepare` would, except that other processes may be using the database.
    """
    _require_sqlite()
    with opening(path):
        _refuse_if_unwritable(path)
        if not path.exists():
            _refuse_if_lost(path)
            nearest = next(folder for folder in path.absolute().parents if folder.exists())
            tempfile.TemporaryFile(dir=nearest).close()
            return 0
        with _migration_lock(path):
            version = _inspect(path, steps)
            with closing(_connect(path)) as database:
                database.executescript("BEGIN IMMEDIATE; ROLLBACK")
            if 0 < version < len(steps):
                _require_room_to_upgrade(path, version)
            return version


def write_lock(path: Path, patience: float) -> BaseFileLock:
    """Held for each write, with the checkpoint that may follow it.

    Before SQLite 3.51.3, one process writing while another checkpoints can corrupt the file.
    """
    return FileLock(f"{path.resolve()}.write.lock", timeout=patience, thread_local=False)


def back_up(source: Path, target: Path) -> None:
    """Copies one consistent state, and replaces `target` only with a whole and sound copy."""
    with _copying(source, target), Pace().freeing(target), closing(_read_only(source)) as live:
        # Without a transaction, each move would make the copy begin again.
        live.execute("BEGIN").execute("SELECT count(*) FROM sqlite_master").fetchall()
        _copy(live, target)


def rescue(live: sqlite3.Connection, path: Path) -> Path:
    """Copies a database that is open, but no longer at `path`, to a new file beside it."""
    target = path.with_name(f"{path.name}{_RESCUED}{datetime.now(UTC):%Y%m%d-%H%M%S}")
    target.parent.mkdir(parents=True, exist_ok=True)
    with _copying(path, target):
        _copy(live, target)
    return target


def _copy(live: sqlite3.Connection, target: Path) -> None:
    drafts.clear_abandoned(beside=target)
    with (
        drafts.draft_of(target) as draft,
        draft.open("r+b") as written,
        closing(sqlite3.connect(draft)) as copy,
    ):

        def flush(status: int, _left: int, _pages: int) -> None:
            _give_up_if_locked(status)
            os.fsync(written.fileno())

        live.backup(copy, pages=FLUSH_BYTES // _PAGE_BYTES, progress=flush)
        copy.execute("PRAGMA journal_mode = DELETE")
        require_sound(copy)


def require_sound(copy: sqlite3.Connection) -> None:
    if copy.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise sqlite3.DatabaseError("it is empty, or another program's")
    if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it is damaged")


def is_damage(error: Exception) -> bool:
    """As against a full disk or a lock. SQLite's complaint may quote bytes that are not text."""
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError) or (
        getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR
    )


@contextmanager
def _copying(source: Path, target: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        is_locked = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        reason = _LOCKED if is_locked else error
        raise StoreError(f"Cannot copy {source} to {target}: {reason}.") from None
    except UnicodeDecodeError:
        raise StoreError(f"Cannot copy {source} to {target}: it is damaged.") from None


def _refuse_if_unwritable(path: Path) -> None:
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise unwritable(path, "it is not a writable file")


def _refuse_if_lost(path: Path) -> None:
    """A supervisor restarts a bot that fails its health check, and it must not start empty."""
    found = copies.to_restore(path)
    if rescued := [copy.path for copy in found if copy.kind == copies.RESCUED]:
        raise StoreError(
            f"The database {path} is gone, but {found[-1].path} was saved from it: run "
            f"`doudizhu restore` on that copy, or move {rescued[-1]} away to start afresh."
        )
    if _is_emptied(path):
        raise _damaged(path, "it is gone, but its log is not")


def _give_up_if_locked(status: int) -> None:
    """SQLite has waited its time by now, and Python would go on retrying for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError(_LOCKED)


def _migration_lock(path: Path) -> BaseFileLock:
    return FileLock(f"{path.resolve()}.migration.lock")


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_PATIENCE_SECONDS, isolation_level=None)


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(
        f"{path.resolve().as_uri()}?mode=ro", timeout=_PATIENCE_SECONDS, uri=True
    )


def _is_emptied(path: Path) -> bool:
    """SQLite would take it for a new database, and delete the log."""
    return not _size(path) and _size(Path(f"{path.resolve()}-wal")) > 0


def _inspect(path: Path, steps: list[str]) -> int:
    if _is_emptied(path):
        raise _damaged(path, "it is empty, but its log is not")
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
        pragma = "integrity_check" if path.stat().st_size < _FULL_CHECK_BYTES else "quick_check"
        database.text_factory = bytes
        if database.execute(f"PRAGMA {pragma}(1)").fetchone() != (b"ok",):
            raise _damaged(path, "it fails SQLite's check")
        if not has_every_column(database, steps[:version]):
            raise _damaged(path, "a table or a column is missing")
        return int(version)


def has_every_column(database: sqlite3.Connection, steps: list[str]) -> bool:
    with closing(sqlite3.connect(":memory:")) as model:
        model.text_factory = database.text_factory
        model.executescript(";".join(steps))
        return set(model.execute(COLUMNS)) <= set(database.execute(COLUMNS))


def _upgrade(path: Path, version: int, steps: list[str]) -> None:
    with closing(_connect(path)) as database:
        if not have_alone(database):
            raise StoreError(
                f"The database {path} needs an upgrade, but another process is using it: stop "
                "every older bot, and anything else that has it open, then start this one again."
            )
        # An attempt that was cut off leaves its pages in the log, taking up room.
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        needed = _require_room_to_upgrade(path, version)
        earlier = _earlier_attempt(path, version)
        with _upgrading(path, _size(path), to=copies.folder_of(path)):
            copies.make_folder(path)
            _copy(database, copies.new_path(path, copies.before_upgrade(version), time.time()))
            if earlier:
                earlier.delete()
        with _upgrading(path, needed, to=path.resolve().parent):
            migrate(database, version, steps)


@contextmanager
def _upgrading(path: Path, needed: int, to: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        raise StoreError(
            f"Cannot upgrade the database {path} ({error}), so it is as it was: "
            f"see that the bot can write {room.megabytes(needed)} to {to}, and start it again."
        ) from None


def require_folder(path: Path) -> None:
    """That `backups/` can take a copy, if it is there."""
    try:
        copies.check_folder(path)
    except OSError as error:
        raise StoreError(
            f"No copy of the database can be kept in {copies.folder_of(path)}, as "
            f"{error.strerror}: mend that, or move it away."
        ) from None


def have_alone(database: sqlite3.Connection) -> bool:
    """Keeps everyone else out until the connection closes. False if another has it open.

    In WAL mode even an idle connection holds a shared lock, so this notices a bot of any version.
    """
    try:
        database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


def _require_room_to_upgrade(path: Path, version: int) -> int:
    """Returns how many bytes the upgrade may take."""
    size = _size(path)
    # An earlier attempt's backup is replaced, which gives its room back.
    earlier = _earlier_attempt(path, version)
    reused = min(size, _size(earlier.path)) if earlier else 0
    needed, free = room.to_upgrade(size) - reused, room.free_beside(path.resolve())
    if free < needed:
        raise StoreError(f"Cannot upgrade the database {path}, as {room.shortage(needed, free)}.")
    require_folder(path)
    folder = copies.folder_of(path)  # It may be on a disk of its own.
    if folder.is_dir() and (free := room.free_beside(folder / path.name)) < size:
        raise StoreError(
            f"Cannot copy the database to {folder} before its upgrade, as "
            f"{room.shortage(size, free)}."
        )
    return needed


def _earlier_attempt(path: Path, version: int) -> copies.Copy | None:
    """Its copy is replaced, so that an upgrade that fails again and again cannot fill the disk."""
    newest = max(copies.of(path), default=None)
    return newest if newest and newest.kind == copies.before_upgrade(version) else None


def _size(file: Path) -> int:
    return file.stat().st_size if file.is_file() else 0


def migrate(database: sqlite3.Connection, version: int, steps: list[str]) -> None:
    database.execute("PRAGMA journal_mode = WAL")
    # Not every SQLite has it on, and rows that a step rewrites would then outlive an Erase.
    database.execute("PRAGMA secure_delete = ON")
    # With no step to run this is still a write, which proves that writing works.
    database.executescript(
        f"BEGIN IMMEDIATE; {';'.join(steps[version:])};"
        f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(steps)}; COMMIT;"
    )


def _require_sqlite() -> None:
    """The migrations use DROP COLUMN, and the queries RETURNING."""
    if sqlite3.sqlite_version_info < (3, 35):
        raise StoreError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs 3.35 or newer: "
            "upgrade the system's SQLite, or install a Python that brings its own."
        )


@contextmanager
def opening(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise unwritable(path, error.strerror or str(error)) from None
    except sqlite3.OperationalError as error:
        raise unwritable(path, str(error)) from None
    except sqlite3.DatabaseError as error:
        raise _damaged(path, str(error)) from None
    except UnicodeDecodeError:  # SQLite's own complaint quotes the damaged bytes.
        raise _damaged(path, "its schema is unreadable") from None


def unwritable(path: Path, reason: str) -> StoreError:
    """A full disk fails in many ways, even a read, so the disk itself is asked."""
    with suppress(OSError):
        if os.access(path.parent, os.W_OK) and room.is_full_beside(path):
            return StoreError(
                f"The disk that holds the database {path} is full: free "
                f"{room.megabytes(room.TO_OPEN)} to start, or "
                f"{room.megabytes(room.to_upgrade(_size(path)))} if this start upgrades the bot."
            )
    return StoreError(f"Cannot write the database {path} ({reason}): check DOUDIZHU_DB.")


def _damaged(path: Path, reason: str) -> StoreError:
    return StoreError(
        f"The database {path} is damaged ({reason}): restore a backup with `doudizhu restore`."
    )
