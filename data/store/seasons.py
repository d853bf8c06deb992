"""Who takes a season's crowns."""

import json
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from data.store.boards import season_key
from data.store.database import Database
from landlord.host.state.counting import Part, Section
from landlord.rules import Style

CROWN_HANDS = 10
"""How many own hands a crown needs."""

_Contest = tuple[Section, Style | None]

_CLAIMANTS = """
    SELECT DISTINCT user_id FROM standings
    WHERE guild_id = ?1 AND period = ?2 AND hands >= ?4 AND (user_id, ?1, ?3) NOT IN strikes
"""
# Wins and losses are summed apart, so that a sum counts for what each of its hands would.
_SUMS = """
    SELECT line.section, style, user_id, name, line.rating, part, count(*), sum(results.points)
    FROM standings AS line INDEXED BY sqlite_autoindex_standings_1
    CROSS JOIN members USING (user_id, guild_id)
    CROSS JOIN results USING (user_id, guild_id, section)
    WHERE user_id IN (SELECT value FROM json_each(?4))
        AND guild_id = ?1 AND period = ?2 AND season = ?3
    GROUP BY user_id, line.section, style, part, results.points > 0
"""
# Every other read waits for the one in hand.
_PEOPLE_AT_ONCE = 50


@dataclass(frozen=True, slots=True)
class Crown:
    """The best of one style with people, or of all styles against the AI."""

    section: Section
    style: Style | None
    names: list[str]
    """Equal figures share a crown. Empty if nobody earned it."""
    figure: int
    """Points with people, and a rating against the AI."""


@dataclass(slots=True)
class _Claim:
    name: str
    rating: int
    own_hands: int = 0
    points: int = 0


class SeasonStore:
    """Works out crowns from the stored results."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def crowns(self, guild_id: int, season: int) -> list[Crown]:
        """One for each board that was played on, with people first."""
        sql = (
            "SELECT DISTINCT section, style FROM style_standings WHERE guild_id = ? AND period = ?"
        )
        boards = await self._database.read(sql, guild_id, season_key(season))
        played = {_contest(*board) for board in boards}
        claims = defaultdict[_Contest, dict[int, _Claim]](dict)
        sums = await self._sums(guild_id, season)
        for section, style, user_id, name, rating, part, hands, points in sums:
            claim = claims[_contest(section, style)].setdefault(user_id, _Claim(name, rating))
            claim.own_hands += hands if part == Part.OWN else 0
            claim.points += Part(part).for_crown(points)
        contests = dict.fromkeys(_contest(section, style) for section in Section for style in Style)
        return [_crown(*each, list(claims[each].values())) for each in contests if each in played]

    async def _sums(self, guild_id: int, season: int) -> list[Any]:
        read, key = self._database.read, (guild_id, season_key(season), season)
        people = [user_id for (user_id,) in await read(_CLAIMANTS, *key, CROWN_HANDS)]
        sums: list[Any] = []
        for first in range(0, len(people), _PEOPLE_AT_ONCE):
            sums += await read(_SUMS, *key, json.dumps(people[first : first + _PEOPLE_AT_ONCE]))
        return sums


def _contest(section: str, style: str) -> _Contest:
    """Against the AI one rating serves every style."""
    return Section(section), None if section == Section.AI else Style(style)


def _crown(section: Section, style: Style | None, claims: list[_Claim]) -> Crown:
    figures = [
        (claim.rating if section is Section.AI else claim.points, claim.name)
        for claim in claims
        if claim.own_hands >= CROWN_HANDS and claim.points > 0
    ]
    best = max((figure for figure, _ in figures), default=0)
    return Crown(section, style, [name for figure, name in figures if figure == best], best)
