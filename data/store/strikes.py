"""People whom a manager has struck from a season's boards."""

import hashlib
from dataclasses import dataclass
from sqlite3 import Connection

from data.store.boards import season_key
from data.store.database import Database, rows


@dataclass(frozen=True, slots=True)
class SeasonPlayer:
    """Someone with hands in a season, whether or not they are still on the server."""

    user_id: int
    name: str
    is_struck: bool


class StrikeStore:
    """A strike only hides. It changes no result or rating, so undoing it gives everything back."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def players(self, guild_id: int, season: int) -> list[SeasonPlayer]:
        """The struck first, and then by name."""
        found = await self._database.read(
            """
            SELECT user_id, name, (user_id, ?1, ?2) IN strikes FROM members
            WHERE guild_id = ?1 AND user_id IN (
                SELECT user_id FROM standings WHERE guild_id = ?1 AND period = ?3
            ) ORDER BY 3 DESC, name COLLATE NOCASE, user_id
            """,
            guild_id,
            season,
            season_key(season),
        )
        return [SeasonPlayer(user_id, name, bool(struck)) for user_id, name, struck in found]

    async def strike(self, guild_id: int, season: int, user_id: int) -> None:
        """Stores nothing of someone who has no hands in the season, or has just erased them."""
        await self._database.execute(
            "INSERT OR IGNORE INTO strikes (user_id, guild_id, season)"
            " SELECT user_id, guild_id, ? FROM standings"
            " WHERE user_id = ? AND guild_id = ? AND period = ?",
            season,
            user_id,
            guild_id,
            season_key(season),
        )

    async def undo(self, guild_id: int, season: int, user_id: int) -> None:
        sql = "DELETE FROM strikes WHERE user_id = ? AND guild_id = ? AND season = ?"
        await self._database.execute(sql, user_id, guild_id, season)


def keep_through_erasing(connection: Connection, user_id: int) -> None:
    """Before a person's strikes are deleted. Only a present season can be played in again."""
    present = rows(
        connection,
        "SELECT guild_id, strikes.season FROM strikes LEFT JOIN servers ON id = guild_id"
        " WHERE user_id = ? AND strikes.season = coalesce(servers.season, 1)",
        user_id,
    )
    for guild_id, season in present:
        sql = "INSERT OR IGNORE INTO erased_strikes (guild_id, mark) VALUES (?, ?)"
        rows(connection, sql, guild_id, _mark(guild_id, season, user_id))


def renew_if_erased(connection: Connection, guild_id: int, season: int, user_id: int) -> None:
    """As a hand is scored, so that whoever erased a strike comes back struck."""
    sql = "DELETE FROM erased_strikes WHERE guild_id = ? AND mark = ? RETURNING 1"
    if rows(connection, sql, guild_id, _mark(guild_id, season, user_id)):
        sql = "INSERT OR IGNORE INTO strikes (user_id, guild_id, season) VALUES (?, ?, ?)"
        rows(connection, sql, user_id, guild_id, season)


def _mark(guild_id: int, season: int, user_id: int) -> bytes:
    return hashlib.sha256(f"{guild_id} {season} {user_id}".encode()).digest()
