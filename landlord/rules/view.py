"""What one seat, or a spectator, may know. Nothing outside the rules and the host sees more."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from landlord.rules.actions import TOP_BID, Action, Bid, Double, Pass, Phase, Rules
from landlord.rules.cards import DECK, Cards
from landlord.rules.legal import legal_plays
from landlord.rules.plays import Play
from landlord.rules.scoring import Outcome, count_bombs


def standing_play(history: Sequence[Play | None]) -> Play | None:
    """The play to beat, or None when the next seat leads."""
    return next((play for play in reversed(history[-2:]) if play), None)


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    """None for a spectator."""
    phase: Phase
    rules: Rules
    turn: int
    """Goes up with each bid and play, and once for the whole doubling round."""
    to_act: tuple[int, ...]
    hand: Cards
    counts: tuple[int, ...]
    first_bidder: int
    bids: tuple[int, ...]
    """In speaking order."""
    landlord: int | None
    kitty: Cards | None
    """None until there is a Landlord."""
    doubles: tuple[bool, ...] | None
    """By seat; None until all three are revealed, and with doubling off."""
    history: tuple[Play | None, ...]
    """From the Landlord's lead; None is a pass."""
    outcome: Outcome | None

    @property
    def my_turn(self) -> bool:
        return self.seat in self.to_act

    @property
    def bid(self) -> int:
        return max(self.bids, default=0)

    @property
    def bombs(self) -> int:
        return count_bombs(self.history)

    @property
    def multiplier(self) -> int:
        """What the bid is multiplied by for this seat; a Peasant's double counts only for them."""
        doublings = self.bombs
        if self.outcome:
            doublings += self.outcome.spring or self.outcome.anti_spring
        if self.doubles:
            doublings += sum(self.doubles[s] for s in {self.landlord, self.seat} if s is not None)
        return 1 << doublings

    @property
    def standing(self) -> Play | None:
        return standing_play(self.history)

    @property
    def standing_seat(self) -> int | None:
        if self.standing is None:
            return None
        return self.seat_of(len(self.history) - (1 if self.history[-1] else 2))

    @property
    def unseen(self) -> Cards:
        """The tracker: the deck less this hand less all that has been played."""
        played = sum(play.cards.packed for play in self.history if play)
        return Cards(DECK.packed - self.hand.packed - played)

    def seat_of(self, index: int) -> int:
        """Who made `history[index]`."""
        if self.landlord is None:
            raise ValueError("nobody plays before there is a Landlord")
        return (self.landlord + index) % 3

    def moves_of(self, seat: int) -> tuple[Play | None, ...]:
        return () if self.landlord is None else self.history[(seat - self.landlord) % 3 :: 3]

    def bid_of(self, seat: int) -> int | None:
        """None if the seat has not spoken."""
        position = (seat - self.first_bidder) % 3
        return self.bids[position] if position < len(self.bids) else None

    def same_side(self, seat: int, other: int) -> bool:
        return (seat == self.landlord) == (other == self.landlord)

    def legal_plays(self) -> list[Play]:
        return legal_plays(self.hand, self.standing, self.rules.wings)

    def legal_actions(self) -> list[Action]:
        if not self.my_turn:
            return []
        if self.phase is Phase.BIDDING:
            return [Bid(points) for points in (0, *range(self.bid + 1, TOP_BID + 1))]
        if self.phase is Phase.DOUBLING:
            return [Double(False), Double(True)]
        return [*self.legal_plays(), *([Pass()] if self.standing else [])]
