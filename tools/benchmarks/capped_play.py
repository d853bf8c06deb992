"""What it is worth to a seat to know of the cap, in whole hands against two Normals.

Each deal is played twice under the cap. In the baseline, the seat is shown rules that have none.
"""

from dataclasses import replace
from typing import Annotated

import numpy as np
import typer
from tqdm import trange

from landlord.ai import Brain, Level, Objective
from landlord.rules import SEATS, Cap, Hand, Rules, Style
from testbed.arena.match import interval
from testbed.arena.players import ready_brain


def _score(brain: Brain, rules: Rules, number: int, level: Level, *, knows: bool) -> int:
    own_seat = number % len(SEATS)
    hand = Hand.start(rules.definition.deal(f"cap {number}".encode()), rules)
    while not hand.finished:
        seat = hand.to_act[0]
        view = hand.view(seat)
        if seat == own_seat and not knows:
            view = replace(view, rules=replace(rules, cap=Cap.NONE))
        plays_as = level if seat == own_seat else Level.NORMAL
        action = brain.choose(view, plays_as, seed=number, objective=Objective.SCORE)
        hand = hand.apply(seat, action)
    return hand.outcome.scores[own_seat] if hand.outcome else 0


def main(
    deals: Annotated[int, typer.Option(min=2)] = 2000,
    style: Style = Style.NO_SHUFFLE,
    level: Level = Level.NORMAL,
    cap: Cap = Cap.USUAL,
) -> None:
    """Print the points gained a hand over the baseline, with their 95% interval."""
    brain, rules = ready_brain(level), Rules(style=style, cap=cap)
    gains = [
        _score(brain, rules, number, level, knows=True)
        - _score(brain, rules, number, level, knows=False)
        for number in trange(deals, disable=None)
    ]
    print(f"{np.mean(gains):+.2f} ± {interval(np.array(gains)):.2f} points a hand")


if __name__ == "__main__":
    typer.run(main)
