"""Grab: call and grab instead of points, with super doubles and the open hand."""

from collections.abc import Iterator, Sequence

from landlord.rules.actions import SUPER_DOUBLE
from landlord.rules.deal import SEATS
from landlord.rules.scoring import Factor, Facts
from landlord.rules.styles.classic import Definition


class Grab(Definition):
    """A bid of 1 calls, or grabs once someone has called."""

    record_version = 2
    bids = (1, 0)
    doubles = (*Definition.doubles, SUPER_DOUBLE)
    has_grabbing = True
    has_open_hand = True
    has_cap = True

    def legal_bids(self, bids: Sequence[int]) -> tuple[int, ...]:
        has_last_word = len(bids) == len(SEATS) and sum(bids) > 1
        return (0, 1) if len(bids) < len(SEATS) or has_last_word else ()

    def speaker(self, bids: Sequence[int]) -> int:
        return len(bids) if len(bids) < len(SEATS) else bids.index(1)

    def question(self, bids: Sequence[int]) -> str:
        return "grab" if any(bids) else "call"

    def bid_name(self, bids: Sequence[int], points: int) -> str:
        return self.question(bids) if points else f"no_{self.question(bids)}"

    def winner(self, bids: Sequence[int]) -> int | None:
        takers = [self.speaker(bids[:place]) for place, points in enumerate(bids) if points]
        return takers[-1] if takers else None

    def base_name(self, bids: Sequence[int]) -> str:
        return "base"

    def factors(self, facts: Facts) -> Iterator[Factor]:
        if (grabs := sum(facts.bids) - 1) > 0:
            yield Factor("grabs", 2**grabs, count=grabs)
        yield from super().factors(facts)
