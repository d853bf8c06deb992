"""Draws a round's seats, so that people meet new opponents and change position."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from landlord.host.tournament import Seating
from landlord.rules import SEATS

_SWAPS_A_SEAT = 400
# What each thing to avoid costs, the worst first.
_TWO_AIS = 10_000
_SAME_SEAT_AS_LAST_ROUND = 100
_MET_BEFORE = 10
_SAME_SEAT_AS_BEFORE = 3
_MET_THE_AI_BEFORE = 2


def draw(people: Sequence[int], earlier: Sequence[Seating], rng: random.Random) -> Seating:
    """Starts from a shuffle, and keeps each random swap that makes it no worse."""
    seats = [*people, *[None] * (-len(people) % len(SEATS))]
    rng.shuffle(seats)
    tables, history = _tables_in(seats), _History(earlier)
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
        last_tables = _tables_in(seatings[-1]) if seatings else []
        self._sat_last = {place for table in last_tables for place in enumerate(table)}

    def cost(self, table: Sequence[int | None]) -> int:
        cost = _TWO_AIS * (table.count(None) > 1)
        for pair in combinations(table, 2):
            weight = _MET_THE_AI_BEFORE if None in pair else _MET_BEFORE
            cost += weight * self._met[frozenset(pair)] ** 2
        for seat, person in enumerate(table):
            if person is not None:
                cost += _SAME_SEAT_AS_BEFORE * self._sat[seat, person] ** 2
                cost += _SAME_SEAT_AS_LAST_ROUND * ((seat, person) in self._sat_last)
        return cost


def _tables_in(seats: Sequence[int | None]) -> list[list[int | None]]:
    return [list(seats[at : at + len(SEATS)]) for at in range(0, len(seats), len(SEATS))]


def _swap(tables: list[list[int | None]], one: tuple[int, int], other: tuple[int, int]) -> None:
    (a, i), (b, j) = one, other
    tables[a][i], tables[b][j] = tables[b][j], tables[a][i]
