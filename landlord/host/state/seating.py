"""How people come, go and take turns at a table. Each function gives the table after it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from landlord.ai import Level
from landlord.basics.people import ERASED, Person
from landlord.host.refusals import NotSeated, QueueFull
from landlord.host.state.table import Feat, Mascot, Seat, SeatStatus, Table, Total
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
    index = table.seat_of(person.id)
    if index is not None and table.seats[index].awaits_clock:
        table = table.with_seat(index, replace(table.seats[index], awaits_clock=False))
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
        table = replace(table, hurried=table.hurried - {index})
    return _with_an_opener(replace(table, ready=table.ready - {user_id}))


def forget(table: Table, user_id: int) -> Table:
    """Leaves, and takes the person's id and name along."""
    has_played = table.seat_of(user_id) is not None or any(
        total.person and total.person.id == user_id for total in table.totals
    )
    if table.match and not table.is_match_over and has_played:
        table = replace(table, erased_marks=table.erased_marks | {table.mark_of(user_id)})
    if table.has(user_id):
        table = leave(table, user_id)

    def is_others(entry: Total | Feat | None) -> bool:
        return not (entry and entry.person and entry.person.id == user_id)

    nobody, totals = Person(ERASED, ""), tuple(filter(is_others, table.totals))
    if table.is_match_over:  # Its result stands, or the title would pass to someone else.
        totals = tuple(t if is_others(t) else replace(t, person=nobody) for t in table.totals)
    table = replace(
        table,
        totals=totals,
        best_hand=table.best_hand if is_others(table.best_hand) else None,
        biggest_bomb=table.biggest_bomb if is_others(table.biggest_bomb) else None,
        opener=ERASED if table.opener == user_id else table.opener,
    )
    return _rewrite(table, lambda other: nobody if other.id == user_id else other)


def with_names(table: Table, names: Mapping[int, str]) -> Table:
    """Whoever is not among `names` is left with none."""

    def named(person: Person) -> Person:
        return replace(person, name=names.get(person.id, ""))

    def with_name(feat: Feat | None) -> Feat | None:
        return replace(feat, person=named(feat.person)) if feat and feat.person else feat

    totals = tuple(replace(t, person=named(t.person)) if t.person else t for t in table.totals)
    best, biggest = with_name(table.best_hand), with_name(table.biggest_bomb)
    return _rewrite(replace(table, totals=totals, best_hand=best, biggest_bomb=biggest), named)


def hand_over(table: Table, index: int, status: SeatStatus) -> Table:
    seat = table.seats[index]
    is_excused = seat.is_excused and status is SeatStatus.AWAY
    seat = replace(seat, status=status, misses=0, is_excused=is_excused, awaits_clock=False)
    return table.with_seat(index, seat)


def miss_turn(table: Table, index: int) -> Table:
    seat = table.seats[index]
    if seat.misses + 1 >= MISSES_BEFORE_TAKEOVER:
        return hand_over(table, index, SeatStatus.AWAY)
    return table.with_seat(index, replace(seat, misses=seat.misses + 1))


def rotate(table: Table) -> Table:
    """Seats the queue for a new hand: in the AI's places first, then the longest-sitting's.

    Nobody gives way in the middle of a match.
    """
    seats = [
        replace(seat, is_excused=False) if seat.staying else Seat(mascot=seat.mascot)
        for seat in table.seats
    ]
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


def _new_seat(person: Person, seats: Sequence[Seat]) -> Seat:
    return Seat(person, arrival=max((seat.arrival for seat in seats), default=0) + 1)


def _with_an_opener(table: Table) -> Table:
    if table.has(table.opener) or not table.people or table.mode.directed:
        return table
    return replace(table, opener=table.people[0].id)


def _rewrite(table: Table, change: Callable[[Person], Person]) -> Table:
    return replace(
        table,
        seats=tuple(replace(s, person=change(s.person)) if s.person else s for s in table.seats),
        queue=tuple(map(change, table.queue)),
    )
