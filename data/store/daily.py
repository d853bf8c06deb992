"""Each server's deal of the day, and its board."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from sqlite3 import Connection

from data.store import hands
from data.store.boards import PAGE_SIZE
from data.store.database import Database, rows
from data.store.history import Viewer, Withheld, withheld_hands
from data.store.zones import calendar_in, read_calendar
from landlord.basics.days import Calendar
from landlord.basics.places import NO_GUILD
from landlord.host.modes.daily import Daily, DailyDeal
from landlord.host.refusals import DailyPlayed
from landlord.host.state.counting import Part
from landlord.host.state.game import Game, HandLog, Move


@dataclass(frozen=True, slots=True)
class DailyLine:
    """One person's result on the daily deal."""

    place: int
    user_id: int
    name: str
    points: int
    streak: int
    hand_id: int


@dataclass(frozen=True, slots=True)
class OwnDaily:
    """A daily hand that a person has finished, beside Expert's on the same deal."""

    daily: Daily
    points: int
    part: Part
    experts_hand: HandLog | None


def spend_try(connection: Connection, day: str, seed: bytes, user_id: int) -> None:
    mark = hashlib.sha256(seed + str(user_id).encode()).digest()
    # Another server may be two dates behind. Its yesterday is kept too, in case the system's clock
    # is set back across midnight.
    rows(connection, "DELETE FROM daily_tries WHERE day < date(?, '-3 days')", day)
    sql = "INSERT OR IGNORE INTO daily_tries (day, mark) VALUES (?, ?) RETURNING day"
    if not rows(connection, sql, day, mark):
        raise DailyPlayed("one try a day")


def with_lateness(connection: Connection, game: Game) -> Game:
    """Judged as each move is stored, since a change of zone can lengthen a day that has begun."""
    table, daily = game.table, game.table.mode
    if not isinstance(daily, Daily) or game.hand_log is None:
        return game
    moved_on = calendar_in(connection, table.place.guild_id).day_at(game.hand_log.last_moved_at)
    return replace(game, table=replace(table, mode=replace(daily, is_late=moved_on > daily.day)))


class DailyStore:
    """Keeps each day's deal, and reads its board."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def calendar(self, guild_id: int) -> Calendar:
        return await read_calendar(self._database, guild_id)

    async def deal(self, guild_id: int, day: str) -> DailyDeal | None:
        found = await self._database.read(
            "SELECT expert_points, seed FROM daily_deals WHERE guild_id = ? AND day = ?",
            guild_id,
            day,
        )
        return DailyDeal(Daily(day, found[0][0]), found[0][1]) if found else None

    async def offer(self, guild_id: int, deal: DailyDeal, experts: Sequence[Move]) -> DailyDeal:
        await self._database.execute(
            "INSERT OR IGNORE INTO daily_deals (guild_id, day, seed, expert_points, expert_moves)"
            " VALUES (?, ?, ?, ?, ?)",
            guild_id,
            deal.daily.day,
            deal.seed,
            deal.daily.expert_points,
            json.dumps(hands.as_stored(experts)),
        )
        return await self.deal(guild_id, deal.daily.day) or deal

    async def absent_from(self, guild_id: int, day: str, user_id: int) -> int | None:
        """The id of the person's hand of that day, if the AI played most of it."""
        found = await self._database.read(
            "SELECT hand_id FROM results INDEXED BY results_by_player"
            " JOIN hands ON hands.id = hand_id"
            " WHERE user_id = ? AND results.guild_id = ? AND part = ? AND hands.day = ?",
            user_id,
            guild_id,
            Part.ABSENT,
            day,
        )
        return int(found[0][0]) if found else None

    async def own(self, viewer: Viewer, hand_id: int) -> OwnDaily | None:
        """None unless this is a daily hand, and the viewer's own. Raises `Withheld`."""
        found = await self._database.read(
            """
            SELECT hands.day, expert_points, expert_moves, points, part
            FROM hands JOIN daily_deals USING (guild_id, day) JOIN results ON hand_id = hands.id
            WHERE hands.id = ? AND user_id = ?
            """,
            hand_id,
            viewer.user_id,
        )
        if not found:
            return None
        if hand_id in await withheld_hands(self._database, viewer.user_id, viewer.now):
            raise Withheld("its day has not ended")
        ((day, expert_points, moves, points, part),) = found
        start = (await hands.load_hand_log(self._database, hand_id)).after_moves(0)
        experts = hands.replayed(start, json.loads(moves)) if moves else None
        return OwnDaily(Daily(day, expert_points), points, Part(part), experts)

    async def board(self, guild_id: int, day: str, user_id: int) -> list[DailyLine]:
        """The leaders, then the caller if they are further down. In a DM, the caller alone."""
        found = await self._database.read(
            """
            SELECT place, user_id, name, points, hand_id FROM (
                SELECT rank() OVER (ORDER BY points DESC) AS place,
                    row_number() OVER (ORDER BY points DESC, id) AS position, *
                FROM results WHERE guild_id = ?1 AND day = ?2 AND user_id IS NOT NULL
                    AND part != ?6 AND (guild_id != ?3 OR user_id = ?4)
            ) JOIN members USING (user_id, guild_id)
            WHERE position <= ?5 OR user_id = ?4 ORDER BY position
            """,
            guild_id,
            day,
            NO_GUILD,
            user_id,
            PAGE_SIZE,
            Part.ABSENT,
        )
        return [
            DailyLine(place, player, name, points, await self.streak(guild_id, day, player), hand)
            for place, player, name, points, hand in found
        ]

    async def streak(self, guild_id: int, day: str, user_id: int) -> int:
        """Days in a row that the person played themselves, ending on `day`."""
        found = await self._database.read(
            "SELECT day FROM results INDEXED BY results_by_player"
            " WHERE user_id = ? AND guild_id = ? AND day IS NOT NULL AND part != ?",
            user_id,
            guild_id,
            Part.ABSENT,
        )
        calendar = await self.calendar(guild_id)
        return calendar.streak({row[0] for row in found}, date.fromisoformat(day))
