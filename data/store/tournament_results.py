"""A tournament's standings and deals, during it and afterwards. Only its server may see them."""

from dataclasses import dataclass
from typing import Any

from data.store.database import Database
from landlord.basics.people import ERASED, Person
from landlord.host.state.tournament import Mark, Placing


@dataclass(frozen=True, slots=True)
class DealLine:
    """What one seat at one table made of a deal."""

    seat: int
    table: int
    hand_id: int
    person: Person | None
    """None for the AI."""
    points: int
    share: float
    is_forfeited: bool
    is_landlord: bool | None
    """None where the deal was passed out."""


class TournamentResults:
    """Reads the deals that every table has finished."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def standings(self, guild_id: int, tournament_id: int) -> list[Placing]:
        found = await self._database.read(
            "SELECT place, user_id, name, share, points, mark"
            " FROM tournament_places JOIN members USING (user_id, guild_id)"
            " WHERE tournament_id = ? AND guild_id = ? ORDER BY place, user_id",
            tournament_id,
            guild_id,
        )
        return [
            Placing(place, Person(user_id, name), share, points, Mark(mark) if mark else None)
            for place, user_id, name, share, points, mark in found
        ]

    async def deals(self, guild_id: int, tournament_id: int) -> int:
        sql = "SELECT max(deal) FROM tournament_scores WHERE tournament_id = ? AND guild_id = ?"
        return int((await self._database.read(sql, tournament_id, guild_id))[0][0] or 0)

    async def deal(self, guild_id: int, tournament_id: int, deal: int) -> list[DealLine]:
        """The best first."""
        found = await self._database.read(
            """
            SELECT seat, table_number, hand_id, is_ai, scores.user_id, name,
                scores.points, share, is_forfeited, landlord
            FROM tournament_scores AS scores
            LEFT JOIN members USING (user_id, guild_id) LEFT JOIN results USING (hand_id, seat)
            WHERE tournament_id = ? AND scores.guild_id = ? AND deal = ?
            ORDER BY scores.points DESC, table_number
            """,
            tournament_id,
            guild_id,
            deal,
        )
        return [_deal_line(row) for row in found]


def _deal_line(row: Any) -> DealLine:
    seat, table, hand_id, is_ai, user_id, name, points, share, is_forfeited, landlord = row
    person = None if is_ai else Person(user_id or ERASED, name or "")
    is_landlord = None if landlord is None else bool(landlord)
    return DealLine(seat, table, hand_id, person, points, share, bool(is_forfeited), is_landlord)
