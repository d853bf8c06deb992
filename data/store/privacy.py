"""Everything stored about one person: handing it over, and erasing it."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from sqlite3 import Connection
from typing import Any

from data.store import erasures, hands
from data.store.champions import ChampionStore, GivenRole, roles_given_to
from data.store.database import Database, rows
from data.store.history import withheld_hands
from data.store.names import NameOverwriter, note_erased
from data.store.strikes import keep_through_erasing
from data.store.tables import TableStore, any_table_names, write_game
from data.store.tournaments import TournamentStore, any_tournament_names, write_tournament
from data.store.web_sessions import WebSessionStore
from landlord.basics.refusals import Superseded
from landlord.host.state.game import Game
from landlord.host.state.tournament import Tournament
from landlord.host.storage import GameChange
from landlord.rules import NOTATION, write_plays
from landlord.rules.records import write_doubles
from landlord.tournament.storage import TournamentChange

log = logging.getLogger(__name__)

Json = dict[str, Any]

_OWN_ROWS = {
    "members": "guild_id, name",
    "ratings": "guild_id, section, mean, spread",
    "standings": "guild_id, period, section, points, hands, wins, landlord_wins, rating",
    "style_standings": "guild_id, period, section, style, points, hands, wins, landlord_wins",
    "tournament_places": "tournament_id, guild_id, place, share, points, is_champion, mark",
    "champions": "guild_id, reigns, role_id, is_given",
    "puzzle_attempts": "guild_id, puzzle, moves, slip, is_guided, stars, solved_on, touched_at",
    "shares": "guild_id, channel_id, result_id",
    "strikes": "guild_id, season",
    "web_sessions": (
        "name, locale, place_kind, guild_id, channel_id, link_hash, session_hash, expires_at"
    ),
}
_TOURNAMENT_SCORE = (
    "tournament_id, guild_id, deal, table_number, seat, hand_id, points, share, is_forfeited"
)
_RESULT = (
    "hand_id, guild_id, kind, section, day, seat, landlord, points, bombs, spring, rating,"
    " ended_at, by_ai, style, part, rating_before, season"
)
_HANDS_AT_ONCE = 100


class PrivacyStore:
    """An export names nobody else, and shows no card that the person could not see."""

    def __init__(
        self,
        database: Database,
        tables: TableStore,
        tournaments: TournamentStore,
        web_sessions: WebSessionStore,
        champions: ChampionStore,
    ) -> None:
        self._database = database
        self._tables = tables
        self._tournaments = tournaments
        self._web_sessions = web_sessions
        self._champions = champions
        self._overwriter = NameOverwriter(database)
        self._listeners: list[Callable[[], object]] = []

    def listen(self, callback: Callable[[], object]) -> None:
        """It is called after each erase."""
        self._listeners.append(callback)

    async def summary(self, user_id: int) -> Json:
        """All but the finished hands."""
        found = await self._database.read("SELECT preferences FROM players WHERE id = ?", user_id)
        summary: Json = {
            "user_id": str(user_id),
            "preferences": json.loads(found[0][0]) if found else None,
        }
        for table, columns in (_OWN_ROWS | {"tournament_scores": _TOURNAMENT_SCORE}).items():
            sql = f"SELECT {columns} FROM {table} WHERE user_id = ?"
            summary[table] = [
                _named(columns, row) for row in await self._database.read(sql, user_id)
            ]
        games = await self._tables.naming(user_id)
        summary["open_games"] = [_open_game(saved.game, user_id) for saved in games]
        entered = await self._tournaments.naming(user_id)
        summary["open_tournaments"] = [_entry(tournament, user_id) for tournament in entered]
        return summary

    async def withheld(self, user_id: int, now: float) -> set[int]:
        """The hands whose records must wait until the day ends."""
        return await withheld_hands(self._database, user_id, now)

    async def results(self, user_id: int, now: float) -> AsyncIterator[list[Json]]:
        """The finished hands with their records, oldest first and a few at a time."""
        own = await self._database.read(
            "SELECT id FROM results WHERE user_id = ? ORDER BY id", user_id
        )
        withheld = await self.withheld(user_id, now)
        for first in range(0, len(own), _HANDS_AT_ONCE):
            ids = json.dumps([row[0] for row in own[first : first + _HANDS_AT_ONCE]])
            found = await self._database.read(
                f"SELECT {_RESULT} FROM results"
                " WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id",
                ids,
            )
            shown = [row[0] for row in found if row[0] not in withheld]
            logs = await hands.read_logs(self._database, shown)
            yield await asyncio.to_thread(_with_records, found, logs)

    async def erase(
        self,
        user_id: int,
        tables: Sequence[GameChange] = (),
        tournaments: Sequence[TournamentChange] = (),
        now: float = 0.0,
    ) -> None:
        """All or nothing, with the changes that take the person out of their open games.

        Raises `Superseded` if any other game lists them. Call `overwrite_erased` afterwards.
        """

        def erase(connection: Connection) -> list[GivenRole]:
            for entered in tournaments:
                write_tournament(connection, entered.before, entered.after)
            for table in tables:
                write_game(connection, table.before, table.after, now)
            if any_table_names(connection, user_id) or any_tournament_names(connection, user_id):
                raise Superseded("a game that was not changed would store the person afresh")
            roles = roles_given_to(connection, user_id)
            delete_rows(connection, user_id)
            note_erased(connection)
            erasures.note(connection, user_id)
            return roles

        self._champions.note_forgotten(await self._database.write(erase))
        self._web_sessions.note_ended(user_id)
        for callback in self._listeners:
            callback()

    async def overwrite_erased(self) -> None:
        """Lists new erasures, and clears the file and its log of their names.

        If it fails, the next call makes up.
        """
        try:
            await erasures.catch_up(self._database)
        except OSError as error:
            log.warning("An erasure cannot be listed yet: %s", error)
        await self._overwriter.catch_up()


def _named(columns: str, row: Sequence[Any]) -> Json:
    # Ids are too long for the numbers of many JSON readers.
    values = zip(columns.split(", "), row, strict=True)
    return {
        column: str(value) if column.endswith("_id") and value is not None else value
        for column, value in values
    }


def _with_records(results: Sequence[Any], logs: dict[int, hands.StoredHand]) -> list[Json]:
    records = {hand_id: json.loads(log.record()) for hand_id, log in logs.items()}
    return [_named(_RESULT, row) | {"record": records.get(row[0])} for row in results]


def _open_game(game: Game, user_id: int) -> Json:
    table, seat = game.table, game.table.seat_of(user_id)
    guesses = (each.is_for_landlord for each in table.guesses if each.person.id == user_id)
    totals = (t.points for t in table.totals if t.person and t.person.id == user_id)
    described: Json = {
        "table_id": str(table.id),
        "kind": table.mode.name,
        "guild_id": str(table.place.guild_id),
        "channel_id": None if table.mode.private else str(table.place.channel_id),
        "name": table.names.get(user_id),
        "table_number": table.number,
        "seat": seat,
        "is_invited": table.invites(user_id),
        "called_winner": next(("landlord" if side else "peasants" for side in guesses), None),
        "total": next(totals, 0),
    }
    # While the AI plays out a daily deal that was left, its plays would give the deal away.
    if game.hand_log and seat is not None and (table.has(user_id) or not table.mode.shared_on):
        view = game.hand_log.hand.view(seat)
        described["hand"] = {
            "cards": str(view.hand),
            "bids": view.bids,
            "landlord": view.landlord,
            "style": view.rules.style,
            "cap": view.cap,
            "wild": None if view.wild is None else NOTATION[view.wild],
            "doubles": write_doubles(view.doubles, view.rules) if view.doubles else None,
            "plays": write_plays(view.history, view.rules.wings),
        }
    return described


def _entry(tournament: Tournament, user_id: int) -> Json:
    entrant = tournament.entrant(user_id)
    return {
        "tournament_id": str(tournament.id),
        "guild_id": str(tournament.place.guild_id),
        "channel_id": str(tournament.place.channel_id),
        "name": entrant and entrant.person.name,
        "is_organiser": tournament.organiser == user_id,
        "has_left": not tournament.has(user_id),
    }


def delete_rows(connection: Connection, user_id: int) -> None:
    """Their seats in past hands stay, nameless, so that everyone else's totals still add up."""
    rows(connection, "DELETE FROM players WHERE id = ?", user_id)
    keep_through_erasing(connection, user_id)
    for table in _OWN_ROWS:
        rows(connection, f"DELETE FROM {table} WHERE user_id = ?", user_id)
    sql = "UPDATE results SET user_id = NULL, rating = NULL, rating_before = NULL WHERE user_id = ?"
    rows(connection, sql, user_id)
    rows(connection, "UPDATE tournament_scores SET user_id = NULL WHERE user_id = ?", user_id)
