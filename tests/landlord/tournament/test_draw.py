import random
from collections import Counter
from itertools import combinations

import pytest

from landlord.tournament.draw import draw


def three_rounds(people, seed):
    rounds, rng = [], random.Random(seed)
    for _ in range(3):
        rounds.append(draw(range(1, people + 1), rounds, rng))
    return rounds


def tables_in(seating):
    return [seating[at : at + 3] for at in range(0, len(seating), 3)]


@pytest.mark.parametrize("people", [2, 3, 4, 5, 6, 7, 8, 9, 13, 20, 31, 60])
def test_everyone_is_seated_in_a_new_position_and_with_company(people):
    rounds = three_rounds(people, seed=people)
    for seating in rounds:
        assert sorted(filter(None, seating)) == list(range(1, people + 1))
        assert all(table.count(None) <= 1 for table in tables_in(seating))
    for person in range(1, people + 1):
        assert {seating.index(person) % 3 for seating in rounds} == {0, 1, 2}


@pytest.mark.parametrize("people", [7, 9, 13, 20, 31, 60])
def test_with_enough_people_no_two_meet_twice(people):
    tables = [table for seating in three_rounds(people, seed=0) for table in tables_in(seating)]
    met = Counter(
        frozenset(pair) for table in tables for pair in combinations(filter(None, table), 2)
    )
    assert max(met.values()) == 1
