"""Overwrites what is left in the file of names that have been erased.

SQLite overwrites a deleted row, but not the copies left behind when it moved between pages. So
names are kept in a few small tables, which are written onto clean pages after an erase.
"""

import asyncio
import secrets
import time
from collections.abc import Container
from functools import partial
from sqlite3 import Connection

from data.store.database import Database, rows

_OWED = "names_to_overwrite"
# Emptying `tournaments` empties `entrants` too, so they are rewritten together.
_HOLDING_NAMES = (("members",), ("table_names",), ("web_sessions",), ("tournaments", "entrants"))
# Rewriting holds up every move, so it gets this share of the time.
_SHARE_OF_TIME = 0.05


def note_erased(connection: Connection) -> None:
    """In the erase's own transaction, so that neither a crash nor a full disk loses the debt."""
    sql = "INSERT OR REPLACE INTO meta (key, value) VALUES (?, ?)"
    rows(connection, sql, _OWED, secrets.token_hex(8))


def is_owed(connection: Connection) -> bool:
    return bool(rows(connection, "SELECT 1 FROM meta WHERE key = ?", _OWED))


def note_overwritten(connection: Connection) -> None:
    rows(connection, "DELETE FROM meta WHERE key = ?", _OWED)


def rewrite_all(connection: Connection, among: Container[str]) -> None:
    """For a file that nobody is playing on, and that may be too old to have every table."""
    for tables in _HOLDING_NAMES:
        if tables[0] in among:
            _rewrite(connection, tables)


class NameOverwriter:
    """Erases that come close together share one pass."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = asyncio.Lock()
        self._rest_until = 0.0

    async def catch_up(self) -> None:
        """Does nothing unless someone has been erased since the last pass."""
        database = self._database
        async with self._lock:
            if await self._owed() is None:
                return
            await asyncio.sleep(max(self._rest_until - time.perf_counter(), 0))
            owed, seconds = await self._owed(), 0.0
            try:
                for tables in _HOLDING_NAMES:
                    seconds += await database.write(partial(_rewrite, tables=tables))
            finally:
                self._rest_until = time.perf_counter() + seconds / _SHARE_OF_TIME
                await database.empty_log()  # On a full disk, this also gives back the room taken.
            # An erase that came meanwhile has changed the value, and is still owed its pass.
            await database.execute("DELETE FROM meta WHERE key = ? AND value = ?", _OWED, owed)

    async def _owed(self) -> str | None:
        found = await self._database.read("SELECT value FROM meta WHERE key = ?", _OWED)
        return found[0][0] if found else None


def _rewrite(connection: Connection, tables: tuple[str, ...]) -> float:
    """Returns the CPU seconds that it took."""
    began = time.thread_time()
    for table in tables:
        rows(connection, f"CREATE TEMP TABLE kept_{table} AS SELECT * FROM {table}")
    for table in tables:
        rows(connection, f"DELETE FROM {table}")
        rows(connection, f"INSERT INTO {table} SELECT * FROM kept_{table}")
        rows(connection, f"DROP TABLE kept_{table}")
    return time.thread_time() - began
