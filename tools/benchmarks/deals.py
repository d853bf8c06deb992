"""How many bombs the No-shuffle deal gives each seat, beside the ordinary deal."""

from typing import Annotated

import numpy as np
import typer
from tqdm import trange

from landlord.ai.plan import bombs_in
from landlord.rules import Rules, Style
from testbed.arena.match import interval


def main(seeds: Annotated[int, typer.Option(min=100)] = 100_000) -> None:
    """Print the bombs in the three hands, rockets included, and each seat's part of them."""
    for style in (Style.NO_SHUFFLE, Style.CLASSIC):
        deal = Rules(style=style).definition.deal
        numbers = trange(seeds, disable=None, leave=False)
        hands = [deal(f"deals {number}".encode()).hands for number in numbers]
        bombs = np.array([list(map(bombs_in, three)) for three in hands], float)
        fours = np.mean([sum(hand.counts.count(4) for hand in three) for three in hands])
        totals = bombs.sum(axis=1)
        print(f"{style}: {totals.mean():.3f} ± {interval(totals):.3f} a deal, {fours:.3f} fours")
        for seat, held in enumerate(bombs.T):
            share = held.sum() / totals.sum()
            print(f"  seat {seat}: {held.mean():.3f} ± {interval(held):.3f}, {share:.2%}")


if __name__ == "__main__":
    typer.run(main)
