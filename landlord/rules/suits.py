"""Suits decide nothing, but each card is dealt one and keeps it.

They are shuffled apart from the ranks, by the deal's secret seed, and a seat lays the cards of a
rank in the order in which it got them. So a suit that is seen tells nothing of a card that is not.
"""

from __future__ import annotations

import hashlib
from collections.abc import Container
from dataclasses import dataclass
from enum import IntEnum
from itertools import permutations
from typing import NamedTuple

from landlord.rules.cards import RANKS, Cards
from landlord.rules.deal import SEATS, Deal


class Suit(IntEnum):
    """A suit, which matters only to how a card looks."""

    SPADES = 0
    HEARTS = 1
    CLUBS = 2
    DIAMONDS = 3


class SuitedCard(NamedTuple):
    """One card of the deck. A joker's suit is never shown."""

    rank: int
    suit: Suit


Pile = tuple[SuitedCard, ...]

_ORDERS = list(permutations(Suit))
_CARDS = [[SuitedCard(rank, suit) for suit in Suit] for rank in RANKS]
_NO_PILES: tuple[Pile, ...] = ((),) * len(SEATS)


@dataclass(frozen=True, slots=True)
class Suits:
    """Which cards lie where."""

    held: tuple[Pile, ...] = _NO_PILES
    """By seat. Within a rank, they are in the order in which they will be laid."""
    kitty: Pile = ()
    laid: tuple[Pile, ...] = _NO_PILES
    """Each seat's latest play."""

    @classmethod
    def dealt(cls, deal: Deal) -> Suits:
        # The number is so much larger than the count of all orders that none is favoured.
        number, stacks = int.from_bytes(hashlib.sha256(b"suits" + deal.seed).digest()), []
        for cards in _CARDS:
            number, order = divmod(number, len(_ORDERS))
            stacks.append([cards[suit] for suit in _ORDERS[order]])
        piles = [tuple([stacks[rank].pop() for rank in pile]) for pile in (*deal.hands, deal.kitty)]
        return cls(tuple(piles[:-1]), piles[-1])

    def with_kitty(self, landlord: int) -> Suits:
        """The kitty is laid first, or its twin in another suit would show that it is still held."""
        held = _with(self.held, landlord, self.kitty + self.held[landlord])
        return Suits(held, self.kitty, self.laid)

    def after_play(self, seat: int, cards: Cards) -> Suits:
        wanted, laid, kept = list(cards.counts), [], []
        for card in self.held[seat]:
            if wanted[card.rank]:
                wanted[card.rank] -= 1
                laid.append(card)
            else:
                kept.append(card)
        held = _with(self.held, seat, tuple(kept))
        return Suits(held, self.kitty, _with(self.laid, seat, tuple(laid)))

    def showing(self, seats: Container[int | None], *, kitty: bool) -> Suits:
        """Without the cards that lie face down."""
        held = tuple([pile if seat in seats else () for seat, pile in enumerate(self.held)])
        return Suits(held, self.kitty if kitty else (), self.laid)


def _with(piles: tuple[Pile, ...], seat: int, pile: Pile) -> tuple[Pile, ...]:
    return (*piles[:seat], pile, *piles[seat + 1 :])
