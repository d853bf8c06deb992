"""People's attempts at puzzles, and each server's board of them."""

import json
from dataclasses import dataclass
from sqlite3 import Connection

from data.store.boards import PAGE_SIZE
from data.store.database import Database, rows
from data.store.hands import read_action, write_action
from data.store.results import note_name
from data.store.zones import read_calendar
from landlord.basics.days import Calendar
from landlord.basics.people import Person
from landlord.basics.places import NO_GUILD
from landlord.puzzles.attempt import Attempt
from landlord.puzzles.puzzle import Puzzle
from landlord.puzzles.storage import Progress
from landlord.rules import Pass, Play


@dataclass(frozen=True, slots=True)
class PuzzleLine:
    """One person's place on a server's puzzle board."""

    place: int
    name: str
    stars: int
    solved: int


class PuzzleStore:
    """Attempts are kept by server, and have nothing to do with points or ratings."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def calendar(self, guild_id: int) -> Calendar:
        return await read_calendar(self._database, guild_id)

    async def attempt(self, user_id: int, guild_id: int, puzzle: Puzzle) -> Attempt:
        """Help that was taken on one server, or in a DM, costs its stars on all."""
        found = await self._database.read(
            "SELECT guild_id, moves, revision, slip, is_guided, stars, solved_on"
            " FROM puzzle_attempts WHERE user_id = ? AND puzzle = ?",
            user_id,
            puzzle.id,
        )
        attempt = Attempt(puzzle)
        fewest = attempt.stars
        for where, moves, revision, slip, is_guided, stars, solved_on in found:
            fewest = min(fewest, stars)
            if where == guild_id:
                actions = (read_action(text, puzzle.start.wings) for text in json.loads(moves))
                made = tuple(action for action in actions if isinstance(action, Play | Pass))
                attempt = Attempt(puzzle, made, revision, slip, bool(is_guided), stars, solved_on)
        return attempt.worth_at_most(fewest)

    async def save(self, person: Person, guild_id: int, attempt: Attempt, now: float) -> None:
        def write(connection: Connection) -> None:
            rows(
                connection,
                "INSERT OR REPLACE INTO puzzle_attempts (user_id, guild_id, puzzle, moves,"
                " revision, slip, is_guided, stars, solved_on, touched_at)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                person.id,
                guild_id,
                attempt.puzzle.id,
                json.dumps([write_action(move) for move in attempt.moves]),
                attempt.revision,
                attempt.slip,
                attempt.is_guided,
                attempt.stars,
                attempt.solved_on,
                now,
            )
            if attempt.solved_on:
                note_name(connection, person, guild_id)

        await self._database.write(write)

    async def touched_at(self, user_id: int, guild_id: int) -> float:
        """When the person last opened or moved in any puzzle, or 0."""
        sql = "SELECT max(touched_at) FROM puzzle_attempts WHERE user_id = ? AND guild_id = ?"
        return float((await self._database.read(sql, user_id, guild_id))[0][0] or 0)

    async def progress(self, user_id: int, guild_id: int, now: float) -> Progress:
        found = await self._database.read(
            "SELECT puzzle, stars, solved_on FROM puzzle_attempts"
            " WHERE user_id = ? AND guild_id = ? ORDER BY touched_at DESC",
            user_id,
            guild_id,
        )
        calendar = await self.calendar(guild_id)
        days, today = {day for _, _, day in found}, calendar.date_at(now)
        return Progress(
            opened=[puzzle for puzzle, _, _ in found],
            finished={puzzle for puzzle, stars, day in found if day or not stars},
            solved={puzzle for puzzle, _, day in found if day},
            streak=calendar.streak(days, today)
            or calendar.streak(days, calendar.day_before(today)),
        )

    async def board(self, guild_id: int, user_id: int) -> list[PuzzleLine]:
        """The leaders, then the caller if they are further down. In a DM, the caller alone."""
        found = await self._database.read(
            """
            SELECT place, name, stars, solved FROM (
                SELECT rank() OVER (ORDER BY sum(stars) DESC) AS place,
                    row_number() OVER (ORDER BY sum(stars) DESC, user_id) AS position,
                    user_id, guild_id, sum(stars) AS stars, count(*) AS solved
                FROM puzzle_attempts WHERE guild_id = ?1 AND solved_on IS NOT NULL
                    AND (guild_id != ?2 OR user_id = ?3)
                GROUP BY user_id
            ) JOIN members USING (user_id, guild_id)
            WHERE position <= ?4 OR user_id = ?3 ORDER BY position
            """,
            guild_id,
            NO_GUILD,
            user_id,
            PAGE_SIZE,
        )
        return [PuzzleLine(*row) for row in found]
