"""Brings one of a tournament's tables into line with it.

The tournament is stored first and its tables after, so each step here is safe to repeat.
"""

import hashlib
from dataclasses import replace

from landlord.ai import Level
from landlord.basics.actor import Closing
from landlord.basics.people import ERASED
from landlord.host.modes.duplicate import Duplicate
from landlord.host.state import seating
from landlord.host.state.game import Game, HandLog, new_id
from landlord.host.state.table import Mascot, Seat, Table, Total
from landlord.host.state.tournament import DEALS_A_ROUND, EXPERTS_TABLE, Tournament
from landlord.rules import Hand


def empty_table(tournament: Tournament, number: int) -> Game:
    table = Table(
        tournament.table_ids[number],
        Duplicate(),
        tournament.place,
        opener=ERASED,
        settings=tournament.settings,
        seats=(),
    )
    return Game(table)


def caught_up(game: Game, tournament: Tournament, secret: bytes, now: float) -> Game:
    """Shows a deal that everyone has finished, unseats those who have left, or deals the next."""
    table = game.table
    number = tournament.table_ids.index(table.id)
    if table.mode.is_sealed and table.deals <= tournament.scored:
        table = _with_totals(replace(table, mode=Duplicate()), tournament)
    elif table.deals < tournament.dealt and number < tournament.tables and not tournament.closed:
        return _deal(table, tournament, number, secret, now)
    for person in table.people:
        if not tournament.has(person.id):
            table = seating.leave(table, person.id)
    return game.at(table)


def closed_if_spare(game: Game, tournament: Tournament) -> Game:
    """A round has only as many tables as its people need."""
    is_spare = tournament.table_ids.index(game.table.id) >= tournament.tables
    reason = tournament.closed or (Closing.EMPTY if is_spare else None)
    return game.closed(reason) if reason else game


def _deal(table: Table, tournament: Tournament, number: int, secret: bytes, now: float) -> Game:
    seed = hashlib.sha256(secret + bytes([tournament.dealt])).digest()
    # People change seats each round, so in three rounds each bids first equally often.
    first_bidder, rules = (tournament.dealt - 1) % DEALS_A_ROUND, tournament.settings.rules
    seats = _seats(tournament, number)
    table = replace(table, seats=seats, deals=tournament.dealt, mode=Duplicate(sealed=True))
    hand = Hand.start(rules.definition.deal(seed), rules, first_bidder)
    return Game(_with_totals(table.for_new_hand(), tournament), HandLog(new_id(now), seed, hand))


def _seats(tournament: Tournament, number: int) -> tuple[Seat, ...]:
    level = Level.EXPERT if number == EXPERTS_TABLE else tournament.settings.level
    mascots = iter(Mascot)
    return tuple(
        Seat(entrant.person, status=entrant.status)
        if entrant and entrant.is_in
        else Seat(mascot=next(mascots), level=level)
        for entrant in map(tournament.entrant, tournament.seated_at(number))
    )


def _with_totals(table: Table, tournament: Tournament) -> Table:
    entrants = (tournament.entrant(person.id) for person in table.people)
    return replace(table, totals=tuple(Total(e.person, None, e.points) for e in entrants if e))
