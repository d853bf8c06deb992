"""What a stake is made of, and how a finished hand is settled."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from landlord.rules.cards import Cards
from landlord.rules.deal import SEATS
from landlord.rules.plays import Play


class Facts(NamedTuple):
    """All that a hand's stake depends on. Every seat knows it."""

    bids: tuple[int, ...]
    landlord: int | None
    doubles: tuple[int, ...] | None
    """By seat, once they are revealed."""
    is_open: bool
    history: tuple[Play | None, ...]
    """From the Landlord's lead; None is a pass."""
    counts: tuple[int, ...]
    """The cards that each seat has left."""

    @property
    def winner(self) -> int | None:
        """The seat that has gone out."""
        return self.counts.index(0) if 0 in self.counts else None

    @property
    def is_spring(self) -> bool:
        """The Landlord has gone out, and neither Peasant played."""
        if self.winner is None or self.winner != self.landlord:
            return False
        return not any(self.history[1::3] + self.history[2::3])

    @property
    def is_anti_spring(self) -> bool:
        """A Peasant has gone out, and the Landlord made only the opening play."""
        if self.winner is None or self.winner == self.landlord:
            return False
        return not any(self.history[3::3])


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


def settle(facts: Facts, stakes: Mapping[int, int], remaining: tuple[Cards, ...]) -> Outcome:
    """Scores a hand in which someone has gone out. Each Peasant settles with the Landlord alone.

    `stakes` has each Peasant's, by seat.
    """
    landlord, winner = facts.landlord, facts.winner
    assert landlord is not None and winner is not None
    landlord_won = winner == landlord
    sign = -1 if landlord_won else 1
    scores = [0 if seat == landlord else sign * stakes[seat] for seat in SEATS]
    scores[landlord] = -sum(scores)
    return Outcome(
        winner, landlord_won, facts.is_spring, facts.is_anti_spring, tuple(scores), remaining
    )
