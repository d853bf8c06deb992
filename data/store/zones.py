"""The time zone that each server's days follow."""

from collections.abc import Callable
from zoneinfo import ZoneInfo

from data.store.database import Database


class ZoneStore:
    """A place that has chosen no zone follows UTC."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._listeners: list[Callable[[int], None]] = []

    def listen(self, listener: Callable[[int], None]) -> None:
        """It is given the server's id once its new zone is stored, and must return at once."""
        self._listeners.append(listener)

    async def of(self, guild_id: int) -> ZoneInfo:
        found = await self._database.read("SELECT zone FROM servers WHERE id = ?", guild_id)
        return ZoneInfo(found[0][0] if found else "UTC")

    async def change(self, guild_id: int, zone: ZoneInfo, now: float) -> None:
        sql = "INSERT INTO servers (id, zone) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET zone = ?2"
        await self._database.execute(sql, guild_id, zone.key)
        for listener in self._listeners:
            listener(guild_id)
