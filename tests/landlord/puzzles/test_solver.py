import random

import pytest

from landlord.puzzles.ending import Ending, ImpossibleHands
from landlord.puzzles.solver import OutOfBudget, Solver
from landlord.rules import DECK, Cards, Wings
from tools.benchmarks.plain_search import winning_leads

# The whole deck, then parts of it that are rich in runs, in bombs and wings, and in jokers.
POOLS = [
    DECK,
    Cards.parse("33445566778899TTJ"),
    Cards.parse("333344445555666"),
    Cards.parse("TJJQQQKKKAAA2222BR"),
]


def ending_of(mine, theirs, wings=Wings.LOOSE):
    return Ending.checked(Cards.parse(mine), Cards.parse(theirs), wings)


@pytest.mark.parametrize("wings", Wings)
@pytest.mark.slow
def test_it_agrees_with_a_plain_search_even_when_its_memory_is_shared_and_tiny(wings):
    rng, solver, won = random.Random(0), Solver(wings, table_bits=6), 0
    for number in range(400):
        mine, theirs = rng.randint(2, 8), rng.randint(1, 6)
        ranks = rng.sample(list(POOLS[number % len(POOLS)]), mine + theirs)
        ending = Ending(Cards.of(ranks[:mine]), Cards.of(ranks[mine:]), None, wings)
        expected = winning_leads(ending.mover, ending.other, wings)
        assert set(solver.winning_moves(ending)) == expected, ending
        assert solver.is_won(ending) == bool(expected)
        won += bool(expected)
    assert 100 < won < 350


def test_past_its_budget_it_says_so_and_is_right_afterwards():
    hard, solver = ending_of("3457789TJQKA", "3466889TQKA2"), Solver(budget=50)
    with pytest.raises(OutOfBudget, match="50 positions"):
        solver.winning_moves(hard)
    assert [str(move.cards) for move in solver.winning_moves(ending_of("4472", "79992"))] == ["44"]


@pytest.mark.parametrize(
    ("mine", "theirs", "cause"),
    [("", "3", "1 to 20"), ("333", "334", "3 too many"), ("R", "R", "R too many")],
)
def test_impossible_hands_are_named(mine, theirs, cause):
    with pytest.raises(ImpossibleHands, match=cause):
        ending_of(mine, theirs)
