"""Turns the networks' estimates into the win chances that players are told."""

import math
from enum import StrEnum, auto
from typing import NamedTuple

from landlord.rules import Action, Bid, Style, View


class Source(StrEnum):
    """What made an estimate."""

    CALLER = auto()
    PLAYOUTS = auto()


class Correction(NamedTuple):
    """What brings one kind of estimate in line with how hands end."""

    optimism: float
    """The odds are divided by this. Playouts count on opponents going wrong."""
    power: float
    """They are then raised to this power. Above 1, it moves them away from even."""

    def applied(self, estimate: float) -> float:
        wins = math.pow(estimate, self.power)
        return wins / (wins + math.pow(self.optimism * (1 - estimate), self.power))


class BySide(NamedTuple):
    """One source's corrections in one style."""

    landlord: Correction
    peasant: Correction


# `python -m tools.training.chances` fits and checks these.
CORRECTIONS = {
    (Style.CLASSIC, Source.CALLER): BySide(Correction(1, 1.12), Correction(1, 1.12)),
    (Style.CLASSIC, Source.PLAYOUTS): BySide(Correction(2.41, 1.14), Correction(1.61, 1.02)),
    (Style.GRAB, Source.CALLER): BySide(Correction(1.19, 1.13), Correction(0.85, 1.14)),
    (Style.GRAB, Source.PLAYOUTS): BySide(Correction(2.5, 0.94), Correction(1.13, 0.84)),
    (Style.NO_SHUFFLE, Source.CALLER): BySide(Correction(1, 1), Correction(1, 1)),
    (Style.NO_SHUFFLE, Source.PLAYOUTS): BySide(Correction(6.52, 0.7), Correction(1.46, 0.65)),
    (Style.WILD, Source.CALLER): BySide(Correction(1, 1), Correction(1, 1)),
    (Style.WILD, Source.PLAYOUTS): BySide(Correction(2.63, 0.85), Correction(0.99, 0.72)),
}


def is_for_landlord(view: View, action: Action) -> bool:
    """Whether the seat is the Landlord, or bids to be."""
    return action != Bid(0) if isinstance(action, Bid) else view.seat == view.landlord


def call_chance(view: View, action: Action, logit: float) -> float:
    """From the caller network's output."""
    landlord, peasant = CORRECTIONS[view.rules.style, Source.CALLER]
    estimate = (1 + math.tanh(logit / 2)) / 2
    return (landlord if is_for_landlord(view, action) else peasant).applied(estimate)


def play_chance(view: View, share_won: float) -> float:
    """From the share of playouts that the view's seat won."""
    landlord, peasant = CORRECTIONS[view.rules.style, Source.PLAYOUTS]
    return (landlord if view.seat == view.landlord else peasant).applied(share_won)
