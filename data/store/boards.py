"""A server's leaderboards and a player's figures."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from itertools import groupby

from data.store.database import Database
from data.store.modes import modes_in_sql
from data.store.zones import read_calendar
from landlord.host.modes.daily import Daily
from landlord.host.state.counting import Part, Section
from landlord.rules import Style

PAGE_SIZE = 10
CHART_HANDS = 200
_COMPANIONS = 3
_RATED = modes_in_sql(lambda mode: mode.rated)


class Period(StrEnum):
    """The span of time that a leaderboard covers."""

    WEEK = "week"
    MONTH = "month"
    SEASON = "season"
    ALL = "all"


class Order(StrEnum):
    """Each is also the name of its column."""

    POINTS = "points"
    RATING = "rating"
    WINS = "wins"

    @property
    def is_by_style(self) -> bool:
        """Stakes differ widely between the styles, but one rating serves them all."""
        return self is not Order.RATING


def season_key(season: int) -> str:
    return f"{Period.SEASON} {season}"


def period_key(period: Period | int, today: date, season: int) -> str:
    """A number is that of a season, which need not be the current one."""
    if isinstance(period, int):
        return season_key(period)
    return {
        Period.WEEK: f"{today:%G-W%V}",
        Period.MONTH: f"{today:%Y-%m}",
        Period.SEASON: season_key(season),
        Period.ALL: "all",
    }[period]


@dataclass(frozen=True, slots=True)
class Standing:
    """One person's line on a leaderboard."""

    place: int
    """Equal figures share a place."""
    user_id: int
    name: str
    points: int
    hands: int
    wins: int
    landlord_wins: int
    rating: int


@dataclass(frozen=True, slots=True)
class Board:
    """One page of one section, with the caller's own line."""

    lines: list[Standing]
    own: Standing | None
    players: int


@dataclass(frozen=True, slots=True)
class Companion:
    """One person's record with another as their partner, and as their opponent."""

    name: str
    hands_with: int
    wins_with: int
    hands_against: int
    wins_against: int


@dataclass(frozen=True, slots=True)
class Stats:
    """What `/stats` shows about one person on one server."""

    hands: int
    points: int
    by_style: dict[Style, tuple[int, int]]
    """The points and the hands in each style that was played."""
    landlord_hands: int
    landlord_wins: int
    peasant_hands: int
    peasant_wins: int
    bombs: int
    springs: int
    streak: int
    """Wins in a row, or losses as a negative number."""
    best_streak: int
    ratings: dict[Section, list[float]]
    """After each recent hand, oldest first."""
    hinted: int
    absent_losses: int
    """These two are among `hands`."""
    companions: list[Companion]
    """The people played with most, most first."""
    dailies: int
    unearned_wins: int
    """These two are finished hands that none of the other figures count."""
    tournaments: int
    titles: int


