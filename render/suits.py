"""Suits for show. The rules have none, so they are made up from the view alone.

A card on the table has the same suit in everyone's picture and no card appears twice. Each seat
favours a suit of its own for each rank, so a card nearly always keeps its suit from hand to table.
"""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from itertools import permutations, zip_longest
from typing import NamedTuple

from landlord.rules import RANKS, SEATS, Play, View


class Suit(IntEnum):
    """A suit, which matters only to how a card looks."""

    SPADES = 0
    HEARTS = 1
    CLUBS = 2
    DIAMONDS = 3


class Card(NamedTuple):
    """A card as it is drawn: a rank with a suit."""

    rank: int
    suit: Suit
    is_wild: bool = False
    """A wild card shows the rank that it stands for, and no suit."""


_SHUFFLES = list(permutations(Suit))
# Any stride that leaves straights looking mixed would do.
_ORDERS = [_SHUFFLES[rank * 7 % len(_SHUFFLES)] for rank in RANKS]
_FAVOURITES = [
    [
        [Card(rank, _ORDERS[rank][i]) for i in (seat, 3, (seat + 1) % 3, (seat + 2) % 3)]
        for rank in RANKS
    ]
    for seat in SEATS
]


# Every picture of a hand goes through all its plays again.
@lru_cache(maxsize=1024)
def _laid_out(play: Play) -> list[tuple[int, bool]]:
    return list(zip(play.laid_out(), play.filled_places(), strict=True))


def _wild(rank: int) -> Card:
    return Card(rank, Suit.SPADES, is_wild=True)


class Suits:
    """Gives out each card of one deck once: the kitty, then the plays, then `take`."""

    def __init__(self, view: View) -> None:
        self._wild = view.wild
        self._taken: set[Card] = set()
        self._kept: list[list[Card]] = [[] for _ in SEATS]
        self.kitty: list[Card] = []
        if view.landlord is not None and view.kitty:
            self.kitty = self.take(view.landlord, view.kitty.by_rank())
            self._kept[view.landlord] = list(self.kitty)
        self.last_play: list[list[Card]] = [[] for _ in SEATS]
        """By seat; empty after a pass."""
        for index, play in enumerate(view.history):
            seat = view.seat_of(index)
            self.last_play[seat] = [
                _wild(rank) if is_filled else self._take_one(seat, rank)
                for rank, is_filled in (_laid_out(play) if play else ())
            ]

    def take(self, seat: int, ranks: Iterable[int]) -> list[Card]:
        return [self._take_one(seat, rank) for rank in ranks]

    def _take_one(self, seat: int, rank: int) -> Card:
        if rank == self._wild:
            return _wild(rank)
        favourites = _FAVOURITES[seat][rank]
        for card in favourites:
            if card in self._kept[seat]:
                self._kept[seat].remove(card)
                return card
            if card not in self._taken:
                self._taken.add(card)
                return card
        return favourites[0]


def suited(ranks: Iterable[int], kept: Iterable[int] = (), *, reverse: bool = False) -> list[Card]:
    """For cards with no view. The first suits go to those `kept` in the same hand.

    A second hand is suited in `reverse`, so that no card appears in both.
    """
    used, cards = Counter(kept), []
    for rank in ranks:
        cards.append(
            Card(rank, _ORDERS[rank][(-1 - used[rank] if reverse else used[rank]) % len(Suit)])
        )
        used[rank] += 1
    return cards


def with_wilds(cards: list[Card], wild: int | None, filled: Iterable[bool] = ()) -> list[Card]:
    """Suited cards, with those of the wild rank and those that are `filled` drawn as wild."""
    places = zip_longest(cards, filled)
    return [
        _wild(card.rank) if is_filled or card.rank == wild else card for card, is_filled in places
    ]
