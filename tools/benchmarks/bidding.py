"""Whole hands: the model's bids and doubles against seats that go by hand strength alone.

Every seat plays its cards at Normal. Each deal is played three times, with each seat in turn using
the model and the other two Easy's thresholds, as they are or moved. Equal bidders would average
exactly zero.
"""

from functools import partial
from typing import Annotated

import numpy as np
import typer
from tqdm import trange

from landlord.ai import Brain, Level, Objective, easy
from landlord.rules import SEATS, Action, Hand, OpenHand, Phase, Rules, Style
from testbed.arena.match import interval
from testbed.arena.players import ready_brain

BOLDNESS = {"timid": -3, "plain": 0, "rash": 3}
"""Points of hand strength that a bidder imagines."""


def _score(brain: Brain, hand: Hand, own_seat: int, boldness: int, seed: int) -> int:
    choose = partial(brain.choose, level=Level.NORMAL, seed=seed, objective=Objective.SCORE)
    while not hand.finished:
        seat = hand.to_act[0]
        view = hand.view(seat)
        if seat == own_seat:
            action: Action = choose(view)
        elif hand.phase is Phase.PLAYING:
            opens = view.may_open and easy.opens(view)
            action = OpenHand() if opens else choose(view, may_open=False)
        elif hand.phase is Phase.BIDDING:
            action = easy.bid(view, boldness)
        else:
            action = easy.double(view, boldness)
        hand = hand.apply(seat, action)
    return hand.outcome.scores[own_seat] if hand.outcome else 0


def main(
    deals: Annotated[int, typer.Option(min=2)] = 1000, seed: int = 0, style: Style = Style.CLASSIC
) -> None:
    """Print the gain in points a hand against each kind of bidder."""
    brain, rules = ready_brain(Level.NORMAL), Rules(style=style)
    for name, boldness in BOLDNESS.items():
        gains = []
        for number in trange(deals, disable=None, leave=False):
            hand = Hand.start(rules.definition.deal(f"bidding {seed} {number}".encode()), rules)
            gains.append(np.mean([_score(brain, hand, seat, boldness, number) for seat in SEATS]))
        print(f"against {name} bidders: {np.mean(gains):+.2f} ± {interval(gains):.2f} a hand")


if __name__ == "__main__":
    typer.run(main)
