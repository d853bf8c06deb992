"""Time Wild's list of legal plays beside a brute-force substitution, and check that they agree."""

import gc
import random
import time
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from itertools import combinations_with_replacement, product
from typing import Annotated

import numpy as np
import typer

from bot.collector import OBJECTS_BETWEEN_COLLECTIONS
from landlord.rules import DECK, RANKS, TWO, Cards, Kind, Play, Wings, legal_plays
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


def _milliseconds(work: Callable[[], object]) -> float:
    started = time.thread_time()
    work()
    return 1000 * (time.thread_time() - started)


def main(
    hands: Annotated[int, typer.Option(min=1, help="Of 20 cards, four of them wild.")] = 300,
    checked: Annotated[int, typer.Option(min=1, help="How many go by brute force too.")] = 5,
    passes: Annotated[int, typer.Option(min=1, help="Each hand's best time counts.")] = 5,
) -> None:
    rng = random.Random(0)
    dealt = [
        (Cards.of([wild] * 4 + rng.sample([rank for rank in DECK if rank != wild], 16)), wild)
        for wild in rng.choices(range(TWO + 1), k=hands)
    ]
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    for wings in Wings:
        _natural_plays(wings)
        gc.freeze()  # The collector runs as it does in the bot.
        for name, kept in (("every lead", RANKS), ("ready leads", ())):
            lists = [partial(wild_plays, hand, wild, None, wings, kept) for hand, wild in dealt]
            times = np.array([[*map(_milliseconds, lists)] for _ in range(passes)])
            best, count = times.min(axis=0), np.mean([len(listed()) for listed in lists])
            print(
                f"{wings}, {name}: {count:,.0f} in {best.mean():.1f} ms,"
                f" {np.percentile(best, 99):.1f} at p99"
                f" ({np.percentile(times, 99):.1f} over all passes)"
            )
        started = time.thread_time()
        for hand, wild in dealt[:checked]:
            plays = wild_plays(hand, wild, None, wings)
            expected = by_substitution(hand, wild, wings)
            if expected != set(map(reading_of, plays)) or len(expected) != len(plays):
                raise SystemExit(f"The lists differ for {hand} with rank {wild} wild.")
        print(f"{wings}, brute force: {(time.thread_time() - started) / checked:.1f} s")


if __name__ == "__main__":
    typer.run(main)
