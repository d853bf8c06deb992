"""How people come, go and take turns at a table. Each function gives the table after it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from landlord.ai import Level
from landlord.host.refusals import NotSeated, QueueFull
from landlord.host.table import ERASED, Mascot, Person, Seat, SeatStatus, Table, Total
from landlord.rules import SEATS

MAX_QUEUE = 12
MISSES_BEFORE_TAKEOVER = 2


def join(table: Table, person: Person) -> Table:
    """Sits down in a lobby, takes back a seat in play, or queues."""
    index = table.seat_of(person.id)
    if index is not None and table.seats[index].status is SeatStatus.LEFT:
        table = hand_over(table, index, SeatStatus.PERSON)
    if table.has(person.id):
        return attend(table, person)
    if table.in_lobby:
        return replace(table, seats=(*table.seats, _new_seat(person, table.seats)))
    if len(table.queue) >= MAX_QUEUE:
        raise QueueFull(f"{MAX_QUEUE} people are waiting")
    return replace(table, queue=(*table.queue, person))


def attend(table: Table, person: Person) -> Table:
    """The person has shown that they are here: their details are fresh and their seat theirs."""
    table = take_back(table, person.id)
    if person in table.people or not table.has(person.id):
        return table
    return _rewrite(table, lambda other: person if other.id == person.id else other)


def take_back(table: Table, user_id: int) -> Table:
    index = table.seat_of(user_id)
    if index is None or table.seats[index].status is not SeatStatus.AWAY:
        return table
    return hand_over(table, index, SeatStatus.PERSON)


def leave(table: Table, user_id: int) -> Table:
    if not table.has(user_id):
        raise NotSeated("only someone at the table can leave it")
    index = table.seat_of(user_id)
    if index is None:
        table = replace(table, queue=tuple(p for p in table.queue if p.id != user_id))
    elif table.in_lobby:
        table = replace(table, seats=table.seats[:index] + table.seats[index + 1 :])
    else:
        table = hand_over(table, index, SeatStatus.LEFT)
    return _with_an_opener(replace(table, ready=table.ready - {user_id}))


def forget(table: Table, user_id: int) -> Table:
    """Leaves, and takes the person's id and name along."""
    if table.has(user_id):
        table = leave(table, user_id)
    totals = tuple(t for t in table.totals if not (t.person and t.person.id == user_id))
    table = replace(
        table, totals=totals, opener=ERASED if table.opener == user_id else table.opener
    )
    return _rewrite(table, lambda other: Person(ERASED, "") if other.id == user_id else other)


def with_names(table: Table, names: Mapping[int, str]) -> Table:
    """Whoever is not among `names` is left with none."""

    def named(person: Person) -> Person:
        return replace(person, name=names.get(person.id, ""))

    totals = tuple(replace(t, person=named(t.person)) if t.person else t for t in table.totals)
    return _rewrite(replace(table, totals=totals), named)


def hand_over(table: Table, index: int, status: SeatStatus) -> Table:
    return table.with_seat(index, replace(table.seats[index], status=status, misses=0))


def miss_turn(table: Table, index: int) -> Table:
    seat = table.seats[index]
    if seat.misses + 1 >= MISSES_BEFORE_TAKEOVER:
        return hand_over(table, index, SeatStatus.AWAY)
    return table.with_seat(index, replace(seat, misses=seat.misses + 1))


def rotate(table: Table) -> Table:
    """Seats the queue for a new hand: in the AI's places first, then the longest-sitting's.

    Nobody gives way in the middle of a match.
    """
    seats = [seat if seat.staying else Seat(mascot=seat.mascot) for seat in table.seats]
    seats += [Seat()] * (len(SEATS) - len(seats))
    turnover = sorted(SEATS, key=lambda i: (seats[i].person is not None, seats[i].arrival))
    if (match := table.next_match) and match.played:
        turnover = [index for index in turnover if seats[index].person is None]
    queue = list(table.queue[len(turnover) :])
    for index, person in zip(turnover, table.queue, strict=False):
        if leaving := seats[index].person:
            queue.append(leaving)
        seats[index] = _new_seat(person, seats)
    spare = [mascot for mascot in Mascot if all(seat.mascot is not mascot for seat in seats)]
    for index, seat in enumerate(seats):
        if seat.person is None:
            seats[index] = Seat(mascot=seat.mascot or spare.pop(0), level=table.settings.level)
    return _with_an_opener(replace(table, seats=tuple(seats), queue=tuple(queue)))


def with_level(table: Table, level: Level) -> Table:
    seats = tuple(replace(seat, level=level) if seat.level else seat for seat in table.seats)
    return replace(table, seats=seats)


def turnover(table: Table) -> list[tuple[Person, Person | None]]:
    """Who will be seated at the next deal, each with the person who gives way to them, if any."""
    if not table.queue:
        return []
    return [
        (after.person, before.person if before.staying else None)
        for before, after in zip(table.seats, rotate(table).seats, strict=True)
        if after.person and after.person in table.queue
    ]


def add_scores(table: Table, scores: Sequence[int]) -> Table:
    others = [t for t in table.totals if not any(t.is_for(seat) for seat in table.seats)]
    players = [
        Total(seat.person, seat.mascot, table.total_of(seat) + points)
        for seat, points in zip(table.seats, scores, strict=True)
        if seat.person is None or seat.person.id != ERASED
    ]
    return count_hand(replace(table, totals=(*players, *others)))


def count_hand(table: Table) -> Table:
    return replace(table, match=table.match and replace(table.match, played=table.match.played + 1))


def go_on_with_match(table: Table) -> Table:
    """For each deal. The totals start afresh when a match begins, and after one has ended."""
    match = table.next_match
    is_fresh = table.is_match_over or (match is not None and not match.played)
    return replace(table, match=match, totals=() if is_fresh else table.totals)


def _new_seat(person: Person, seats: Sequence[Seat]) -> Seat:
    return Seat(person, arrival=max((seat.arrival for seat in seats), default=0) + 1)


def _with_an_opener(table: Table) -> Table:
    if table.has(table.opener) or not table.people or table.mode.in_tournament:
        return table
    return replace(table, opener=table.people[0].id)


def _rewrite(table: Table, change: Callable[[Person], Person]) -> Table:
    return replace(
        table,
        seats=tuple(replace(s, person=change(s.person)) if s.person else s for s in table.seats),
        queue=tuple(map(change, table.queue)),
    )
