"""The time zone that each server's days follow."""

from collections.abc import Callable, Sequence
from sqlite3 import Connection
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter

from data.store.database import Database, rows
from landlord.basics.days import Calendar, Era

_ERAS = TypeAdapter(tuple[Era, ...])
_SELECT = "SELECT eras FROM servers WHERE id = ?"
_STORE = "INSERT INTO servers (id, eras) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET eras = ?2"
_ANY_PLAY = """
    SELECT 1 FROM hands WHERE guild_id = ?1
    UNION ALL SELECT 1 FROM daily_deals WHERE guild_id = ?1
    UNION ALL SELECT 1 FROM puzzle_attempts WHERE guild_id = ?1 AND solved_on IS NOT NULL
    LIMIT 1
"""


class ZoneStore:
    """A place that has chosen no zone follows UTC."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._listeners: list[Callable[[int], None]] = []

    def listen(self, listener: Callable[[int], None]) -> None:
        """It is given the server's id once its new zone is stored, and must return at once."""
        self._listeners.append(listener)

    async def of(self, guild_id: int) -> ZoneInfo:
        """For times of day. Which day it is must be asked of `calendar`."""
        return (await self.calendar(guild_id)).zone

    async def calendar(self, guild_id: int) -> Calendar:
        return await read_calendar(self._database, guild_id)

    async def change(self, guild_id: int, zone: ZoneInfo, now: float) -> None:
        def write(connection: Connection) -> None:
            before = calendar_in(connection, guild_id)
            has_play = rows(connection, _ANY_PLAY, guild_id)
            after = before.moved_to(zone, now) if has_play else before.moved_at_once_to(zone, now)
            rows(connection, _STORE, guild_id, _ERAS.dump_json(after.eras).decode())

        await self._database.write(write)
        for listener in self._listeners:
            listener(guild_id)


async def read_calendar(database: Database, guild_id: int) -> Calendar:
    """Read afresh each time, since a private game may be in any process."""
    return _calendar(await database.read(_SELECT, guild_id))


def calendar_in(connection: Connection, guild_id: int) -> Calendar:
    """As it stands within a transaction."""
    return _calendar(rows(connection, _SELECT, guild_id))


def _calendar(found: Sequence[Any]) -> Calendar:
    return Calendar(_ERAS.validate_json(found[0][0])) if found else Calendar()
