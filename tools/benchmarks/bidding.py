"""Whole hands: the model's bids and doubles against seats that go by hand strength alone.

Every seat plays its cards at Normal. Each deal is played three times, with each seat in turn using
the model and the other two Easy's thresholds, as they are or moved. Equal bidders would average
exactly zero.
"""

from typing import Annotated

import numpy as np
import typer
from tqdm import trange

from landlord.ai import Level, Objective, easy
from landlord.rules import SEATS, Action, Deal, Hand, Phase, Rules
from testbed.arena.match import interval
from testbed.arena.players import BuiltIn

BOLDNESS = {"timid": -3, "plain": 0, "rash": 3}
"""Points of hand strength that a bidder imagines."""


def _score(model: BuiltIn, deal: Deal, own_seat: int, boldness: int, seed: int) -> int:
    hand = Hand.start(deal, Rules())
    while not hand.finished:
        seat = hand.to_act[0]
        view = hand.view(seat)
        if seat == own_seat or hand.phase is Phase.PLAYING:
            action: Action = model.act(view, seed)
        elif hand.phase is Phase.BIDDING:
            action = easy.bid(view, boldness)
        else:
            action = easy.double(view, boldness)
        hand = hand.apply(seat, action)
    return hand.outcome.scores[own_seat] if hand.outcome else 0


def main(deals: Annotated[int, typer.Option(min=2)] = 1000, seed: int = 0) -> None:
    """Print the gain in points a hand against each kind of bidder."""
    model = BuiltIn(Level.NORMAL, Objective.SCORE)
    for name, boldness in BOLDNESS.items():
        gains = []
        for number in trange(deals, disable=None, leave=False):
            deal = Deal.from_seed(f"bidding {seed} {number}".encode())
            gains.append(np.mean([_score(model, deal, seat, boldness, number) for seat in SEATS]))
        print(f"against {name} bidders: {np.mean(gains):+.2f} ± {interval(gains):.2f} a hand")


if __name__ == "__main__":
    typer.run(main)
