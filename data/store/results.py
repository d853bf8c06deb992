"""Scores a finished hand: its results, the ratings and the standings."""

from itertools import starmap
from sqlite3 import Connection

from data.store.boards import Period, Section, period_key
from data.store.database import rows
from landlord.ai import Level
from landlord.host.daily import day_of
from landlord.host.game import HandLog
from landlord.host.rating import Rating, rate
from landlord.host.table import ERASED, Person, Seat, Table
from landlord.rules import Style

_ADD_RESULT = """
    INSERT INTO results (
        hand_id, seat, guild_id, user_id, mascot, level, kind, style, section, day,
        landlord, points, bombs, spring, rating, ended_at, by_ai
    ) VALUES (
        :hand_id, :seat, :guild_id, :user_id, :mascot, :level, :kind, :style, :section, :day,
        :landlord, :points, :bombs, :spring, :rating, :ended_at, :by_ai
    )
"""
_ADD_TO_STANDING = """
    INSERT INTO standings (
        user_id, guild_id, period, section, points, hands, wins, landlord_wins, rating
    ) VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?)
    ON CONFLICT (user_id, guild_id, period, section) DO UPDATE SET
        points = points + excluded.points, hands = hands + 1, wins = wins + excluded.wins,
        landlord_wins = landlord_wins + excluded.landlord_wins, rating = excluded.rating
"""
_ADD_TO_STYLE = """
    INSERT INTO style_standings (
        user_id, guild_id, period, section, points, hands, wins, landlord_wins, style
    ) VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?)
    ON CONFLICT (user_id, guild_id, period, section, style) DO UPDATE SET
        points = points + excluded.points, hands = hands + 1, wins = wins + excluded.wins,
        landlord_wins = landlord_wins + excluded.landlord_wins
"""


def score(connection: Connection, table: Table, hand_log: HandLog, now: float) -> None:
    view = hand_log.hand.view(None)
    outcome, landlord = view.outcome, view.landlord
    assert outcome is not None and landlord is not None
    section, ended_at = _section(table), hand_log.moves[-1].at
    ratings = _rate(connection, table, hand_log, section, landlord, outcome.landlord_won)
    on_its_day = table.daily.day if table.daily and table.daily.day == day_of(ended_at) else None
    for index, seat in enumerate(table.seats):
        person = seat.person if seat.person and seat.person.id != ERASED else None
        points = outcome.scores[index]
        counts = not table.is_unearned(index, points)
        result = {
            "hand_id": hand_log.id,
            "seat": index,
            "guild_id": table.guild_id,
            "user_id": person.id if person else None,
            "mascot": seat.mascot,
            "level": seat.level,
            "kind": table.mode.name,
            "style": view.rules.style,
            "section": section if counts else None,
            "day": on_its_day if person and counts else None,
            "landlord": index == landlord,
            "points": points,
            "bombs": sum(play.is_bomb for play in view.moves_of(index) if play),
            "spring": points > 0 and (outcome.spring or outcome.anti_spring),
            "rating": ratings[index].mean if ratings and counts else None,
            "ended_at": now,
            "by_ai": index in table.by_ai,
        }
        connection.execute(_ADD_RESULT, result)
        if person is None:
            continue
        member = (person.id, table.guild_id)
        note_name(connection, person, table.guild_id)
        if section and counts:
            figures = (points, points > 0, points > 0 and index == landlord)
            _add_to_boards(
                connection, member, section, view.rules.style, ratings[index], figures, now
            )


def note_name(connection: Connection, person: Person, guild_id: int) -> None:
    sql = "INSERT OR REPLACE INTO members (user_id, guild_id, name) VALUES (?, ?, ?)"
    rows(connection, sql, person.id, guild_id, person.name)


def _add_to_boards(
    connection: Connection,
    member: tuple[int, int],
    section: Section,
    style: Style,
    rating: Rating,
    figures: tuple[int, int, int],
    now: float,
) -> None:
    """`member` is a person's id and their server's. `figures`: points, wins, Landlord wins."""
    connection.execute(
        "INSERT OR REPLACE INTO ratings (user_id, guild_id, section, mean, spread)"
        " VALUES (?, ?, ?, ?, ?)",
        (*member, section, rating.mean, rating.spread),
    )
    found = rows(connection, "SELECT season FROM servers WHERE id = ?", member[1])
    periods = [period_key(period, now, found[0][0] if found else 1) for period in Period]
    for sql, last in ((_ADD_TO_STANDING, round(rating.mean)), (_ADD_TO_STYLE, style)):
        connection.executemany(sql, [(*member, each, section, *figures, last) for each in periods])


def _section(table: Table) -> Section | None:
    if not table.mode.rated:
        return None
    people = sum(seat.person is not None for seat in table.seats)
    return Section.PEOPLE if people > 1 else Section.AI


def _rate(
    connection: Connection,
    table: Table,
    hand_log: HandLog,
    section: Section | None,
    landlord: int,
    won: bool,
) -> list[Rating]:
    def rating_of(index: int, seat: Seat) -> Rating | Level:
        if seat.person is None:
            # Easy plays for a level that is not ready, and is no stronger for the name.
            by_easy = any(move.seat == index and move.by == Level.EASY for move in hand_log.moves)
            return Level.EASY if by_easy else seat.level or Level.NORMAL
        found = rows(
            connection,
            "SELECT mean, spread FROM ratings WHERE user_id = ? AND guild_id = ? AND section = ?",
            seat.person.id,
            table.guild_id,
            section,
        )
        return Rating(*found[0]) if found else Rating()

    return rate([*starmap(rating_of, enumerate(table.seats))], landlord, won) if section else []
