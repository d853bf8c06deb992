"""What a stake is made of, and how a finished hand is settled."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from landlord.rules.cards import Cards
from landlord.rules.deal import SEATS

if TYPE_CHECKING:
    from landlord.rules.view import View


@dataclass(frozen=True, slots=True)
class Factor:
    """One thing that multiplies the stake. The catalogues word it as `factor-REASON`."""

    reason: str
    times: int
    count: int = 1
    """How often it happened."""
    only_for: int | None = None
    """The one Peasant whose stake it multiplies, if not both."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a hand ended, with each seat's score and the cards that it was left with."""

    winner: int
    """The seat that went out."""
    landlord_won: bool
    spring: bool
    anti_spring: bool
    scores: tuple[int, ...]
    remaining: tuple[Cards, ...]


def multiplier_for(seat: int | None, factors: Iterable[Factor]) -> int:
    return math.prod(factor.times for factor in factors if factor.only_for in (None, seat))


def is_spring(view: View) -> bool:
    """The Landlord has gone out, and neither Peasant played."""
    if view.landlord is None or view.counts[view.landlord]:
        return False
    return not any(any(view.moves_of(seat)) for seat in SEATS if seat != view.landlord)


def is_anti_spring(view: View) -> bool:
    """A Peasant has gone out, and the Landlord made only the opening play."""
    if view.landlord is None or all(view.counts) or not view.counts[view.landlord]:
        return False
    return not any(view.moves_of(view.landlord)[1:])


def settle(view: View, remaining: tuple[Cards, ...]) -> Outcome:
    """Scores a hand in which someone has gone out. Each Peasant settles with the Landlord alone."""
    assert view.landlord is not None
    winner = view.counts.index(0)
    landlord_won = winner == view.landlord
    sign = -1 if landlord_won else 1
    scores = [0 if seat == view.landlord else sign * view.stake(seat) for seat in SEATS]
    scores[view.landlord] = -sum(scores)
    return Outcome(
        winner, landlord_won, is_spring(view), is_anti_spring(view), tuple(scores), remaining
    )
