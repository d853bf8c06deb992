"""Scores a finished hand: its results, the ratings and the standings."""

from sqlite3 import Connection

from data.store.boards import Period, period_key
from data.store.database import Database, rows
from data.store.strikes import renew_if_erased
from data.store.zones import calendar_in
from landlord.ai import Level
from landlord.basics.people import ERASED, Person
from landlord.host.modes.definition import SUBSTITUTE
from landlord.host.state.counting import Part, Section
from landlord.host.state.game import HandLog
from landlord.host.state.rating import Rating, RatingChange, as_counted, rate
from landlord.host.state.table import Table
from landlord.rules import SEATS, Style

RatingChanges = tuple[RatingChange | None, ...]
"""By seat, or empty for a hand that is not rated."""

_ADD_RESULT = """
    INSERT INTO results (
        hand_id, seat, guild_id, user_id, mascot, level, kind, style, section, day,
        landlord, points, bombs, spring, rating, ended_at, by_ai, part, rating_before, season
    ) VALUES (
        :hand_id, :seat, :guild_id, :user_id, :mascot, :level, :kind, :style, :section, :day,
        :landlord, :points, :bombs, :spring, :rating, :ended_at, :by_ai, :part, :rating_before,
        :season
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


def score(connection: Connection, table: Table, hand_log: HandLog, now: float) -> RatingChanges:
    view = hand_log.hand.view(None)
    outcome, landlord = view.outcome, view.landlord
    assert outcome is not None and landlord is not None
    parts = [table.part_of(index) for index in SEATS]
    sections = [_section(table, parts, index, outcome.scores[index]) for index in SEATS]
    # Every rating is read before any is written.
    ratings = [_rate(connection, table, hand_log, index, sections[index]) for index in SEATS]
    found = rows(connection, "SELECT season FROM servers WHERE id = ?", table.place.guild_id)
    season = found[0][0] if found else 1
    calendar = calendar_in(connection, table.place.guild_id)
    day = calendar.day_at(hand_log.last_moved_at)
    is_on_its_day = table.mode.shared_on == day
    for index, (seat, part, rated) in enumerate(zip(table.seats, parts, ratings, strict=True)):
        person = seat.person if seat.person and seat.person.id != ERASED else None
        points, section = outcome.scores[index], sections[index]
        result = {
            "hand_id": hand_log.id,
            "seat": index,
            "guild_id": table.place.guild_id,
            "user_id": person.id if person else None,
            "mascot": seat.mascot,
            "level": seat.level,
            "kind": table.mode.name,
            "style": view.rules.style,
            "section": section,
            "day": day if person and is_on_its_day and part is not Part.ABSENT else None,
            "landlord": index == landlord,
            "points": points,
            "bombs": sum(play.is_bomb for play in view.moves_of(index) if play),
            "spring": points > 0 and (outcome.spring or outcome.anti_spring),
            "rating_before": rated[0].mean if rated else None,
            "rating": rated[1].mean if rated else None,
            "ended_at": now,
            "by_ai": part is Part.ABSENT,
            "part": part or Part.OWN,
            "season": season if section else None,
        }
        connection.execute(_ADD_RESULT, result)
        if person:
            note_name(connection, person, table.place.guild_id)
        if person and section and rated:
            renew_if_erased(connection, table.place.guild_id, season, person.id)
            periods = [period_key(period, calendar.date_at(now), season) for period in Period]
            figures = (points, points > 0, points > 0 and index == landlord)
            member = (person.id, table.place.guild_id)
            _add_to_boards(
                connection, member, section, view.rules.style, rated[1], figures, periods
            )
    changes = (RatingChange(each[0].mean, each[1].mean) if each else None for each in ratings)
    return tuple(changes) if table.mode.rated else ()


async def rating_changes(database: Database, hand_log: HandLog) -> RatingChanges:
    if hand_log.hand.outcome is None:
        return ()
    sql = "SELECT rating_before, rating FROM results WHERE hand_id = ? ORDER BY seat"
    found = await database.read(sql, hand_log.id)
    return tuple(None if None in row else RatingChange(*row) for row in found)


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
    periods: list[str],
) -> None:
    """`member` is a person's id and their server's. `figures`: points, wins, Landlord wins."""
    connection.execute(
        "INSERT OR REPLACE INTO ratings (user_id, guild_id, section, mean, spread)"
        " VALUES (?, ?, ?, ?, ?)",
        (*member, section, rating.mean, rating.spread),
    )
    for sql, last in ((_ADD_TO_STANDING, round(rating.mean)), (_ADD_TO_STYLE, style)):
        connection.executemany(sql, [(*member, each, section, *figures, last) for each in periods])


def _section(table: Table, parts: list[Part | None], index: int, points: int) -> Section | None:
    """None if the seat's result is on no board."""
    part = parts[index]
    counts = table.mode.rated and (part is None or part.is_on_board(points))
    return Section.of(parts, index) if counts else None


def _rate(
    connection: Connection, table: Table, hand_log: HandLog, index: int, section: Section | None
) -> tuple[Rating, Rating] | None:
    """A person's rating before the hand and after it. None if it is on none of their boards."""
    hand, person, part = hand_log.hand, table.seats[index].person, table.part_of(index)
    assert hand.outcome is not None and hand.landlord is not None
    if section is None or person is None or person.id == ERASED or part is None:
        return None
    before = _stored_rating(connection, person, table.place.guild_id, section)

    def as_it_played(other: int) -> Rating | Level:
        seat = table.seats[other]
        if seat.person and table.part_of(other) is not Part.ABSENT:
            return _stored_rating(connection, seat.person, table.place.guild_id, section)
        # Easy plays for a level that is not ready, and is no stronger for the name.
        by_easy = any(move.seat == other and move.by == Level.EASY for move in hand_log.moves)
        return Level.EASY if by_easy else seat.level or SUBSTITUTE

    players = [before if seat == index else as_it_played(seat) for seat in SEATS]
    after = rate(players, hand.landlord, hand.outcome.landlord_won)[index]
    return before, as_counted(part, before, after)


def _stored_rating(
    connection: Connection, person: Person, guild_id: int, section: Section
) -> Rating:
    sql = "SELECT mean, spread FROM ratings WHERE user_id = ? AND guild_id = ? AND section = ?"
    found = rows(connection, sql, person.id, guild_id, section)
    return Rating(*found[0]) if found else Rating()
