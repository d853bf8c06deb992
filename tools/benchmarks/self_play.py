"""Whole hands at one level: how they go, and how true Hint's win chances are."""

import random
from collections import Counter
from typing import Annotated

import numpy as np
import typer
from tqdm import trange

from landlord.ai import Brain, Level, Objective
from landlord.ai.plan import bombs_in
from landlord.rules import Action, Hand, Rules, Style, View
from landlord.rules.actions import SUPER_DOUBLE
from testbed.arena.players import ready_brain

ASKED = 2  # Decisions in each hand. Those of one hand share an ending, so more would add little.


def _play(
    brain: Brain, level: Level, hand: Hand, seed: int
) -> tuple[Hand, list[tuple[View, Action]]]:
    decisions = []
    while not hand.finished:
        seat = hand.to_act[0]
        view = hand.view(seat)
        action = brain.choose(view, level, seed=seed, objective=Objective.SCORE)
        if len(view.legal_actions()) > 1:
            decisions.append((view, action))
        hand = hand.apply(seat, action)
    return hand, decisions


def _events(hand: Hand) -> dict[str, bool]:
    if hand.outcome is None or hand.landlord is None:
        return {"passed out": True}
    holds_bomb = bombs_in(hand.outcome.remaining[hand.landlord]) > 0
    return {
        **{
            f"{each.count} grabs": True
            for each in hand.view(None).factors
            if each.reason == "grabs"
        },
        "bid up to 3": hand.view(None).bid == 3,
        "opened": hand.is_open,
        "with a super double": SUPER_DOUBLE.doubled in hand.doubles,
        "won by the Landlord": hand.outcome.landlord_won,
        "anti-springs": hand.outcome.anti_spring,
        "anti-springs with a bomb in hand": hand.outcome.anti_spring and holds_bomb,
    }


def main(
    deals: Annotated[int, typer.Option(min=2)] = 2000,
    seed: int = 0,
    style: Style = Style.CLASSIC,
    level: Level = Level.NORMAL,
) -> None:
    """Print the counts, then for each tenth the mean win chance and the share of hands won."""
    brain, rng, rules = ready_brain(Level.NORMAL), random.Random(seed), Rules(style=style)
    events: Counter[str] = Counter()
    tenths: list[list[tuple[float, bool]]] = [[] for _ in range(10)]
    for number in trange(deals, disable=None, leave=False):
        deal = rules.definition.deal(f"self {seed} {number}".encode())
        hand, decisions = _play(brain, level, Hand.start(deal, rules), number)
        events.update(name for name, happened in _events(hand).items() if happened)
        if hand.outcome is None:
            continue
        for view, action in rng.sample(decisions, ASKED):
            chance = {idea.action: idea.win_chance for idea in brain.ideas(view)}.get(action)
            if chance is not None:
                won = (view.seat == hand.landlord) == hand.outcome.landlord_won
                tenths[min(9, int(10 * chance))].append((chance, won))
    for name, count in events.most_common():
        print(f"{name}: {count} of {deals}")
    for tenth in filter(None, tenths):
        said, share = np.mean(tenth, axis=0)
        spread = 1.96 * (share * (1 - share) / len(tenth)) ** 0.5
        print(f"chance {said:.3f}: won {share:.3f} ± {spread:.3f} of {len(tenth)}")


if __name__ == "__main__":
    typer.run(main)
