"""A table's choice of rules, and how a hand is dealt, bid, doubled and scored under them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter

from landlord.rules.actions import TOP_BID, Double
from landlord.rules.deal import SEATS, Deal
from landlord.rules.plays import ROCKET, Wings
from landlord.rules.scoring import Factor, is_anti_spring, is_spring

if TYPE_CHECKING:
    from landlord.rules.view import View


@dataclass(frozen=True, slots=True)
class Rules:
    """What a table may choose about the game itself.

    Each field is a bool or a `StrEnum`, with a default. It is offered in the settings, stored and
    written into records with no further code.
    """

    wings: Wings = Wings.LOOSE
    doubling: bool = True

    @property
    def style(self) -> Style:
        return CLASSIC

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> Rules:
        """A missing rule takes its default, and other keys are ignored. Raises `ValueError`."""
        return _RULES.validate_python(values)


class Style:
    """The Classic game. Another style is a subclass that overrides only what differs."""

    def deal(self, seed: bytes) -> Deal:
        return Deal.from_seed(seed)

    def legal_bids(self, bids: Sequence[int]) -> tuple[int, ...]:
        """What may follow these bids, where 0 is no bid. Nothing, once the bidding is over."""
        if TOP_BID in bids or len(bids) == len(SEATS):
            return ()
        return (0, *range(max(bids, default=0) + 1, TOP_BID + 1))

    def winning_bid(self, bids: Sequence[int]) -> int | None:
        """Which of the finished bidding's bids makes the Landlord. None if nobody bid."""
        return bids.index(max(bids)) if any(bids) else None

    def legal_doubles(self) -> tuple[Double, ...]:
        return (Double(False), Double(True))

    def base_stake(self, bids: Sequence[int]) -> int:
        return max(bids, default=0)

    def factors(self, view: View) -> Iterator[Factor]:
        """Everything that has multiplied the stake so far."""
        has_rocket = ROCKET in view.history
        if bombs := view.bombs - has_rocket:
            yield Factor("bombs", 2**bombs, count=bombs)
        if has_rocket:
            yield Factor("rocket", 2)
        if is_spring(view):
            yield Factor("spring", 2)
        if is_anti_spring(view):
            yield Factor("anti_spring", 2)
        doublers = [seat for seat in SEATS if view.doubles and view.doubles[seat]]
        if view.landlord in doublers:
            yield Factor("landlord_doubled", 2)
        for seat in doublers:
            if seat != view.landlord:
                yield Factor("peasant_doubled", 2, only_for=seat)


CLASSIC = Style()
_RULES = TypeAdapter(Rules)
