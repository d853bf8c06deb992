"""Bids and doubles, by the score that the caller network expects after each."""

import math
from typing import NamedTuple

from landlord.ai.compiled.calls import (
    POINTS_PER_UNIT,
    UNDOUBLED,
    WIN_LOGITS,
    Caller,
    new_call_scratch,
    value_calls,
)
from landlord.ai.compiled.jit import Floats
from landlord.ai.compiled.network import Scratch
from landlord.ai.plan import strength
from landlord.ai.position import call_stage, encode_calls
from landlord.ai.tactics import own_seat
from landlord.rules import Action, Bid, Double, Phase, View
from landlord.rules.cards import JOKERS

MUST_BID = strength(JOKERS)
"""A hand this strong always bids: people take its silence for a fault, even when that pays."""
LEAST_GAIN = 0.3
"""Points by which a bid must beat silence. Most that gain less are bluffs on poor cards."""


class Prospect(NamedTuple):
    """An action, with the score and the win chance expected after it."""

    action: Action
    points: float
    win_chance: float


def _outputs(caller: Caller, scratch: Scratch, view: View) -> Floats:
    seat, out = own_seat(view), new_call_scratch()
    stage = call_stage(view, seat)
    kitty = view.kitty.packed if view.kitty else 0
    value_calls(caller, scratch, out, view.hand.packed, kitty, encode_calls(view, seat), stage)
    return out.outputs


def prospects(caller: Caller, scratch: Scratch, view: View) -> list[Prospect]:
    """Each legal bid, or each answer to the doubling, best first."""
    outputs = _outputs(caller, scratch, view).tolist()

    def prospect(action: Action, output: int, factor: int = 1) -> Prospect:
        chance = (1 + math.tanh(outputs[WIN_LOGITS + output] / 2)) / 2
        return Prospect(action, factor * POINTS_PER_UNIT * outputs[output], chance)

    if view.phase is Phase.DOUBLING:
        answers = [prospect(Double(False), UNDOUBLED), prospect(Double(True), UNDOUBLED, 2)]
        return sorted(answers, key=lambda answer: -answer.points)
    bids = [prospect(Bid(points), points) for points in range(view.bid + 1, 4)]
    silence = Prospect(Bid(0), 0, 0.5) if view.bids == (0, 0) else prospect(Bid(0), 0)
    if strength(view.hand) >= MUST_BID:
        return [*sorted(bids, key=lambda bid: -bid.points), silence]
    return sorted([silence, *bids], key=lambda bid: -bid.points - LEAST_GAIN * (bid is silence))
