"""Cards as they are drawn: with the suits that they were dealt, or with made-up ones."""

from collections import Counter
from collections.abc import Container, Iterable
from itertools import compress, count, permutations
from typing import NamedTuple

from landlord.rules import RANKS, Play
from landlord.rules.suits import Pile, Suit, SuitedCard, Suits


class Card(NamedTuple):
    """A card as it is drawn: a rank with a suit."""

    rank: int
    suit: Suit
    is_wild: bool = False
    """A wild card shows the rank that it stands for, and no suit."""


_SHUFFLES = list(permutations(Suit))
# Any stride that leaves straights looking mixed would do.
_ORDERS = [_SHUFFLES[rank * 7 % len(_SHUFFLES)] for rank in RANKS]


def wild_card(rank: int) -> Card:
    return Card(rank, Suit.SPADES, is_wild=True)


class Faces:
    """Finds the suit of each card in one picture."""

    def __init__(self, suits: Suits, wild: int | None) -> None:
        self._suits = suits
        self._wild = wild
        self._made_up: set[SuitedCard] = set()

    def held(self, seat: int, ranks: Iterable[int]) -> list[Card]:
        return self._from(self._suits.held[seat], ranks)

    def kitty(self, ranks: Iterable[int]) -> list[Card]:
        return self._from(self._suits.kitty, ranks)

    def laid(self, seat: int, play: Play) -> list[Card]:
        """The seat's latest play."""
        return self._from(self._suits.laid[seat], play.laid_out(), _filled(play))

    def _from(self, pile: Pile, ranks: Iterable[int], filled: Container[int] = ()) -> list[Card]:
        suits: dict[int, list[Suit]] = {}
        for rank, suit in reversed(pile):
            suits.setdefault(rank, []).append(suit)
        return [
            wild_card(rank)
            if rank == self._wild or place in filled
            else Card(rank, suits[rank].pop() if suits.get(rank) else self._make_up(rank))
            for place, rank in enumerate(ranks)
        ]

    def _make_up(self, rank: int) -> Suit:
        """A program may draw cards that no `Hand` dealt."""
        taken = self._made_up.union(*self._suits.held, *self._suits.laid)
        suit = next((suit for suit in _ORDERS[rank] if (rank, suit) not in taken), Suit.SPADES)
        self._made_up.add(SuitedCard(rank, suit))
        return suit


def _filled(play: Play) -> list[int]:
    """The places in which a wild card stands for another rank."""
    return list(compress(count(), play.filled_places())) if play.means else []


def suited(ranks: Iterable[int], kept: Iterable[int] = (), *, reverse: bool = False) -> list[Card]:
    """For cards that were never dealt. The first suits go to those `kept` in the same hand.

    A second hand is suited in `reverse`, so that no card appears in both.
    """
    used, cards = Counter(kept), []
    for rank in ranks:
        cards.append(
            Card(rank, _ORDERS[rank][(-1 - used[rank] if reverse else used[rank]) % len(Suit)])
        )
        used[rank] += 1
    return cards
