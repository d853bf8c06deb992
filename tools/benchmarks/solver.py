"""Times the two-handed solver beside a plain search: `python -m tools.benchmarks.solver`."""

import random
import time
from typing import Annotated

import numpy as np
import typer

from bot.commands.solve import TABLE_BITS
from data.puzzles import collection
from landlord.puzzles.attempt import Attempt
from landlord.puzzles.coach import Coach
from landlord.puzzles.ending import Ending
from landlord.puzzles.solver import Solver, rehearse
from landlord.rules import DECK, Cards
from tools.benchmarks import plain_search


def _report(name: str, seconds: list[float], note: str = "") -> None:
    median, p99, most = np.percentile(seconds, (50, 99, 100))
    figures = f"median {median:.4f} s, p99 {p99:.4f} s, most {most:.4f} s"
    print(f"{name}, {len(seconds)} times: {figures}{note}", flush=True)


def _time_plain_search(endings: list[Ending], most_positions: int) -> None:
    seconds, unfinished = [], 0
    for ending in endings:
        began = time.process_time()
        try:
            leads = plain_search.winning_leads(
                ending.mover, ending.other, most_positions=most_positions
            )
        except plain_search.TooLong:
            leads, unfinished = None, unfinished + 1
        seconds.append(time.process_time() - began)
        if leads is not None and leads != set(Solver().winning_moves(ending)):
            raise SystemExit(f"The two disagree on {ending.mover} against {ending.other}.")
    _report("Plain search", seconds, f"; it gave up on {unfinished}")


def _time_replies() -> None:
    coach, seconds = Coach(), []
    for puzzle in collection().by_grade[5]:
        attempt = Attempt(puzzle)
        while not attempt.is_won:
            move, began = coach.winning_move(attempt), time.process_time()
            attempt = coach.play(attempt, move, "today")
            seconds.append(time.process_time() - began)
    _report("The defender's reply in grade 5", seconds)


def main(
    endings: Annotated[int, typer.Option(min=1)] = 1000,
    plain: Annotated[int, typer.Option(min=1, help="Of those, for the plain search.")] = 20,
    plain_positions: Annotated[int, typer.Option(help="It gives up after so many.")] = 1_000_000,
    cards: Annotated[int, typer.Option(min=1, max=20, help="In each hand.")] = 12,
    seed: int = 1,
) -> None:
    """Find every winning lead of random endings, each with an empty memory."""
    rng, dealt, seconds = random.Random(seed), [], []
    rehearse()
    for _ in range(endings):
        ranks = rng.sample(list(DECK), 2 * cards)
        dealt.append(Ending(Cards.of(ranks[:cards]), Cards.of(ranks[cards:])))
        began = time.process_time()
        Solver(table_bits=TABLE_BITS).winning_moves(dealt[-1])
        seconds.append(time.process_time() - began)
    _report("Solver", seconds)
    _report("Solver, on the plain search's endings", seconds[:plain])
    _time_plain_search(dealt[:plain], plain_positions)
    _time_replies()


if __name__ == "__main__":
    typer.run(main)
