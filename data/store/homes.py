"""The channel that each server has made the game's home."""

from data.store.database import Database


class HomeStore:
    """A server has one home at most."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def channel_of(self, guild_id: int) -> int | None:
        sql = "SELECT home_channel_id FROM servers WHERE id = ?"
        found = await self._database.read(sql, guild_id)
        return found[0][0] if found else None
