"""The database as a file: checking it, migrating it and copying it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from importlib import resources
from pathlib import Path

from filelock import FileLock

APPLICATION_ID = int.from_bytes(b"DDZB", "big")
_PATIENCE_SECONDS = 10.0
_HEADER_BYTES = 100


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
            path.touch(0o600)
        elif not path.is_file() or not os.access(path, os.W_OK):
            raise _unwritable(path, "it is not a writable file")
        # Several processes may start together.
        with FileLock(path.with_name(f"{path.name}.migration.lock")):
            version = _inspect(path, len(steps))
            if 0 < version < len(steps):
                back_up(path, path.with_name(f"{path.name}.v{version}.backup"))
            _migrate(path, version, steps)
    except OSError as error:
        raise _unwritable(path, error.strerror or str(error)) from None
    except sqlite3.OperationalError as error:
        raise _unwritable(path, str(error)) from None
    except sqlite3.DatabaseError as error:
        raise _damaged(path, str(error)) from None


def back_up(source: Path, target: Path) -> None:
    """Copies one consistent state, and replaces `target` only once the copy is whole."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
        draft = Path(folder, target.name)
        draft.touch(0o600)
        try:
            with closing(_read_only(source)) as live, closing(sqlite3.connect(draft)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.Error as error:
            raise StoreError(f"Cannot copy {source} to {target}: {error}.") from None
        draft.replace(target)


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", _PATIENCE_SECONDS, uri=True)


def _inspect(path: Path, newest: int) -> int:
    # SQLite takes a very short file for an empty one, and would write over it.
    if 0 < path.stat().st_size < _HEADER_BYTES:
        raise _damaged(path, "it is too short")
    with closing(_read_only(path)) as database:
        (owner,) = database.execute("PRAGMA application_id").fetchone()
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > newest:
            raise StoreError(
                f"The database {path} was written by a newer version of the bot: upgrade the bot."
            )
        (objects,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if owner != APPLICATION_ID and (objects or version):
            raise StoreError(f"The database {path} is another program's: check DOUDIZHU_DB.")
        if version < 0 or (objects and not version):
            raise _damaged(path, "its version is lost")
        if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _damaged(path, "it fails SQLite's check")
        return int(version)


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
