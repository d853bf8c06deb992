"""Applies listed erasures to a database that is from before them, in whatever format it has."""

import asyncio
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from sqlite3 import Connection
from typing import Any, TypeVar

from data.store import erasures, files, names, privacy
from data.store.database import Database, rows
from data.store.erasures import Erasure
from data.store.strikes import keep_through_erasing
from data.store.tables import TableStore, write_game
from data.store.tournaments import TournamentStore, write_tournament
from landlord.host.modes.definition import definition_of
from landlord.host.state import seating
from landlord.tournament import steps

_T = TypeVar("_T")

# How every format has named a person in a table's or a tournament's JSON.
_IN_GAME = re.compile(r'(?:\{"id":(?=\d+,"name":)|"(?:opener|organiser|ended_by)":)(\d+)')
_GAMES = ("tables", "tournaments")
# These rows stay, so that everyone else's totals still add up.
_BLANKED = {"results": ("user_id", "rating", "rating_before"), "tournament_scores": ("user_id",)}

_Columns = dict[str, set[str]]


def apply(
    connection: Connection, listed: Sequence[Erasure], now: float, unlisted: Collection[int] = ()
) -> int:
    """In one transaction. Returns how many people it erased. It runs an event loop of its own."""
    due = erasures.not_applied(connection, listed)
    if not (due or unlisted):
        return 0
    connection.executescript(
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
        "BEGIN IMMEDIATE"
    )
    with connection:
        columns = _columns(connection)
        if people := people_of(connection, due).union(unlisted):
            _erase(connection, columns, people, now)
            names.rewrite_all(connection, among=columns)
        erasures.note_applied(connection, due)
        names.note_erased(connection)
    return len(people)


def people_of(connection: Connection, due: Sequence[Erasure]) -> set[int]:
    """Those whom these erasures would take from the database."""
    marks = {erasure.mark for erasure in due}
    everyone = _everyone(connection, _columns(connection))
    return {id_ for id_ in everyone if erasures.mark_of(id_) in marks}


def _columns(connection: Connection) -> _Columns:
    columns: _Columns = {}
    for table, column in rows(connection, files.COLUMNS):
        columns.setdefault(table, set()).add(column)
    return columns


def _erase(connection: Connection, columns: _Columns, people: set[int], now: float) -> None:
    """A copy keeps its format, so that the release that made it can still open it.

    Today's code cannot change another format's games, so there they are closed.
    """
    is_current = rows(connection, "PRAGMA user_version") == [(len(files.migrations()),)]
    if is_current:
        asyncio.run(_leave_games(connection, people, now))
    for table in columns.keys() & _GAMES:
        for id_ in _games_naming(connection, table, people):
            rows(connection, f"DELETE FROM {table} WHERE id = ?", id_)
    for user_id in people:
        if is_current:
            privacy.delete_rows(connection, user_id)
        else:
            _delete_rows(connection, columns, user_id)


async def _leave_games(connection: Connection, people: set[int], now: float) -> None:
    """As a live erase does, so the others play on."""
    database = _Direct(connection)
    for entered in await TournamentStore(database).open_ones():
        tournament = entered.tournament
        for user_id in people:
            if steps.lists(tournament, user_id):
                tournament = steps.forget(tournament, user_id)
        if tournament != entered.tournament:
            write_tournament(connection, entered, tournament)
    for table_id in _games_naming(connection, "tables", people):
        if saved := await TableStore(database).load(table_id):
            table = saved.game.table
            for user_id in people & {table.opener, *table.names}:
                table = seating.forget(table, user_id)
            game = definition_of(table).follow_through(saved.game.at(table), now)
            write_game(connection, saved, game, now)


def _delete_rows(connection: Connection, columns: _Columns, user_id: int) -> None:
    rows(connection, "DELETE FROM players WHERE id = ?", user_id)
    if "strikes" in columns:
        keep_through_erasing(connection, user_id)
    for table in _with_people(columns):
        blanks = [f"{name} = NULL" for name in _BLANKED.get(table, ()) if name in columns[table]]
        change = f"UPDATE {table} SET {', '.join(blanks)}" if blanks else f"DELETE FROM {table}"
        rows(connection, f"{change} WHERE user_id = ?", user_id)


def _everyone(connection: Connection, columns: _Columns) -> set[int]:
    """The list has only hashes, so every id in the database is a candidate."""
    found = {id_ for (id_,) in rows(connection, "SELECT id FROM players")}
    for table in _with_people(columns):
        sql = f"SELECT DISTINCT user_id FROM {table} WHERE user_id IS NOT NULL"
        found.update(id_ for (id_,) in rows(connection, sql))
    for table in columns.keys() & _GAMES:
        for _, named in _games(connection, table):
            found |= named
    return found


def _with_people(columns: _Columns) -> list[str]:
    return [table for table in columns if "user_id" in columns[table]]


def _games_naming(connection: Connection, table: str, people: set[int]) -> list[int]:
    return [id_ for id_, named in _games(connection, table) if named & people]


def _games(connection: Connection, table: str) -> Iterator[tuple[int, set[int]]]:
    for id_, state in connection.execute(f"SELECT id, CAST(state AS BLOB) FROM {table}"):
        yield id_, set(map(int, _IN_GAME.findall(state.decode(errors="replace"))))


class _Direct(Database):
    """Lets the stores read games within a transaction that is already open."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def read(self, sql: str, *values: object) -> Sequence[Any]:
        return rows(self._connection, sql, *values)

    async def write(self, job: Callable[[Connection], _T]) -> _T:
        return job(self._connection)
