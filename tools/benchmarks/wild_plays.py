"""Time Wild's list of legal plays beside a brute-force substitution, and check that they agree."""

import random
import time
from collections import defaultdict
from functools import cache
from itertools import combinations_with_replacement, product
from typing import Annotated

import numpy as np
import typer

from landlord.rules import DECK, TWO, Cards, Kind, Play, Wings, legal_plays
from landlord.rules.cards import UNIT
from landlord.rules.wild_plays import wild_plays

Reading = tuple[Cards, Kind, int, int]


def reading_of(play: Play) -> Reading:
    return play.cards, play.kind, play.length, play.rank


@cache
def _natural_plays(wings: Wings) -> dict[int, list[Play]]:
    plays = defaultdict(list)
    for play in legal_plays(DECK, None, wings):
        plays[play.cards.packed].append(play)
    return dict(plays)


def by_substitution(hand: Cards, wild: int, wings: Wings) -> set[Reading]:
    """Every part of the hand, with its wild cards as every rank, looked up among natural plays."""
    takes = [range(1 if rank == wild else count + 1) for rank, count in enumerate(hand.counts)]
    fills = [
        (used, sum(UNIT[rank] for rank in ranks))
        for used in range(hand.count(wild) + 1)
        for ranks in combinations_with_replacement(range(TWO + 1), used)
    ]
    natural_plays, found = _natural_plays(wings), set()
    for counts in product(*takes):
        part = sum(map(int.__mul__, counts, UNIT))
        for used, fill in fills if part else [(n, n * UNIT[wild]) for n in range(fills[-1][0] + 1)]:
            for play in natural_plays.get(part + fill, ()):
                kind = play.kind
                if kind is Kind.BOMB and used:
                    kind = Kind.SOFT_BOMB if part else Kind.WILD_BOMB
                found.add((Cards(part + used * UNIT[wild]), kind, play.length, play.rank))
    return found


def main(
    hands: Annotated[int, typer.Option(min=1, help="Of 20 cards, four of them wild.")] = 1000,
    checked: Annotated[int, typer.Option(min=1, help="How many go by brute force too.")] = 10,
) -> None:
    rng = random.Random(0)
    for wings in Wings:
        _natural_plays(wings)
        times, slow_times, counts = [], [], []
        for number in range(hands):
            wild = rng.randrange(TWO + 1)
            hand = Cards.of([wild] * 4 + rng.sample([r for r in DECK if r != wild], 16))
            started = time.thread_time()
            plays = wild_plays(hand, wild, None, wings)
            times.append(1000 * (time.thread_time() - started))
            counts.append(len(plays))
            if number < checked:
                started = time.thread_time()
                expected = by_substitution(hand, wild, wings)
                slow_times.append(1000 * (time.thread_time() - started))
                if expected != set(map(reading_of, plays)) or len(expected) != len(plays):
                    raise SystemExit(f"The lists differ for {hand} with rank {wild} wild.")
        print(
            f"{wings}: {np.mean(counts):,.0f} leads on average;"
            f" {np.mean(times):.1f} ms, and {np.percentile(times, 99):.1f} ms at p99;"
            f" brute force {np.mean(slow_times):,.0f} ms"
        )


if __name__ == "__main__":
    typer.run(main)
