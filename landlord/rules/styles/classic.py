"""Classic: bids of 1, 2 or 3."""

from collections.abc import Iterator, Sequence

from landlord.rules.actions import TOP_BID, Double
from landlord.rules.deal import SEATS, Deal
from landlord.rules.plays import BOMBS, Kind
from landlord.rules.scoring import Factor, Facts

_BOMB_REASONS = {
    Kind.SOFT_BOMB: "soft_bombs",
    Kind.BOMB: "bombs",
    Kind.WILD_BOMB: "wild_bomb",
    Kind.ROCKET: "rocket",
}


class Definition:
    """The Classic game. Another style is a subclass that overrides only what differs."""

    record_version = 1
    bids: tuple[int, ...] = (1, 2, 3, 0)
    doubles: tuple[Double, ...] = (Double(False), Double(True))
    has_grabbing = False
    has_open_hand = False
    has_cap = False
    has_clumps = False
    has_wild_cards = False

    def deal(self, seed: bytes) -> Deal:
        return Deal.from_seed(seed)

    def legal_bids(self, bids: Sequence[int]) -> tuple[int, ...]:
        """What may follow these bids, where 0 is no bid. Nothing, once the bidding is over."""
        if TOP_BID in bids or len(bids) == len(SEATS):
            return ()
        return (0, *range(max(bids, default=0) + 1, TOP_BID + 1))

    def speaker(self, bids: Sequence[int]) -> int:
        """Who follows these bids, in seats from the first bidder."""
        return len(bids)

    def question(self, bids: Sequence[int]) -> str:
        """What the seat that follows these bids is asked. It names texts."""
        return "bidding"

    def bid_name(self, bids: Sequence[int], points: int) -> str:
        """What is said to make a bid after these. It names a text and a call-out."""
        return f"bid_{points}"

    def winner(self, bids: Sequence[int]) -> int | None:
        """Who won the bidding, in seats from the first bidder. None if nobody bid."""
        return bids.index(max(bids)) if any(bids) else None

    def base_stake(self, bids: Sequence[int]) -> int:
        return max(bids, default=0)

    def base_name(self, bids: Sequence[int]) -> str:
        """What a sum of the stake calls its first term. It names a text, as a bid's name does."""
        return f"bid_{self.base_stake(bids)}"

    def doublings(self, kind: Kind) -> int:
        """How many times a play of this kind doubles the stake."""
        return int(kind in BOMBS)

    def factors(self, facts: Facts) -> Iterator[Factor]:
        """Everything that has multiplied the stake so far."""
        if facts.is_open:
            yield Factor("open_hand", 2)
        bombs = [play.kind for play in facts.history if play and play.is_bomb]
        for kind in sorted(set(bombs), key=BOMBS.index):
            count = bombs.count(kind)
            yield Factor(_BOMB_REASONS[kind], 2 ** (count * self.doublings(kind)), count=count)
        if facts.is_spring:
            yield Factor("spring", 2)
        if facts.is_anti_spring:
            yield Factor("anti_spring", 2)
        doubles = enumerate(facts.doubles or ())
        doublers = {seat: 2**doubled for seat, doubled in doubles if doubled}
        if facts.landlord in doublers:
            yield Factor("landlord_doubled", doublers.pop(facts.landlord))
        for seat, times in doublers.items():
            yield Factor("peasant_doubled", times, only_for=seat)
