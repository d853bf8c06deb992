"""Deletes the data of a place that the bot is not in, once nobody has played there for long."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from sqlite3 import Connection

from data.store.database import Database, rows
from landlord.basics.places import NO_GUILD, PlaceKind
from landlord.host.modes.standard import Solo

KEPT_DAYS = 30
KEPT_DAYS_WITHOUT_BOT = 365
"""Where people play without the bot, only a long silence shows that their board is not wanted."""
_DAY_SECONDS = 86400
# A transaction takes no further step once it has changed this many rows, so it holds up no move.
_ROWS_AT_ONCE = 400
# Long enough for another process, which polls for the lock, to have its turn.
_REST_SECONDS = 0.005
# For each table, the indexed column by which it is deleted, one value at a time.
_DELETED_BY = {
    "tournaments": "id",
    "events": "guild_id",
    "champions": "user_id",
    "tournament_scores": "tournament_id",
    "tournament_places": "user_id",
    "standings": "user_id",
    "style_standings": "user_id",
    "ratings": "user_id",
    "puzzle_attempts": "user_id",
    "shares": "user_id",
    "strikes": "season",
    "erased_strikes": "mark",
    "members": "user_id",
    "daily_deals": "day",
}

_Step = Callable[[Connection], object]

_SERVERS = """
    SELECT id FROM servers
    UNION SELECT DISTINCT guild_id FROM hands
    UNION SELECT DISTINCT guild_id FROM daily_deals
    UNION SELECT DISTINCT guild_id FROM puzzle_attempts
    UNION SELECT DISTINCT guild_id FROM shares
    UNION SELECT guild_id FROM removals
"""
# Games and puzzles go on where the bot is not a member, and each one starts the wait again. So does
# a table that people have just sat down at.
_DUE = f"""
    SELECT guild_id FROM (
        SELECT guild_id, noticed_at, iif(guild_id < {NO_GUILD} OR has_tables, ?2, ?1) AS since
        FROM removals
    ) AS absent
    WHERE noticed_at <= since AND NOT EXISTS (
        SELECT 1 FROM hands WHERE hands.guild_id = absent.guild_id AND dealt_at > since
        UNION ALL SELECT 1 FROM puzzle_attempts
        WHERE puzzle_attempts.guild_id = absent.guild_id AND touched_at > since
        UNION ALL SELECT 1 FROM sitters CROSS JOIN tables ON tables.id = table_id
        WHERE json_valid(state) AND json_extract(state, '$.place.guild_id') = absent.guild_id
            AND json_extract(state, '$.place.has_bot') IS FALSE
    )
"""


class RemovalStore:
    """The servers and chats that have data here but do not have the bot."""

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
        since = (now - days * _DAY_SECONDS for days in (KEPT_DAYS, KEPT_DAYS_WITHOUT_BOT))
        for (guild_id,) in await self._database.read(_DUE, *since):
            if has_bot(guild_id) is False:
                await self._delete(guild_id)
                deleted.append(guild_id)
        return deleted

    async def _delete(self, guild_id: int) -> None:
        """Searching is left to the reader, so that the writer only ever follows an index."""
        read = self._database.read
        tables = await read(
            "SELECT id FROM tables"
            " WHERE json_valid(state) AND json_extract(state, '$.place.guild_id') = ?",
            guild_id,
        )
        hands = await read("SELECT id FROM hands WHERE guild_id = ?", guild_id)
        await self._in_pieces(partial(_release_table, guild_id, id_) for (id_,) in tables)
        await self._in_pieces(partial(_delete_hand, guild_id, id_) for (id_,) in hands)
        for table, column in _DELETED_BY.items():
            keys = await read(f"SELECT DISTINCT {column} FROM {table} WHERE guild_id = ?", guild_id)
            await self._in_pieces(partial(_delete_rows, guild_id, table, key) for (key,) in keys)
        await self._database.execute("DELETE FROM servers WHERE id = ?", guild_id)
        # This goes last, so that a deletion that is cut off is taken up again.
        await self._database.execute("DELETE FROM removals WHERE guild_id = ?", guild_id)
        await self._database.empty_log()

    async def _in_pieces(self, steps: Iterable[_Step]) -> None:
        take_some = partial(_take_some, iter(steps))
        while await self._database.write(take_some):  # noqa: ASYNC110
            await asyncio.sleep(_REST_SECONDS)


def _take_some(steps: Iterator[_Step], connection: Connection) -> bool:
    """Says whether any may be left."""
    enough = connection.total_changes + _ROWS_AT_ONCE
    for step in steps:
        step(connection)
        if connection.total_changes >= enough:
            return True
    return False


def _release_table(guild_id: int, table_id: int, connection: Connection) -> None:
    """A solo game is its player's, and goes on as if it had been dealt in a DM."""
    here = "id = ?1 AND json_extract(state, '$.place.guild_id') = ?2"
    kept = rows(
        connection,
        "UPDATE tables SET revision = revision + 1,"
        " state = json_set(state, '$.place', json_object('kind', ?3, 'guild_id', ?4))"
        f" WHERE {here} AND slot NOT NULL AND json_extract(state, '$.mode.name') = ?5"
        " RETURNING hand_id",
        table_id,
        guild_id,
        PlaceKind.DM,
        NO_GUILD,
        Solo.name,
    )
    rows(connection, f"DELETE FROM tables WHERE {here}", table_id, guild_id)
    for (hand_id,) in kept:
        rows(connection, "DELETE FROM results WHERE hand_id = ?", hand_id)
        rows(connection, "UPDATE hands SET guild_id = ? WHERE id = ?", NO_GUILD, hand_id)


def _delete_hand(guild_id: int, hand_id: int, connection: Connection) -> None:
    """Unless it has gone with its solo game."""
    sql = "DELETE FROM hands WHERE id = ? AND guild_id = ? RETURNING id"
    if rows(connection, sql, hand_id, guild_id):
        rows(connection, "DELETE FROM results WHERE hand_id = ?", hand_id)
        rows(connection, "DELETE FROM actions WHERE hand_id = ?", hand_id)


def _delete_rows(guild_id: int, table: str, key: object, connection: Connection) -> None:
    sql = f"DELETE FROM {table} WHERE {_DELETED_BY[table]} = ? AND guild_id = ?"
    rows(connection, sql, key, guild_id)
