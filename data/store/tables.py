"""Open tables: the host's `Storage`."""

import logging
import sqlite3
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any

from pydantic import TypeAdapter

from data.store import daily, hands, results
from data.store.database import Database, rows
from landlord.basics.refusals import NotSaved, Superseded
from landlord.host.modes import MODES
from landlord.host.refusals import SeatedElsewhere, TableClosed
from landlord.host.state import seating
from landlord.host.state.game import Game
from landlord.host.state.mode import Home
from landlord.host.state.table import Table
from landlord.host.storage import SavedGame

log = logging.getLogger(__name__)

_TABLE = TypeAdapter(Table)
_NAMES = TypeAdapter(dict[int, str])
_SELECT = """
    SELECT id, revision, hand_id, state, hints, coalesce(names, '{}')
    FROM tables LEFT JOIN table_names ON table_id = id
"""
_UNATTENDED = "slot IS NULL OR slot GLOB 'channel:*'"
_NEXT_ABANDONED = f"""
    SELECT tables.id FROM tables CROSS JOIN hands ON hands.id = hand_id
    WHERE tables.id > ?1 AND NOT ({_UNATTENDED}) AND dealt_at <= ?2
        AND NOT EXISTS (SELECT 1 FROM actions WHERE actions.hand_id = hands.id AND at > ?2)
    ORDER BY tables.id LIMIT 1
"""
_NOTE_TABLE_WITHOUT_BOT = """
    INSERT INTO removals (guild_id, noticed_at, has_tables) VALUES (?, ?, 1)
    ON CONFLICT (guild_id) DO UPDATE SET has_tables = 1
"""


class TableStore:
    """Saves each change of a table in one transaction, with its moves and scores."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, before: SavedGame | None, after: Game, now: float) -> SavedGame:
        return await self._database.write(lambda connection: _save(connection, before, after, now))

    async def save_together(
        self, changes: Sequence[tuple[SavedGame | None, Game]], now: float
    ) -> list[SavedGame]:
        return await self._database.write(
            lambda connection: [_save(connection, before, after, now) for before, after in changes]
        )

    async def load(self, table_id: int) -> SavedGame | None:
        return next(iter(await self._select("id = ?", table_id)), None)

    async def find(self, slot: str) -> SavedGame | None:
        return next(iter(await self._select("slot = ?", slot)), None)

    async def unattended(self) -> list[SavedGame]:
        return await self._select(_UNATTENDED)

    async def next_abandoned(self, after_id: int, since: float) -> int:
        found = await self._database.read(_NEXT_ABANDONED, after_id, since)
        return found[0][0] if found else 0

    async def public_table_of(self, user_id: int) -> int | None:
        found = await self._database.read("SELECT table_id FROM sitters WHERE user_id = ?", user_id)
        return found[0][0] if found else None

    async def naming(self, user_id: int) -> list[SavedGame]:
        return await self._select(_naming(user_id))

    async def _select(self, condition: str, *values: object) -> list[SavedGame]:
        found = await self._database.read(f"{_SELECT} WHERE {condition}", *values)
        return [saved for row in found if (saved := await self._restore(row))]

    async def _restore(self, row: Any) -> SavedGame | None:
        table_id, revision, hand_id, state, hints, names = row
        try:
            hand_log = await hands.load_hand_log(self._database, hand_id) if hand_id else None
            table = seating.with_names(_TABLE.validate_json(state), _NAMES.validate_json(names))
            if hand_log is None:
                return SavedGame(Game(table), revision)
            game = Game(table, hand_log, hands.read_hints(hints, hand_log.hand))
            return SavedGame(game, revision, await results.rating_changes(self._database, hand_log))
        except NotSaved:
            raise
        except ValueError as error:
            # One unreadable table must not keep the others shut, nor its own players seated.
            log.error("Table %x cannot be read, and is closed: %s", table_id, type(error).__name__)
            await self._database.execute("DELETE FROM tables WHERE id = ?", table_id)
            return None


def json_naming(user_id: int) -> str:
    """How a `Person` begins in stored JSON."""
    return f'{{"id":{user_id},"name":'


def any_table_names(connection: Connection, user_id: int) -> bool:
    return bool(rows(connection, f"SELECT 1 FROM tables WHERE {_naming(user_id)}"))


def write_game(
    connection: Connection, before: SavedGame | None, after: Game, now: float
) -> results.RatingChanges:
    """Returns what it did to the ratings, if it scored a rated hand."""
    was = before.game if before else None
    _write_table(connection, before, after)
    if before is None and after.table.mode.public and not after.table.place.has_bot:
        rows(connection, _NOTE_TABLE_WITHOUT_BOT, after.table.place.guild_id, now)
    _write_names(connection, was.table if was else None, after.table)
    _write_sitters(connection, was.table if was else None, after.table)
    return _write_hand(connection, was, after, now)


def _save(connection: Connection, before: SavedGame | None, after: Game, now: float) -> SavedGame:
    after = daily.with_lateness(connection, after)
    ratings = write_game(connection, before, after, now)
    if before is None:
        return SavedGame(after, 1, ratings)
    return SavedGame(after, before.revision + 1, ratings or before.ratings)


def _naming(user_id: int) -> str:
    """A condition that goes by the index of slots, and so reads nobody else's private game."""
    own = (mode.slots_of(user_id) for mode in MODES.values() if mode.home is Home.PLAYER)
    slots = " OR ".join([_UNATTENDED, *(f"slot GLOB '{start}*'" for start in own)])
    return f"({slots}) AND instr(state, '{json_naming(user_id)}')"


