"""The levels against each other on deals as they come at a table, after a real auction.

Normal bids for every seat. The cards are then played from both sides, as in the arena.
"""

from dataclasses import replace
from typing import Annotated

import numpy as np
import typer
from tqdm import trange

from landlord.ai import Level, Objective
from landlord.rules import Deal, Hand, Phase, Rules, Style
from testbed.arena.match import interval, play_game
from testbed.arena.players import BuiltIn


def _auctioned(bidder: BuiltIn, rules: Rules, deal: Deal, seed: int) -> Deal | None:
    """The deal, turned so that the highest bidder is in seat 0."""
    hand = Hand.start(deal, rules)
    while hand.phase is Phase.BIDDING:
        (seat,) = hand.to_act
        hand = hand.apply(seat, bidder.act(hand.view(seat), seed))
    if hand.landlord is None:
        return None
    return replace(deal, hands=deal.hands[hand.landlord :] + deal.hands[: hand.landlord])


def _rating_gap(share: float, edge: float) -> float:
    """The lead in rating that wins this share of duplicate games, given the Landlord's edge."""
    gaps = np.arange(-800, 801)
    shares = sum(1 / (1 + 10 ** (-(gaps + side * edge) / 400)) for side in (1, -1)) / 2
    return float(np.interp(share, shares, gaps))


def main(
    deals: Annotated[int, typer.Option(min=10)] = 600, seed: int = 0, style: Style = Style.CLASSIC
) -> None:
    """Print win rates with their 95% intervals, and the differences of rating that they imply."""
    easy, normal, expert = (BuiltIn(level, Objective.SCORE) for level in Level)
    pairs = [(normal, normal), (normal, easy), (easy, normal), (expert, normal), (normal, expert)]
    rules, rows = Rules(style=style), []
    for number in trange(deals, disable=None, leave=False):
        dealt = rules.definition.deal(f"levels {seed} {number}".encode())
        if deal := _auctioned(normal, rules, dealt, number):
            rows.append([play_game(deal, rules, sides, number) > 0 for sides in pairs])
    landlord_won = np.array(rows, float).T
    even = landlord_won[0]
    edge = 400 * np.log10(even.mean() / (1 - even.mean()))
    print(
        f"the Landlord among three Normals: {even.mean():.3f} ± {interval(even):.3f}, {edge:+.0f}"
    )
    for name, wins in (
        ("Normal over Easy", (landlord_won[1] + 1 - landlord_won[2]) / 2),
        ("Expert over Normal", (landlord_won[3] + 1 - landlord_won[4]) / 2),
    ):
        gap = _rating_gap(wins.mean(), edge)
        print(f"{name}: {wins.mean():.3f} ± {interval(wins):.3f}, {gap:+.0f}")


if __name__ == "__main__":
    typer.run(main)
