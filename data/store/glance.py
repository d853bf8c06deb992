"""A look at a database of any release from outside the bot, which makes and changes nothing."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

_BUSY_SECONDS = 1.0


def hands_between(path: Path, start: float, end: float) -> int:
    """Those that were scored. Raises as `in_database` does."""
    sql = "SELECT count(DISTINCT hand_id) FROM results WHERE ended_at >= ? AND ended_at < ?"
    return sum(hands for (hands,) in in_database(path, sql, start, end))


def in_database(path: Path, sql: str, *values: object) -> list[Any]:
    """Raises `OSError`, `sqlite3.Error` or `UnicodeDecodeError` if it cannot be read."""
    # SQLite would take an empty file for a new database, and delete its log.
    if not path.stat().st_size:
        return []
    # With no log the file is whole by itself, and opening it in the usual way would make one.
    has_log = Path(f"{path.resolve()}-wal").exists()
    return _rows(path, "mode=ro" if has_log else "immutable=1", sql, *values)


def in_copy(path: Path, sql: str) -> list[Any]:
    """No rows if it cannot be read."""
    try:
        return _rows(path, "mode=ro&immutable=1", sql)
    except (sqlite3.Error, UnicodeDecodeError):
        return []


def _rows(path: Path, way: str, sql: str, *values: object) -> list[Any]:
    address = f"{path.resolve().as_uri()}?{way}"
    with closing(sqlite3.connect(address, timeout=_BUSY_SECONDS, uri=True)) as database:
        return database.execute(sql, values).fetchall()