def _write_table(connection: Connection, before: SavedGame | None, after: Game) -> None:
    table = after.table
    fields = (
        table.slot,
        after.hand_log.id if after.hand_log else None,
        _TABLE.dump_json(seating.with_names(table, {})).decode(),
        hands.write_hints(after),
    )
    if before is None:
        written = rows(
            connection,
            "INSERT OR IGNORE INTO tables (slot, hand_id, state, hints, id, revision)"
            " VALUES (?, ?, ?, ?, ?, 1) RETURNING id",
            *fields,
            table.id,
        )
    elif table.closed:
        written = rows(
            connection,
            "DELETE FROM tables WHERE id = ? AND revision = ? RETURNING id",
            table.id,
            before.revision,
        )
    else:
        try:
            written = rows(
                connection,
                "UPDATE tables SET slot = ?, hand_id = ?, state = ?, hints = ?,"
                " revision = revision + 1 WHERE id = ? AND revision = ? RETURNING id",
                *fields,
                table.id,
                before.revision,
            )
        except sqlite3.IntegrityError:
            raise TableClosed("everyone left, and another table has taken its place") from None
    if not written:
        raise Superseded("another process has changed this table")


def _write_names(connection: Connection, before: Table | None, after: Table) -> None:
    if not after.closed and (before is None or before.names != after.names):
        sql = "INSERT OR REPLACE INTO table_names (table_id, names) VALUES (?, ?)"
        rows(connection, sql, after.id, _NAMES.dump_json(after.names).decode())


def _write_sitters(connection: Connection, before: Table | None, after: Table) -> None:
    people = {person.id for person in after.people}
    if (
        not after.mode.public
        or after.closed
        or (before and people == {p.id for p in before.people})
    ):
        return
    rows(connection, "DELETE FROM sitters WHERE table_id = ?", after.id)
    try:
        connection.executemany(
            "INSERT INTO sitters (user_id, table_id) VALUES (?, ?)",
            [(user_id, after.id) for user_id in people],
        )
    except sqlite3.IntegrityError:
        raise SeatedElsewhere("a person is at one public table or in one tournament") from None


def _write_hand(
    connection: Connection, before: Game | None, after: Game, now: float
) -> results.RatingChanges:
    hand_log, table = after.hand_log, after.table
    if hand_log is None:
        return ()
    stored = (
        before.hand_log
        if before and before.hand_log and before.hand_log.id == hand_log.id
        else None
    )
    if stored is None:
        if day := table.mode.shared_on:
            daily.spend_try(connection, day, hand_log.seed, table.opener)
        hands.insert_hand(connection, table, hand_log, now)
    elif before and before.is_finished and not before.table.mode.is_sealed:
        return ()
    known = len(stored.moves) if stored else 0
    if len(hand_log.moves) > known:
        hands.insert_moves(connection, hand_log, known)
    if hand_log.hand.finished or table.closed:
        rows(connection, "UPDATE hands SET ended_at = ? WHERE id = ?", now, hand_log.id)
    # History, reviews and exports all go by the results, so a sealed hand is in none of them.
    if hand_log.hand.outcome and not table.mode.is_sealed:
        return results.score(connection, table, hand_log, now)
    return ()
