"""Deletes a server's data some time after the server has removed the bot."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection

from data.store.database import Database, rows
from data.store.modes import modes_in_sql
from landlord.host.modes import Deals
from landlord.host.table import NO_GUILD

KEPT_DAYS = 30
_KEPT_SECONDS = KEPT_DAYS * 86400
# Few enough for one transaction to hold up no move.
_HANDS_AT_ONCE = 200
_PLAYERS_OWN = modes_in_sql(lambda mode: mode.private and mode.deals is Deals.SHUFFLED)

_SERVERS = """
    SELECT id FROM servers
    UNION SELECT DISTINCT guild_id FROM hands
    UNION SELECT DISTINCT guild_id FROM daily_deals
    UNION SELECT DISTINCT guild_id FROM puzzle_attempts
    UNION SELECT guild_id FROM removals
"""
# Private games and puzzles go on where the bot is not a member, and each one starts the wait again.
_DUE = """
    SELECT guild_id FROM removals WHERE noticed_at <= ?1 AND NOT EXISTS (
        SELECT 1 FROM hands WHERE hands.guild_id = removals.guild_id AND dealt_at > ?1
        UNION ALL SELECT 1 FROM puzzle_attempts
        WHERE puzzle_attempts.guild_id = removals.guild_id AND touched_at > ?1
    )
"""


class RemovalStore:
    """The servers that have data here but no longer have the bot."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def note(self, guild_id: int, now: float) -> None:
        sql = "INSERT OR REPLACE INTO removals (guild_id, noticed_at) VALUES (?, ?)"
        await self._database.execute(sql, guild_id, now)

    async def sweep(self, has_bot: Callable[[int], bool | None], now: float) -> list[int]:
        """Returns the servers deleted. `has_bot` gives None for one that it cannot speak for."""
        noted = {row[0] for row in await self._database.read("SELECT guild_id FROM removals")}
        for (guild_id,) in await self._database.read(_SERVERS):
            present = None if guild_id == NO_GUILD else has_bot(guild_id)
            if present is False and guild_id not in noted:
                await self.note(guild_id, now)
            elif present and guild_id in noted:
                await self._database.execute("DELETE FROM removals WHERE guild_id = ?", guild_id)
        deleted = []
        for (guild_id,) in await self._database.read(_DUE, now - _KEPT_SECONDS):
            if has_bot(guild_id) is False:
                await self._delete(guild_id)
                deleted.append(guild_id)
        return deleted

    async def _delete(self, guild_id: int) -> None:
        """The removal's own row goes last, so that a deletion that is cut off is taken up again."""
        await self._database.write(partial(_release_tables, guild_id=guild_id))
        while await self._database.write(partial(_delete_some_hands, guild_id=guild_id)):
            pass
        await self._database.write(partial(_delete_the_rest, guild_id=guild_id))
        await self._database.empty_log()


def _release_tables(connection: Connection, guild_id: int) -> None:
    """A solo game is its player's, and goes on as if it had been dealt in a DM."""
    here = "json_valid(state) AND json_extract(state, '$.guild_id') = ?1"
    kept = rows(
        connection,
        "UPDATE tables SET state = json_set(state, '$.guild_id', ?2), revision = revision + 1"
        f" WHERE slot NOT NULL AND {here} AND json_extract(state, '$.mode') IN {_PLAYERS_OWN}"
        " RETURNING hand_id",
        guild_id,
        NO_GUILD,
    )
    rows(connection, f"DELETE FROM tables WHERE {here}", guild_id)
    for (hand_id,) in kept:
        rows(connection, "DELETE FROM results WHERE hand_id = ?", hand_id)
        rows(connection, "UPDATE hands SET guild_id = ? WHERE id = ?", NO_GUILD, hand_id)


def _delete_some_hands(connection: Connection, guild_id: int) -> bool:
    some = rows(
        connection, "SELECT id FROM hands WHERE guild_id = ? LIMIT ?", guild_id, _HANDS_AT_ONCE
    )
    for table, column in (("results", "hand_id"), ("actions", "hand_id"), ("hands", "id")):
        connection.executemany(f"DELETE FROM {table} WHERE {column} = ?", some)
    return bool(some)


def _delete_the_rest(connection: Connection, guild_id: int) -> None:
    tournaments = ("tournaments", "tournament_scores", "tournament_places")
    boards = ("members", "ratings", "standings", "style_standings")
    for table in (*boards, *tournaments, "daily_deals", "puzzle_attempts", "removals"):
        rows(connection, f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
    rows(connection, "DELETE FROM servers WHERE id = ?", guild_id)
