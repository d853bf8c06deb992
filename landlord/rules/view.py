"""What one seat, or a spectator, may know. Nothing outside the rules and the host sees more."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from landlord.rules.actions import Action, Bid, Pass, Phase
from landlord.rules.cards import DECK, Cards
from landlord.rules.legal import legal_plays
from landlord.rules.plays import Play
from landlord.rules.scoring import Factor, Outcome, multiplier_for
from landlord.rules.style import Rules


def standing_play(history: Sequence[Play | None]) -> Play | None:
    """The play to beat, or None when the next seat leads."""
    return next((play for play in reversed(history[-2:]) if play), None)


@dataclass(frozen=True, slots=True)
class View:
    """A hand as one seat, or a spectator, may know it."""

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
        return self.rules.style.base_stake(self.bids)

    @property
    def bombs(self) -> int:
        return sum(play.is_bomb for play in self.history if play)

    @property
    def factors(self) -> tuple[Factor, ...]:
        """Everything that has multiplied the bid so far."""
        return tuple(self.rules.style.factors(self))

    @property
    def multiplier(self) -> int:
        """What the bid is multiplied by for this seat; a Peasant's double counts only for them."""
        return multiplier_for(self.seat, self.factors)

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

    @property
    def must_pass(self) -> bool:
        """Whether there is a play to beat, and nothing in this hand beats it."""
        return self.standing is not None and not self.legal_plays()

    def legal_actions(self) -> list[Action]:
        if not self.my_turn:
            return []
        if self.phase is Phase.BIDDING:
            return [Bid(points) for points in self.rules.style.legal_bids(self.bids)]
        if self.phase is Phase.DOUBLING:
            return [*self.rules.style.legal_doubles()]
        return [*self.legal_plays(), *([Pass()] if self.standing else [])]
