"""Finished hands, and who may look at them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from data.store import hands
from data.store.database import Database
from data.store.modes import modes_in_sql
from data.store.zones import read_calendar
from landlord.ai import Level
from landlord.basics.people import ERASED, Person
from landlord.basics.places import NO_GUILD
from landlord.host.modes import MODES
from landlord.host.state.counting import Part
from landlord.host.state.game import HandLog
from landlord.host.state.mode import Mode, Shown
from landlord.host.state.table import Mascot, Seat
from landlord.rules import Refusal, Style

PAGE_SIZE = 10
_DAY = "coalesce(hands.day, date(hands.dealt_at, 'unixepoch'))"
_LISTED = modes_in_sql(lambda mode: mode.keeps_score)
_SHOWN_AT_ONCE = modes_in_sql(lambda mode: mode.cards_shown is Shown.AT_ONCE)
_SHOWN_NEXT_DAY = modes_in_sql(lambda mode: mode.cards_shown is Shown.NEXT_DAY)


class Withheld(Refusal):
    """The person was absent from a daily deal that others may yet play."""

    code = "withheld"


async def withheld_hands(database: Database, user_id: int, now: float) -> set[int]:
    """Or anyone could leave the deal at once, and read it to a friend."""
    found = await database.read(
        f"SELECT hand_id, hands.guild_id, {_DAY}"
        " FROM results INDEXED BY results_by_player JOIN hands ON hands.id = hand_id"
        f" WHERE user_id = ? AND part = ? AND results.kind IN {_SHOWN_NEXT_DAY}",
        user_id,
        Part.ABSENT,
    )
    today = {place: await _today(database, place, now) for place in {row[1] for row in found}}
    return {hand_id for hand_id, place, day in found if day >= today[place]}


async def _today(database: Database, guild_id: int, now: float) -> str:
    return (await read_calendar(database, guild_id)).day_at(now)


@dataclass(frozen=True, slots=True)
class Viewer:
    """Who is asking, where and when, which decides the hands that they may see."""

    user_id: int
    guild_id: int
    now: float


@dataclass(frozen=True, slots=True)
class HandLine:
    """One hand in a person's history."""

    hand_id: int
    mode: type[Mode]
    landlord: bool
    points: int
    ended_at: float
    part: Part
    style: Style


@dataclass(frozen=True, slots=True)
class PastHand:
    """A finished hand, with who played it."""

    hand_log: HandLog
    seats: tuple[Seat, ...]

    def seat_of(self, user_id: int) -> int | None:
        ids = [seat.person.id if seat.person else None for seat in self.seats]
        return ids.index(user_id) if user_id in ids else None


class HistoryStore:
    """Reads finished hands, as far as a viewer may see them."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, viewer: Viewer, user_id: int, page: int) -> tuple[list[HandLine], bool]:
        """Newest first, and whether there are more. A DM lists the viewer's own from everywhere."""
        found = await self._read_listed(
            viewer,
            user_id,
            "hand_id, results.kind, landlord, points, results.ended_at, part, style",
            f"ORDER BY results.id DESC LIMIT {PAGE_SIZE + 1} OFFSET ?5",
            page * PAGE_SIZE,
        )
        lines = [
            HandLine(id_, MODES[kind], bool(landlord), points, at, Part(part), Style(style))
            for id_, kind, landlord, points, at, part, style in found
        ]
        return lines[:PAGE_SIZE], len(lines) > PAGE_SIZE

    async def page_of(self, viewer: Viewer, user_id: int, hand_id: int) -> int:
        """The page that lists this hand."""
        newer = "AND results.id > (SELECT max(id) FROM results WHERE hand_id = ?5)"
        found = await self._read_listed(viewer, user_id, "count(*)", newer, hand_id)
        return int(found[0][0]) // PAGE_SIZE if found else 0

    async def has_played(self, user_id: int) -> bool:
        """Lessons and practice do not count."""
        sql = f"SELECT 1 FROM results WHERE user_id = ? AND kind IN {_LISTED} LIMIT 1"
        return bool(await self._database.read(sql, user_id))

    async def name_of(self, guild_id: int, user_id: int) -> str:
        """Empty unless the person has finished a hand on this server."""
        sql = "SELECT name FROM members WHERE user_id = ? AND guild_id = ?"
        found = await self._database.read(sql, user_id, guild_id)
        return str(found[0][0]) if found else ""

    async def hand(self, viewer: Viewer, hand_id: int) -> PastHand | None:
        """None unless the hand was scored, and the viewer played it or may see it here.

        Raises `Withheld`.
        """
        found = await self._database.read(
            f"""
            SELECT user_id, name, mascot, level, hands.guild_id, hands.kind, {_DAY}
            FROM results LEFT JOIN members USING (user_id, guild_id)
            JOIN hands ON hands.id = hand_id WHERE hand_id = ? ORDER BY seat
            """,
            hand_id,
        )
        if not found:
            return None
        *_, guild_id, kind, day = found[0]
        shown = MODES[kind].cards_shown
        today = await _today(self._database, guild_id, viewer.now)
        secret = shown is Shown.NEVER or (shown is Shown.NEXT_DAY and day >= today)
        shared = guild_id == viewer.guild_id != NO_GUILD and not secret
        if not shared and all(row[0] != viewer.user_id for row in found):
            return None
        if secret and hand_id in await withheld_hands(self._database, viewer.user_id, viewer.now):
            raise Withheld("its day has not ended")
        seats = tuple(
            Seat(mascot=Mascot(mascot), level=Level(level))
            if mascot
            else Seat(Person(user_id or ERASED, name or ""))
            for user_id, name, mascot, level, *_ in found
        )
        return PastHand(await hands.load_hand_log(self._database, hand_id), seats)

    async def _read_listed(
        self, viewer: Viewer, user_id: int, columns: str, ending: str, value: int
    ) -> Sequence[Any]:
        """From the person's hands that the viewer may list. `ending` takes `value` as ?5."""
        if viewer.guild_id == NO_GUILD and user_id != viewer.user_id:
            return []
        scope = "?2 = ?2" if viewer.guild_id == NO_GUILD else "results.guild_id = ?2"
        sql = f"""
            SELECT {columns} FROM results JOIN hands ON hands.id = hand_id
            WHERE user_id = ?1 AND {scope} AND hands.kind IN {_LISTED} AND (
                user_id = ?3 OR hands.kind IN {_SHOWN_AT_ONCE}
                OR (hands.kind IN {_SHOWN_NEXT_DAY} AND {_DAY} < ?4)
            ) {ending}
        """
        today = await _today(self._database, viewer.guild_id, viewer.now)
        values = (user_id, viewer.guild_id, viewer.user_id, today, value)
        return await self._database.read(sql, *values)
