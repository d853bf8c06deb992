"""Turns the networks' estimates into the win chances that players are told."""

import math
from typing import NamedTuple

from landlord.rules import Style, View


class Correction(NamedTuple):
    """What brings one style's estimates in line with how its hands end among three Normals."""

    call_power: float
    """The odds are raised to this power. Above 1, it moves them away from even."""
    play_power: float
    landlord_optimism: float
    """The factor by which playouts overstate the odds, as they count on opponents going wrong."""
    peasant_optimism: float


CORRECTIONS = {
    Style.CLASSIC: Correction(1.12, 1.12, 1.55, 1.25),
    Style.GRAB: Correction(1.0, 0.93, 1.4, 0.85),
    Style.NO_SHUFFLE: Correction(1.0, 0.85, 4.2, 0.83),
    Style.WILD: Correction(1.0, 0.9, 1.35, 0.7),
}


def call_chance(view: View, logit: float) -> float:
    """From the caller network's output."""
    return (1 + math.tanh(CORRECTIONS[view.rules.style].call_power * logit / 2)) / 2


def play_chance(view: View, share_won: float) -> float:
    """From the share of playouts that the view's seat won."""
    _, power, landlord_optimism, peasant_optimism = CORRECTIONS[view.rules.style]
    optimism = landlord_optimism if view.seat == view.landlord else peasant_optimism
    wins, losses = math.pow(share_won, power), math.pow(optimism * (1 - share_won), power)
    return wins / (wins + losses)
