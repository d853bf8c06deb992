"""Draws a round's seats, so that people meet new opponents and change position."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import combinations

from landlord.host.state.tournament import Seating
from landlord.rules import SEATS

_SWAPS_A_SEAT = 400
# What each thing to avoid costs, the worst first.
_TWO_AIS = 10_000
_SAME_SEAT_AS_LAST_ROUND = 100
_SAME_SEAT_AS_BEFORE = 30
_MET_BEFORE = 10
_MET_THE_AI_BEFORE = 3
# If everyone moves on by one seat, the third round has a new seat for them all.
_NOT_THE_NEXT_SEAT = 1


def draw(people: Sequence[int], earlier: Sequence[Seating], rng: random.Random) -> Seating:
    """Gives each their least used position, then keeps each random swap that makes it no worse."""
    seats, history = [*people, *[None] * (-len(people) % len(SEATS))], _History(earlier)
    rng.shuffle(seats)
    by_position: list[list[int | None]] = [[] for _ in SEATS]
    for person in sorted(seats, key=lambda person: person is None):
        free = (seat for seat in SEATS if len(by_position[seat]) < len(seats) // len(SEATS))
        by_position[min(free, key=partial(history.cost_of_seat, person))].append(person)
    tables = [list(table) for table in zip(*by_position, strict=True)]
    costs = [history.cost(table) for table in tables]
    for _ in range(_SWAPS_A_SEAT * len(seats)):
        if not any(costs):
            break
        one, other = (divmod(at, len(SEATS)) for at in rng.sample(range(len(seats)), 2))
        _swap(tables, one, other)
        changed = {number: history.cost(tables[number]) for number in (one[0], other[0])}
        if sum(changed.values()) > sum(costs[number] for number in changed):
            _swap(tables, one, other)
        else:
            costs = [changed.get(number, cost) for number, cost in enumerate(costs)]
    return tuple(person for table in tables for person in table)


class _History:
    def __init__(self, seatings: Sequence[Seating]) -> None:
        tables = [table for seating in seatings for table in _tables_in(seating)]
        self._met = Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))
        self._sat = Counter(place for table in tables for place in enumerate(table))
        self._last_seat = {person: seat for table in tables for seat, person in enumerate(table)}

    def cost(self, table: Sequence[int | None]) -> int:
        cost = _TWO_AIS * (table.count(None) > 1)
        for pair in combinations(table, 2):
            weight = _MET_THE_AI_BEFORE if None in pair else _MET_BEFORE
            cost += weight * self._met[frozenset(pair)] ** 2
        return cost + sum(self.cost_of_seat(person, seat) for seat, person in enumerate(table))

    def cost_of_seat(self, person: int | None, seat: int) -> int:
        if person is None:
            return 0
        cost = _SAME_SEAT_AS_BEFORE * self._sat[seat, person] ** 2
        if (last := self._last_seat.get(person)) is not None:
            cost += _SAME_SEAT_AS_LAST_ROUND * (seat == last)
            cost += _NOT_THE_NEXT_SEAT * (seat != (last + 1) % len(SEATS))
        return cost


def _tables_in(seats: Sequence[int | None]) -> list[list[int | None]]:
    return [list(seats[at : at + len(SEATS)]) for at in range(0, len(seats), len(SEATS))]


def _swap(tables: list[list[int | None]], one: tuple[int, int], other: tuple[int, int]) -> None:
    (a, i), (b, j) = one, other
    tables[a][i], tables[b][j] = tables[b][j], tables[a][i]
