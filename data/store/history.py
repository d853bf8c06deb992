"""Finished hands, and who may look at them."""

from dataclasses import dataclass

from data.store import hands
from data.store.database import Database
from landlord.ai import Level
from landlord.host.game import Round
from landlord.host.table import ERASED, NO_GUILD, Mascot, Person, Seat, TableKind

PAGE_SIZE = 10


@dataclass(frozen=True, slots=True)
class Viewer:
    user_id: int
    guild_id: int
    today: str


@dataclass(frozen=True, slots=True)
class HandLine:
    hand_id: int
    kind: TableKind
    landlord: bool
    points: int
    ended_at: float


@dataclass(frozen=True, slots=True)
class PastHand:
    round: Round
    seats: tuple[Seat, ...]

    def seat_of(self, user_id: int) -> int | None:
        ids = [seat.person.id if seat.person else None for seat in self.seats]
        return ids.index(user_id) if user_id in ids else None


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, viewer: Viewer, user_id: int, page: int) -> tuple[list[HandLine], bool]:
        """Newest first, and whether there are more. A DM lists the viewer's own from everywhere."""
        if viewer.guild_id == NO_GUILD and user_id != viewer.user_id:
            return [], False
        scope = "?2 = ?2" if viewer.guild_id == NO_GUILD else "results.guild_id = ?2"
        found = await self._database.read(
            f"""
            SELECT hand_id, results.kind, landlord, points, results.ended_at
            FROM results JOIN hands ON hands.id = hand_id
            WHERE user_id = ?1 AND {scope} AND results.kind != 'practice'
                AND (user_id = ?3 OR hands.day IS NULL OR hands.day < ?4)
            ORDER BY results.id DESC LIMIT {PAGE_SIZE + 1} OFFSET ?5
            """,
            *(user_id, viewer.guild_id, viewer.user_id, viewer.today, page * PAGE_SIZE),
        )
        lines = [
            HandLine(hand_id, TableKind(kind), bool(landlord), points, ended_at)
            for hand_id, kind, landlord, points, ended_at in found
        ]
        return lines[:PAGE_SIZE], len(lines) > PAGE_SIZE

    async def hand(self, viewer: Viewer, hand_id: int) -> PastHand | None:
        """None unless the hand was scored, and the viewer played it or may see it here."""
        found = await self._database.read(
            """
            SELECT user_id, name, mascot, level, hands.guild_id, hands.kind, hands.day
            FROM results LEFT JOIN members USING (user_id, guild_id)
            JOIN hands ON hands.id = hand_id WHERE hand_id = ? ORDER BY seat
            """,
            hand_id,
        )
        if not found:
            return None
        *_, guild_id, kind, day = found[0]
        secret = kind == TableKind.PRACTICE or (day is not None and day >= viewer.today)
        shared = guild_id == viewer.guild_id != NO_GUILD and not secret
        if not shared and all(row[0] != viewer.user_id for row in found):
            return None
        seats = tuple(
            Seat(mascot=Mascot(mascot), level=Level(level))
            if mascot
            else Seat(Person(user_id or ERASED, name or ""))
            for user_id, name, mascot, level, *_ in found
        )
        return PastHand(await hands.load_round(self._database, hand_id), seats)
