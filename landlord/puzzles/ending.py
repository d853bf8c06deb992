"""A two-handed ending as an immutable value."""

from __future__ import annotations

from dataclasses import dataclass

from landlord.ai.tactics import Move
from landlord.rules import DECK, Cards, Pass, Phase, Play, Rules, View, Wings, legal_plays

MOST_CARDS = 20


class ImpossibleHands(ValueError):
    """No deal could leave two players with these cards."""


@dataclass(frozen=True, slots=True)
class Ending:
    """Both hands, as the player to move sees them. The first to empty theirs wins."""

    mover: Cards
    other: Cards
    standing: Play | None = None
    wings: Wings = Wings.LOOSE

    @classmethod
    def checked(cls, leader: Cards, other: Cards, wings: Wings = Wings.LOOSE) -> Ending:
        if not all(0 < len(hand) <= MOST_CARDS for hand in (leader, other)):
            raise ImpossibleHands(f"each hand must hold 1 to {MOST_CARDS} cards")
        if extra := other - (other & DECK - leader):
            raise ImpossibleHands(f"one deck does not hold both hands: {extra} too many")
        return cls(leader, other, None, wings)

    @property
    def is_over(self) -> bool:
        """Whether the player who has just moved went out."""
        return not self.other

    def plays(self) -> list[Play]:
        return [] if self.is_over else legal_plays(self.mover, self.standing, self.wings)

    def moves(self) -> list[Move]:
        return [*self.plays(), *([Pass()] if self.standing and not self.is_over else [])]

    def after(self, move: Move) -> Ending:
        """The ending as the other player then sees it. The move must be one of `moves`."""
        if isinstance(move, Pass):
            return Ending(self.other, self.mover, None, self.wings)
        return Ending(self.other, self.mover - move.cards, move, self.wings)

    def as_view(self) -> View:
        """The mover as a Landlord with one opponent, so that cards are selected as at a table."""
        return View(
            seat=0,
            phase=Phase.PLAYING,
            rules=Rules(self.wings),
            turn=0,
            to_act=(0,),
            hand=self.mover,
            counts=(len(self.mover), 0, len(self.other)),
            first_bidder=0,
            bids=(),
            landlord=0,
            kitty=None,
            doubles=None,
            history=(None, None, self.standing),
            outcome=None,
        )
