import hashlib
import random
from collections import Counter
from datetime import date, timedelta

import pytest

from data.puzzles import collection, read
from landlord.basics.days import Calendar
from landlord.puzzles.defender import Defender
from landlord.puzzles.ending import Ending
from landlord.puzzles.obvious import WAYS
from landlord.puzzles.solver import Solver
from landlord.rules import Cards, Wings
from tools import puzzles as maker
from tools.benchmarks.plain_search import winning_leads

EVERY = read("ladder.txt") + read("daily.txt")


def test_there_are_five_full_grades_and_every_puzzle_has_one_or_two_winning_leads():
    assert Counter(p.grade for p in collection().ladder.values()) == dict.fromkeys(range(1, 6), 200)
    solver = Solver(table_bits=18)
    for _, ending in EVERY:
        assert Ending.checked(ending.mover, ending.other) == ending
        assert len(solver.winning_moves(ending)) in (1, 2)


@pytest.mark.parametrize("grade", range(1, 6))
@pytest.mark.slow
def test_a_sample_is_solved_again_by_a_plain_search_and_defeats_the_obvious_ways(grade):
    defender = Defender(Solver())
    for ending in random.Random(grade).sample([e for g, e in EVERY if g == grade], 6):
        leads = set(defender.solver.winning_moves(ending))
        assert all(winning_leads(ending.mover, ending.other, w) == leads for w in Wings)
        assert all(maker.defeats(defender, ending, way) for way in range(WAYS))


def test_no_puzzle_is_the_twin_of_another():
    def pattern(mine, theirs):
        return maker.pattern(Ending(Cards.parse(mine), Cards.parse(theirs)))

    assert pattern("3559", "77K") == pattern("4468", "77A") != pattern("3559", "7K")
    assert len({maker.pattern(ending) for _, ending in EVERY}) == len(EVERY)


def test_the_script_makes_sound_puzzles_and_the_same_ones_from_the_same_seed():
    first, again = (next(maker.Maker(1).puzzles(maker.GRADES[1]))[1] for _ in range(2))
    assert first == again
    assert (1, first) in EVERY


def test_stored_ids_keep_their_puzzles():
    """Attempts name a puzzle by its place, so more may be added only at the ladder's end."""
    kept = [*read("ladder.txt")[:1000], *read("daily.txt")]
    listed = " ".join(f"{ending.mover} {ending.other}" for _, ending in kept)
    assert hashlib.sha256(listed.encode()).hexdigest()[:16] == "e6096b878fe8f596"


def test_the_daily_puzzle_gets_harder_through_the_week_and_is_open_for_two_days():
    monday, puzzles = date(2027, 1, 4), collection()
    week = [puzzles.daily(monday + timedelta(days)) for days in range(7)]
    assert tuple(puzzle.grade for puzzle in week) == maker.DAILY_GRADES
    starts = [Calendar().start_of(monday + timedelta(days)) for days in range(4)]
    found = [puzzles.find(week[1].id, Calendar(), now) for now in starts]
    assert found == [None, week[1], week[1], None]


def test_the_next_puzzle_is_in_the_next_grade_once_one_is_finished():
    puzzles = collection()
    assert puzzles.next_from(2, {201, 203}).id == 202
    assert puzzles.next_from(5, set(range(801, 1001))).id == 1
    assert puzzles.next_from(2, set(range(1, 401))).id == 401
    assert puzzles.next_from(2, set(puzzles.ladder)).id == 201
