"""What a seat can do, and the phases of a hand."""

from dataclasses import dataclass
from enum import StrEnum

from landlord.rules.plays import Play

TOP_BID = 3


@dataclass(frozen=True, slots=True)
class Bid:
    """A turn in the bidding."""

    points: int
    """1 to 3, or 0 for no bid. Where there is grabbing, 1 calls or grabs."""


@dataclass(frozen=True, slots=True)
class Double:
    """A choice in the doubling round."""

    doubled: int
    """How many times it doubles the stake: `False`, `True`, or 2 for a super double."""


SUPER_DOUBLE = Double(2)


@dataclass(frozen=True, slots=True)
class OpenHand:
    """The Landlord lays their cards face up, and still has the opening lead to make."""


@dataclass(frozen=True, slots=True)
class Pass:
    """A turn on which no cards are laid."""


Action = Bid | Double | OpenHand | Play | Pass


class Phase(StrEnum):
    """How far a hand has got."""

    BIDDING = "bidding"
    DOUBLING = "doubling"
    PLAYING = "playing"
    OVER = "over"
    PASSED_OUT = "passed_out"
