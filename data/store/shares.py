"""Which results people have posted, and where."""

from typing import NamedTuple

from data.store.database import Database


class Share(NamedTuple):
    """One person's result in one channel."""

    user_id: int
    guild_id: int
    channel_id: int
    result_id: int


class ShareStore:
    """Remembers each share, so that none is posted twice."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, share: Share) -> bool:
        """False if it was there already."""
        sql = (
            "INSERT OR IGNORE INTO shares (user_id, guild_id, channel_id, result_id)"
            " VALUES (?, ?, ?, ?) RETURNING 1"
        )
        return bool(await self._database.execute(sql, *share))

    async def remove(self, share: Share) -> None:
        sql = "DELETE FROM shares WHERE (user_id, guild_id, channel_id, result_id) = (?, ?, ?, ?)"
        await self._database.execute(sql, *share)
