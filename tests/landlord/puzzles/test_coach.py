import random

from data.puzzles import collection
from landlord.puzzles.attempt import Attempt
from landlord.puzzles.coach import Coach
from landlord.puzzles.defender import Defender
from landlord.puzzles.solver import Solver
from landlord.rules import Pass

DAY = "2026-01-05"


def sample(count):
    return random.Random(0).sample(list(collection().ladder.values()), count)


def test_the_defender_punishes_every_slip_and_the_first_one_is_named():
    rng, coach, solver, lost = random.Random(0), Coach(), Solver(), 0
    for puzzle in sample(60):
        attempt, first_slip = Attempt(puzzle), None
        while not attempt.ending.is_over:
            ending = attempt.ending
            assert ending.plays(), "a forced pass is made for the player"
            wins = solver.winning_moves(ending)
            move = rng.choice(wins if wins and rng.random() < 0.7 else ending.moves())
            if first_slip is None and move not in wins:
                first_slip = len(attempt.moves)
            attempt = coach.play(attempt, move, DAY)
        assert attempt.slip == first_slip
        assert attempt.is_lost == (first_slip is not None) == (attempt.solved_on is None)
        if attempt.is_lost:
            lost += 1
            back = attempt.undone()
            assert (len(back.moves), back.slip, back.stars) == (first_slip, None, 2)
            assert solver.is_won(back.ending)
    assert 20 < lost < 60


def test_a_nudge_names_a_kind_that_wins_and_a_play_that_does_not():
    coach, solver, warned = Coach(), Solver(), 0
    for puzzle in sample(25):
        attempt = Attempt(puzzle)
        while not attempt.is_won:
            kind, but_not = coach.nudge(attempt)
            wins = solver.winning_moves(attempt.ending)
            assert kind in [getattr(move, "kind", None) for move in wins]
            assert but_not not in wins
            warned += but_not is not None
            attempt = coach.play(attempt, coach.winning_move(attempt), DAY)
    assert warned > 20


def test_a_lost_defender_sets_harder_problems_than_one_that_passes_when_it_may():
    defender = Defender(Solver())

    def difficulty(ending, reply):
        total = 0.0
        while True:
            total += defender.difficulty(ending)
            if (ending := ending.after(defender.natural_win(ending))).is_over:
                return total
            ending = ending.after(reply(ending))

    starts = [puzzle.start for puzzle in sample(30)]
    stubborn = sum(difficulty(start, defender.reply) for start in starts)
    meek = sum(difficulty(s, lambda e: Pass() if e.standing else e.moves()[0]) for s in starts)
    assert stubborn > 1.5 * meek
