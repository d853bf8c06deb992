"""A look at a database of any release from outside the bot, which makes and changes nothing."""

import sqlite3
from contextlib import closing
from pathlib import Path

_BUSY_SECONDS = 1.0


def hands_between(path: Path, start: float, end: float) -> int:
    """Those that were scored. Raises `OSError` or `sqlite3.Error` if that cannot be read."""
    # SQLite would take an empty file for a new database, and delete its log.
    if not path.stat().st_size:
        return 0
    # With no log the file is whole by itself, and opening it in the usual way would make one.
    path = path.resolve()
    way = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    address = f"{path.as_uri()}?{way}"
    with closing(sqlite3.connect(address, timeout=_BUSY_SECONDS, uri=True)) as database:
        sql = "SELECT count(DISTINCT hand_id) FROM results WHERE ended_at >= ? AND ended_at < ?"
        return int(database.execute(sql, (start, end)).fetchone()[0])