class BoardStore:
    """Reads leaderboards and players' figures."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(
        self,
        guild_id: int,
        period: str,
        section: Section,
        order: Order,
        page: int,
        user_id: int,
        style: Style = Style.CLASSIC,
    ) -> Board:
        """`period` comes from `period_key`, and `page` counts from 0."""
        column, is_by_style = Order(order).value, Order(order).is_by_style
        table = "style_standings" if is_by_style else "standings"
        board = "guild_id = ?1 AND period = ?2 AND section = ?3 AND "
        # "?4 = ?4" is always true. It keeps the parameters the same for both tables.
        board += "style = ?4" if is_by_style else "?4 = ?4"
        board += _leaving_out(await self._struck_from(guild_id, period))
        key = (guild_id, period, section, style)
        # The page's ids come from the index alone, so a deep page skips rows cheaply.
        on_page = f"""
            SELECT user_id FROM {table} WHERE {board}
            ORDER BY {column} DESC, user_id LIMIT {PAGE_SIZE} OFFSET ?5
        """
        select = f"""
            SELECT {column}, user_id, name, points, hands, wins, landlord_wins, (
                SELECT rating FROM standings
                WHERE (user_id, guild_id, period, section) = (line.user_id, ?1, ?2, ?3)
            ) FROM {table} AS line INDEXED BY sqlite_autoindex_{table}_1
            JOIN members USING (user_id, guild_id) WHERE {board}
        """
        found = await self._database.read(
            f"{select} AND user_id IN ({on_page}) ORDER BY 1 DESC, 2", *key, page * PAGE_SIZE
        )
        own = await self._database.read(f"{select} AND user_id = ?5", *key, user_id)

        async def count(condition: str, *values: object) -> int:
            sql = f"SELECT count(*) FROM {table} WHERE {board} {condition}"
            return int((await self._database.read(sql, *key, *values))[0][0])

        places: dict[int, int] = {}
        for position, (figure, *_) in enumerate(found, page * PAGE_SIZE + 1):
            if figure not in places:
                # The first line may tie with the page before.
                places[figure] = (
                    position if places else await count(f"AND {column} > ?5", figure) + 1
                )
        if own and own[0][0] not in places:
            places[own[0][0]] = await count(f"AND {column} > ?5", own[0][0]) + 1
        return Board(
            [Standing(places[figure], *line) for figure, *line in found],
            Standing(places[own[0][0]], *own[0][1:]) if own else None,
            await count(""),
        )

    async def opening(
        self, guild_id: int, period: str, user_id: int, section: Section | None, style: Style | None
    ) -> tuple[Section, Style] | None:
        """The board that a person played on last, or else the one with the most hands.

        A `section` or a `style` narrows the choice. None if that leaves no board with hands.
        """
        read, struck = self._database.read, await self._struck_from(guild_id, period)
        boards = (
            "FROM style_standings WHERE guild_id = ?1 AND period = ?2"
            " AND section = coalesce(?3, section) AND style = coalesce(?4, style)"
        ) + _leaving_out(struck)
        key = (guild_id, period, section, style)
        own = f"SELECT section, style {boards} AND user_id = ?5"
        found = await read(own, *key, user_id)
        if len(found) > 1:
            found = await read(
                "SELECT section, style FROM results WHERE guild_id = ?1 AND user_id = ?5"
                f" AND (section, style) IN ({own}) ORDER BY id DESC LIMIT 1",
                *key,
                user_id,
            )
        found = found or await read(
            f"SELECT section, style {boards} GROUP BY section, style"
            " ORDER BY sum(hands) DESC, section DESC LIMIT 1",
            *key,
        )
        return (Section(found[0][0]), Style(found[0][1])) if found else None

    async def has_hands(self, guild_id: int) -> bool:
        sql = "SELECT 1 FROM standings WHERE guild_id = ? LIMIT 1"
        return bool(await self._database.read(sql, guild_id))

    async def stats(self, guild_id: int, user_id: int) -> Stats:
        hands = await self._database.read(
            "SELECT landlord, points, bombs, spring, section, rating, style, part FROM results"
            " WHERE user_id = ? AND guild_id = ? AND section IS NOT NULL ORDER BY id",
            user_id,
            guild_id,
        )
        ((dailies, unearned_wins),) = await self._database.read(
            f"SELECT count(*) FILTER (WHERE kind = '{Daily.name}'),"
            f" count(*) FILTER (WHERE kind IN {_RATED} AND part = '{Part.ABSENT}')"
            " FROM results WHERE user_id = ? AND guild_id = ? AND section IS NULL",
            user_id,
            guild_id,
        )
        ((tournaments, titles),) = await self._database.read(
            "SELECT count(*), count(*) FILTER (WHERE is_champion) FROM tournament_places"
            " WHERE user_id = ? AND guild_id = ?",
            user_id,
            guild_id,
        )
        wins = [points > 0 for _, points, *_ in hands]
        as_landlord = [points > 0 for landlord, points, *_ in hands if landlord]
        runs = [len(list(run)) * (1 if won else -1) for won, run in groupby(wins)]
        scores = {style: [hand[1] for hand in hands if hand[6] == style] for style in Style}
        return Stats(
            hands=len(hands),
            points=sum(hand[1] for hand in hands),
            by_style={style: (sum(each), len(each)) for style, each in scores.items() if each},
            landlord_hands=len(as_landlord),
            landlord_wins=sum(as_landlord),
            peasant_hands=len(hands) - len(as_landlord),
            peasant_wins=sum(wins) - sum(as_landlord),
            bombs=sum(hand[2] for hand in hands),
            springs=sum(hand[3] for hand in hands),
            streak=runs[-1] if runs else 0,
            best_streak=max([0, *runs]),
            ratings={s: [h[5] for h in hands if h[4] == s][-CHART_HANDS:] for s in Section},
            hinted=sum(hand[7] == Part.HINTED for hand in hands),
            absent_losses=sum(hand[7] == Part.ABSENT for hand in hands),
            companions=await self._companions(guild_id, user_id),
            dailies=dailies,
            unearned_wins=unearned_wins,
            tournaments=tournaments,
            titles=titles,
        )

    async def _companions(self, guild_id: int, user_id: int) -> list[Companion]:
        """From the hands on the person's boards, of which the other was not absent."""
        found = await self._database.read(
            f"""
            SELECT name,
                count(*) FILTER (WHERE own.landlord = other.landlord),
                count(*) FILTER (WHERE own.landlord = other.landlord AND own.points > 0),
                count(*) FILTER (WHERE own.landlord != other.landlord),
                count(*) FILTER (WHERE own.landlord != other.landlord AND own.points > 0)
            FROM results AS own
            CROSS JOIN results AS other ON other.hand_id = own.hand_id AND other.seat != own.seat
            CROSS JOIN members ON (members.user_id, members.guild_id) = (other.user_id, ?2)
            WHERE own.user_id = ?1 AND own.guild_id = ?2 AND own.section = ?3 AND other.part != ?4
            GROUP BY other.user_id ORDER BY count(*) DESC, max(own.id) DESC, name
            LIMIT {_COMPANIONS}
            """,
            user_id,
            guild_id,
            Section.PEOPLE,
            Part.ABSENT,
        )
        return [Companion(*row) for row in found]

    async def _struck_from(self, guild_id: int, period: str) -> list[int]:
        """A week or a month leaves off whoever has a hand in it from their struck season."""
        if period == Period.ALL:
            return []
        if period.startswith(Period.SEASON):
            sql = "SELECT user_id, season FROM strikes WHERE guild_id = ?"
            found = await self._database.read(sql, guild_id)
            return [user_id for user_id, season in found if season_key(season) == period]
        last_hands = await self._database.read(
            """
            SELECT user_id, (
                SELECT ended_at FROM results
                WHERE user_id = strikes.user_id AND guild_id = ?1 AND season = strikes.season
                ORDER BY id DESC LIMIT 1
            ) FROM strikes WHERE guild_id = ?1
            """,
            guild_id,
        )
        calendar = await read_calendar(self._database, guild_id)
        last_days = ((user_id, calendar.date_at(at)) for user_id, at in last_hands if at)
        return [
            user_id
            for user_id, day in last_days
            if period in (period_key(Period.WEEK, day, 0), period_key(Period.MONTH, day, 0))
        ]


def _leaving_out(user_ids: list[int]) -> str:
    """A condition to add, or none, so that a board with no strikes pays nothing for them."""
    return f" AND user_id NOT IN ({', '.join(map(str, user_ids))})" if user_ids else ""
