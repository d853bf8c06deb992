"""Scores a finished hand: its results, the ratings and the standings."""

from itertools import starmap
from sqlite3 import Connection

from data.store.boards import Period, Section, period_key
from data.store.database import rows
from landlord.ai import Level
from landlord.host.daily import day_of
from landlord.host.game import Round
from landlord.host.rating import Rating, rate
from landlord.host.table import ERASED, Seat, Table, TableKind

_ADD_TO_STANDING = """
    INSERT INTO standings VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?)
    ON CONFLICT (user_id, guild_id, period, section) DO UPDATE SET
        points = points + excluded.points, hands = hands + 1, wins = wins + excluded.wins,
        landlord_wins = landlord_wins + excluded.landlord_wins, rating = excluded.rating
"""


def score(connection: Connection, table: Table, round_: Round, now: float) -> None:
    view = round_.hand.view(None)
    outcome, landlord = view.outcome, view.landlord
    assert outcome is not None and landlord is not None
    users = [s.person.id if s.person and s.person.id != ERASED else None for s in table.seats]
    section = _section(table)
    ratings = _rate(connection, table, round_, section, landlord, outcome.landlord_won)
    on_its_day = table.daily.day if table.daily and table.daily.day == day_of(now) else None
    connection.executemany(
        "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                *(round_.id, index, table.guild_id, users[index], seat.mascot, seat.level),
                *(table.kind, section, on_its_day if users[index] else None),
                index == landlord,
                outcome.scores[index],
                sum(play.is_bomb for play in view.moves_of(index) if play),
                outcome.scores[index] > 0 and (outcome.spring or outcome.anti_spring),
                ratings[index].mean if ratings else None,
                now,
            )
            for index, seat in enumerate(table.seats)
        ],
    )
    people = [(i, seat.person) for i, seat in enumerate(table.seats) if seat.person and users[i]]
    connection.executemany(
        "INSERT OR REPLACE INTO members VALUES (?, ?, ?)",
        [(person.id, table.guild_id, person.name) for _, person in people],
    )
    if section is None:
        return
    connection.executemany(
        "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?)",
        [(p.id, table.guild_id, section, ratings[i].mean, ratings[i].spread) for i, p in people],
    )
    found = rows(connection, "SELECT season FROM servers WHERE id = ?", table.guild_id)
    periods = [period_key(period, now, found[0][0] if found else 1) for period in Period]
    connection.executemany(
        _ADD_TO_STANDING,
        [
            (
                *(person.id, table.guild_id, period, section, outcome.scores[index]),
                outcome.scores[index] > 0,
                outcome.scores[index] > 0 and index == landlord,
                round(ratings[index].mean),
            )
            for index, person in people
            for period in periods
        ],
    )


def _section(table: Table) -> Section | None:
    if table.kind in (TableKind.DAILY, TableKind.PRACTICE):
        return None
    people = sum(seat.person is not None for seat in table.seats)
    return Section.PEOPLE if people > 1 else Section.AI


def _rate(
    connection: Connection,
    table: Table,
    round_: Round,
    section: Section | None,
    landlord: int,
    won: bool,
) -> list[Rating]:
    def rating_of(index: int, seat: Seat) -> Rating | Level:
        if seat.person is None:
            # Easy stands in for a level that is not ready, and is no stronger for the name.
            by_easy = any(move.seat == index and move.by == Level.EASY for move in round_.moves)
            return Level.EASY if by_easy else seat.level or Level.NORMAL
        found = rows(
            connection,
            "SELECT mean, spread FROM ratings WHERE user_id = ? AND guild_id = ? AND section = ?",
            *(seat.person.id, table.guild_id, section),
        )
        return Rating(*found[0]) if found else Rating()

    return rate([*starmap(rating_of, enumerate(table.seats))], landlord, won) if section else []
