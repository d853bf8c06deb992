"""The channel that each server has made the game's home."""

from collections.abc import Callable
from typing import NamedTuple

from data.store.database import Database


class Home(NamedTuple):
    """A channel, and the standing message that was last posted there."""

    channel_id: int
    message_id: int


class HomeStore:
    """A server has one home at most."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._listeners: list[Callable[[int], None]] = []

    def listen(self, listener: Callable[[int], None]) -> None:
        """It is given the server's id once a change is stored, and must return at once."""
        self._listeners.append(listener)

    async def of(self, guild_id: int) -> Home | None:
        sql = (
            "SELECT home_channel_id, coalesce(home_message_id, 0) FROM servers"
            " WHERE id = ? AND home_channel_id NOT NULL"
        )
        found = await self._database.read(sql, guild_id)
        return Home(*found[0]) if found else None

    async def channel_of(self, guild_id: int) -> int | None:
        home = await self.of(guild_id)
        return home.channel_id if home else None

    async def change(self, guild_id: int, home: Home | None) -> None:
        sql = (
            "INSERT INTO servers (id, home_channel_id, home_message_id) VALUES (?1, ?2, ?3)"
            " ON CONFLICT DO UPDATE SET home_channel_id = ?2, home_message_id = ?3"
        )
        await self._database.execute(sql, guild_id, *(home or (None, None)))
        for listener in self._listeners:
            listener(guild_id)
