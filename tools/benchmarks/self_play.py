"""Whole hands at one level: how they go."""

from collections import Counter
from typing import Annotated

import typer
from tqdm import trange

from landlord.ai import Brain, Level, Objective
from landlord.ai.plan import bombs_in
from landlord.rules import Action, Hand, Rules, Style, View
from landlord.rules.actions import SUPER_DOUBLE
from testbed.arena.players import ready_brain


def play_hand(
    brain: Brain, level: Level, hand: Hand, seed: int
) -> tuple[Hand, list[tuple[View, Action]]]:
    """The finished hand, and each decision in it that was not forced."""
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
    """Print how often each thing happened."""
    brain, rules = ready_brain(Level.NORMAL), Rules(style=style)
    events: Counter[str] = Counter()
    for number in trange(deals, disable=None, leave=False):
        deal = rules.definition.deal(f"self {seed} {number}".encode())
        hand, _ = play_hand(brain, level, Hand.start(deal, rules), number)
        events.update(name for name, happened in _events(hand).items() if happened)
    for name, count in events.most_common():
        print(f"{name}: {count} of {deals}")


if __name__ == "__main__":
    typer.run(main)
