"""Whole games: bids and doubles by expected points against Easy's hand-strength thresholds.

Every seat plays its cards at Normal. Each deal is played three times, with each seat in turn using
the model and the other two the thresholds. Equal bidders would average exactly zero.
"""

from typing import Annotated

import numpy as np
import typer
from tqdm import trange

from landlord.ai import Brain, Level
from landlord.rules import SEATS, Deal, Hand, Pass, Phase, Play, Rules
from testbed.arena.match import interval
from testbed.arena.players import ready_brain


def _auction(brain: Brain, deal: Deal, modelled: tuple[int, ...], seed: int) -> Hand:
    hand = Hand.start(deal, Rules())
    while hand.phase in (Phase.BIDDING, Phase.DOUBLING):
        seat = hand.to_act[0]
        level = Level.NORMAL if seat in modelled else Level.EASY
        hand = hand.apply(seat, brain.choose(hand.view(seat), level, seed=seed))
    return hand


def _scores(brain: Brain, hand: Hand, known: dict[int | None, list[Play | None]]) -> list[int]:
    """Card play depends only on who is Landlord, so `known` keeps it by that."""
    history = known.setdefault(hand.landlord, [])
    while not hand.finished:
        view = hand.view(hand.to_act[0])
        if len(view.history) == len(history):
            action = brain.choose(view, Level.NORMAL, seed=0)
            history.append(action if isinstance(action, Play) else None)
        hand = hand.apply(hand.to_act[0], history[len(view.history)] or Pass())
    return list(hand.outcome.scores) if hand.outcome else [0, 0, 0]


def main(deals: Annotated[int, typer.Option(min=2)] = 2000, seed: int = 0) -> None:
    """Print the gain in points a hand, and how often nobody bids."""
    brain = ready_brain(Level.NORMAL)
    gains, passed_out = [], []
    for number in trange(deals, disable=None, leave=False):
        deal = Deal.from_seed(f"bidding {seed} {number}".encode())
        known: dict[int | None, list[Play | None]] = {}
        plain = _auction(brain, deal, (), number)
        changed = [_scores(brain, _auction(brain, deal, (s,), number), known)[s] for s in SEATS]
        gains.append(np.mean(changed))
        passed_out.append((plain.finished, _auction(brain, deal, SEATS, number).finished))
    thresholds, model = np.mean(passed_out, axis=0)
    print(f"gain over thresholds: {np.mean(gains):+.2f} ± {interval(gains):.2f} points a hand")
    print(f"passed out: {model:.1%} with the model in all seats, {thresholds:.1%} with thresholds")


if __name__ == "__main__":
    typer.run(main)
