"""How people come and go, and how the deals follow. Each gives the tournament after it."""

from collections.abc import Sequence
from dataclasses import replace

from landlord.basics.actor import Closing
from landlord.basics.people import ERASED, Person
from landlord.basics.refusals import Stale
from landlord.host.refusals import (
    EntriesClosed,
    NotEntered,
    NotOrganiser,
    TooFewEntrants,
    TournamentFull,
)
from landlord.host.state.settings import Length, Speed, TableSettings
from landlord.host.state.table import Seat
from landlord.host.state.tournament import (
    DEALS_A_ROUND,
    FEWEST_PEOPLE,
    MOST_PEOPLE,
    Entrant,
    Seating,
    Tournament,
)


def with_clock(settings: TableSettings) -> TableSettings:
    """Everyone waits for the slowest table, so each must have a clock."""
    speed = Speed.SLOW if settings.speed is Speed.NO_CLOCK else settings.speed
    return replace(settings, speed=speed, hands=Length.OPEN)


def join(tournament: Tournament, person: Person) -> Tournament:
    """A latecomer is dealt in at the next round, and scores 0 on each deal before it."""
    if tournament.has(person.id):
        return tournament
    if tournament.entrant(person.id):
        raise EntriesClosed("leaving is final").about("left")
    if not tournament.takes_entries:
        raise EntriesClosed("the last round has begun")
    if len(tournament.entrants) >= MOST_PEOPLE:
        raise TournamentFull(f"{MOST_PEOPLE} people have entered")
    entrant = Entrant(
        person,
        shares=(0.0,) * tournament.scored,
        missed=tournament.scored,
        came_after=tournament.round * DEALS_A_ROUND,
    )
    return replace(tournament, entrants=(*tournament.entrants, entrant))


def leave(tournament: Tournament, user_id: int, deals_finished: int) -> Tournament:
    """Once dealt in, they stay at the foot of the standings, and score 0 from then on."""
    if not tournament.has(user_id):
        raise NotEntered("only someone who has entered can leave")
    if not tournament.has_dealt_in(user_id):
        return _without(tournament, user_id)
    entrants = tuple(
        replace(each, left_after=deals_finished) if each.person.id == user_id else each
        for each in tournament.entrants
    )
    return _closed_if_empty(replace(tournament, entrants=entrants))


def lists(tournament: Tournament, user_id: int) -> bool:
    """Whether it holds the person's name or id, even if they have left."""
    return tournament.organiser == user_id or tournament.entrant(user_id) is not None


def forget(tournament: Tournament, user_id: int) -> Tournament:
    """Leaves, and takes the person's id and name along."""
    seatings = tuple(
        tuple(None if seated == user_id else seated for seated in seating)
        for seating in tournament.seatings
    )
    organiser = ERASED if tournament.organiser == user_id else tournament.organiser
    ended_by = ERASED if tournament.ended_by == user_id else tournament.ended_by
    nameless = replace(tournament, seatings=seatings, organiser=organiser, ended_by=ended_by)
    return _without(nameless, user_id)


def end_as_manager(tournament: Tournament, user_id: int) -> Tournament:
    """A manager cannot cancel a deal of their own: it is to be played out first."""
    if tournament.ended_by is not None:
        return tournament
    if tournament.has_dealt_in(user_id) and tournament.scored < tournament.dealt:
        return replace(tournament, ended_by=user_id)
    return replace(tournament, closed=Closing.ADMIN)


def require_start(tournament: Tournament, user_id: int | None) -> None:
    """`user_id` is None for someone who manages the server, and for an event's own start."""
    if tournament.has_started:
        raise Stale("the tournament has started")
    if user_id is not None and not tournament.may_start(user_id):
        raise NotOrganiser("the organiser starts it")
    if len(tournament.people) < FEWEST_PEOPLE:
        raise TooFewEntrants("one person is no contest")


def next_deal(tournament: Tournament, seats: Sequence[Seat], drawn: Seating | None) -> Tournament:
    """`seats` are as the last deal left them. A new round comes with its `drawn` seating."""
    seat_of = {seat.person.id: seat for seat in seats if seat.person}

    def refreshed(entrant: Entrant) -> Entrant:
        seat = seat_of.get(entrant.person.id)
        if seat is None or seat.person is None:
            return entrant
        return replace(entrant, person=seat.person, status=seat.status)

    return replace(
        tournament,
        entrants=tuple(map(refreshed, tournament.entrants)),
        seatings=(*tournament.seatings, drawn) if drawn else tournament.seatings,
        dealt=tournament.dealt + 1,
    )


def _without(tournament: Tournament, user_id: int) -> Tournament:
    others = tuple(each for each in tournament.entrants if each.person.id != user_id)
    return _closed_if_empty(replace(tournament, entrants=others))


def _closed_if_empty(tournament: Tournament) -> Tournament:
    if tournament.people or tournament.closed or tournament.awaits_its_time:
        return tournament
    return replace(tournament, closed=Closing.EMPTY)
