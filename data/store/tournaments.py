"""Open tournaments: the `TournamentStorage`."""

import logging
import sqlite3
from collections.abc import Sequence
from dataclasses import asdict
from sqlite3 import Connection

from pydantic import TypeAdapter

from data.store.database import Database, rows
from data.store.events import follow_tournament
from data.store.results import note_name
from data.store.tables import json_naming
from landlord.basics.refusals import Superseded
from landlord.host.refusals import SeatedElsewhere
from landlord.host.state.tournament import Tournament
from landlord.tournament.scoring import SeatScore
from landlord.tournament.storage import SavedTournament, TournamentChange

log = logging.getLogger(__name__)

TOURNAMENT_JSON = TypeAdapter(Tournament)
_NAMING = "instr(state, ?) OR instr(state, ?)"
_ADD_SCORE = """
    INSERT INTO tournament_scores (
        tournament_id, deal, seat, table_number, guild_id, hand_id, user_id, is_ai,
        points, share, is_forfeited
    ) VALUES (
        :tournament_id, :deal, :seat, :table, :guild_id, :hand_id, :user_id, :is_ai,
        :points, :share, :is_forfeited
    )
"""
_SET_PLACE = """
    INSERT OR REPLACE INTO tournament_places (
        tournament_id, user_id, guild_id, place, share, points, is_champion, mark
    ) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
"""


class TournamentStore:
    """Saves each change of a tournament in one transaction, with its entries and scores."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(
        self, before: SavedTournament, after: Tournament, scores: Sequence[SeatScore] = ()
    ) -> SavedTournament:
        def save(connection: Connection) -> None:
            write_tournament(connection, before, after)
            if scores:
                _write_scores(connection, after, scores)

        await self._database.write(save)
        return TournamentChange(before, after).saved

    async def hand_over(self, ending: TournamentChange, opening: TournamentChange) -> None:
        def write(connection: Connection) -> None:
            write_tournament(connection, ending.before, ending.after)
            write_tournament(connection, opening.before, opening.after)

        await self._database.write(write)

    async def discard(self, tournament_id: int) -> None:
        await self._database.execute("DELETE FROM tournaments WHERE id = ?", tournament_id)

    async def open_ones(self) -> list[SavedTournament]:
        return await self._select("TRUE")

    async def has_entered(self, user_id: int) -> bool:
        return bool(await self._database.read("SELECT 1 FROM entrants WHERE user_id = ?", user_id))

    async def naming(self, user_id: int) -> list[Tournament]:
        found = await self._select(_NAMING, *_marks_of(user_id))
        return [saved.tournament for saved in found]

    async def _select(self, condition: str, *values: object) -> list[SavedTournament]:
        sql, found = f"SELECT id, state, secret, revision FROM tournaments WHERE {condition}", []
        for id_, state, secret, revision in await self._database.read(sql, *values):
            try:
                found.append(
                    SavedTournament(TOURNAMENT_JSON.validate_json(state), secret, revision)
                )
            except ValueError as error:
                # It must not keep the others shut, nor its own people entered.
                log.error(
                    "Tournament %x cannot be read, and is ended: %s", id_, type(error).__name__
                )
                await self.discard(id_)
        return found


def any_tournament_names(connection: Connection, user_id: int) -> bool:
    return bool(rows(connection, f"SELECT 1 FROM tournaments WHERE {_NAMING}", *_marks_of(user_id)))


def write_tournament(connection: Connection, before: SavedTournament, after: Tournament) -> None:
    _write_state(connection, before, after)
    _write_entrants(connection, after)
    # Once it has ended, its places and titles stand.
    was = before.tournament
    if after.scored and not was.closed and after.entrants != was.entrants:
        _write_places(connection, after)
    follow_tournament(connection, was, after)


def _marks_of(user_id: int) -> tuple[str, str]:
    return json_naming(user_id), f'"organiser":{user_id},'


def _write_state(connection: Connection, before: SavedTournament, after: Tournament) -> None:
    # An event does not hold its channel, so that no other tournament there can keep it out.
    channel_id = None if after.closed or after.occasion else after.place.channel_id
    state = TOURNAMENT_JSON.dump_json(after)
    if before.revision:
        sql = (
            "UPDATE tournaments SET channel_id = ?, state = ?, revision = revision + 1"
            " WHERE id = ? AND revision = ? RETURNING id"
        )
        written = rows(connection, sql, channel_id, state.decode(), after.id, before.revision)
    else:
        sql = (
            "INSERT OR IGNORE INTO tournaments (id, guild_id, channel_id, revision, secret, state)"
            " VALUES (?, ?, ?, 1, ?, ?) RETURNING id"
        )
        written = rows(
            connection,
            sql,
            after.id,
            after.place.guild_id,
            channel_id,
            before.secret,
            state.decode(),
        )
    if not written:
        raise Superseded("another process has changed this tournament")


def _write_entrants(connection: Connection, tournament: Tournament) -> None:
    rows(connection, "DELETE FROM entrants WHERE tournament_id = ?", tournament.id)
    try:
        connection.executemany(
            "INSERT INTO entrants (user_id, tournament_id) VALUES (?, ?)",
            [(person.id, tournament.id) for person in tournament.people if not tournament.closed],
        )
    except sqlite3.IntegrityError:
        raise SeatedElsewhere("a person is in one tournament or at one public table") from None


def _write_scores(
    connection: Connection, tournament: Tournament, scores: Sequence[SeatScore]
) -> None:
    id_, guild_id = tournament.id, tournament.place.guild_id
    deal = {"tournament_id": id_, "guild_id": guild_id, "deal": tournament.scored}
    connection.executemany(_ADD_SCORE, [asdict(score) | deal for score in scores])


def _write_places(connection: Connection, tournament: Tournament) -> None:
    id_, guild_id, champions = tournament.id, tournament.place.guild_id, tournament.champions
    for line in tournament.standings:
        figures = (line.place, line.share, line.points, line.person in champions, line.mark)
        rows(connection, _SET_PLACE, id_, line.person.id, guild_id, *figures)
        note_name(connection, line.person, guild_id)
