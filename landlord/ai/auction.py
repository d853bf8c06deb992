"""Bids, doubles and the open hand, by the score that the caller network expects after each."""

from typing import NamedTuple

from landlord.ai.chances import call_chance
from landlord.ai.compiled.calls import (
    CLOSED,
    OPENED,
    POINTS_PER_UNIT,
    SUPER_DOUBLE_CHANCE,
    UNDOUBLED,
    WIN_LOGITS,
    Caller,
    new_call_scratch,
    value_calls,
)
from landlord.ai.compiled.network import Scratch
from landlord.ai.plan import strength
from landlord.ai.position import call_stage, encode_calls, encode_style
from landlord.ai.tactics import most_at_stake, own_seat, stake_of
from landlord.rules import Action, Bid, Double, OpenHand, Phase, View
from landlord.rules.actions import SUPER_DOUBLE
from landlord.rules.cards import JOKERS

MUST_BID = strength(JOKERS)
"""A hand this strong always bids or calls: people take its silence for a fault, even if it pays."""
LEAST_GAIN = 0.3
"""Points by which a bid must beat silence. Most that gain less are bluffs on poor cards."""


class Prospect(NamedTuple):
    """An action, with the score and the win chance expected after it."""

    action: Action
    points: float
    win_chance: float


class Forecast:
    """What the caller network expects for the seat whose view this is."""

    def __init__(self, caller: Caller, scratch: Scratch, view: View) -> None:
        seat, out = own_seat(view), new_call_scratch()
        hand, kitty = view.hand.packed, view.kitty.packed if view.kitty else 0
        calls, stage = encode_calls(view, seat), call_stage(view, seat)
        unit = value_calls(caller, scratch, out, hand, kitty, calls, stage, *encode_style(view))
        self._view, self._outputs = view, out.outputs.tolist()
        if view.phase is Phase.PLAYING:  # The network expects an open hand to double the stake.
            self._outputs[OPENED] *= stake_of(view, 1) / stake_of(view) / 2
        self._unit = unit * stake_of(view) if view.phase is Phase.PLAYING else unit
        self.scale = self._unit / POINTS_PER_UNIT
        """How many points here weigh as much as one does in a Classic auction."""

    def calls(self) -> list[Prospect]:
        """Each legal bid, or each answer to the doubling, best first."""
        calls = self._doubles() if self._view.phase is Phase.DOUBLING else self._bids()
        return [self._within_cap(call) for call in calls]

    def opening(self, lead: Action) -> tuple[Prospect, Prospect]:
        """For the Landlord's first turn: to lead with the hand closed, and to open it."""
        closed, opened = self._prospect(lead, CLOSED), self._prospect(OpenHand(), OPENED)
        return self._within_cap(closed), self._within_cap(opened)

    def favours_opening(self) -> bool:
        return bool(self._outputs[OPENED] > max(0, self._outputs[CLOSED]))

    def _prospect(self, action: Action, output: int, factor: int = 1) -> Prospect:
        chance = call_chance(self._view, action, self._outputs[WIN_LOGITS + output])
        return Prospect(action, factor * self._unit * self._outputs[output], chance)

    def _within_cap(self, prospect: Prospect) -> Prospect:
        """Done after ranking: of two calls that both expect the cap, the higher is surer of it."""
        most = most_at_stake(self._view)
        return prospect._replace(points=max(-most, min(prospect.points, most)))

    def _doubles(self) -> list[Prospect]:
        doubles = self._view.rules.definition.doubles
        answers = [self._prospect(double, UNDOUBLED, 2**double.doubled) for double in doubles]
        answers.sort(key=lambda answer: -answer.points)
        if answers[0].action == SUPER_DOUBLE and answers[0].win_chance < SUPER_DOUBLE_CHANCE:
            answers.sort(key=lambda answer: answer.action != Double(True))
        return answers

    def _bids(self) -> list[Prospect]:
        view, style = self._view, self._view.rules.definition
        silence, *bids = (self._prospect(Bid(n), n) for n in style.legal_bids(view.bids))
        if view.bids == (0, 0):
            silence = Prospect(Bid(0), 0, 0.5)
        is_grab = style.has_grabbing and any(view.bids)
        if strength(view.hand) >= MUST_BID and not is_grab:
            return [*sorted(bids, key=lambda bid: -bid.points), silence]
        margin = LEAST_GAIN * self.scale
        return sorted([silence, *bids], key=lambda bid: -bid.points - margin * (bid is silence))
