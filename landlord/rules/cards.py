"""Ranks and multisets of cards. Suits decide nothing, and are kept apart in `suits.py`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

NOTATION = "3456789TJQKA2BR"
RANKS = range(len(NOTATION))
ACE, TWO, SMALL_JOKER, BIG_JOKER = 11, 12, 13, 14
COPIES = (4,) * 13 + (1, 1)

# What one card of each rank adds to `Cards.packed`.
UNIT = tuple(1 << 4 * rank for rank in RANKS)
_SPARE_BITS = 8 * sum(UNIT)
_DIGIT_VALUES = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))


class NotationError(ValueError):
    """The text holds a character that is not a card."""


class TooManyCopies(ValueError):
    """More cards of a rank than a deck has."""


@dataclass(frozen=True, slots=True)
class Cards:
    """An immutable multiset of ranks, packed four bits a rank with the 3s lowest."""

    packed: int = 0

    @classmethod
    def of(cls, ranks: Iterable[int]) -> Cards:
        packed = 0
        for rank in ranks:
            if rank not in RANKS:
                raise NotationError(f"{rank!r} is not a rank")
            packed += UNIT[rank]
            if packed >> 4 * rank & 15 > COPIES[rank]:
                raise TooManyCopies(f"a deck has only {COPIES[rank]} of {NOTATION[rank]}")
        return cls(packed)

    @classmethod
    def parse(cls, text: str) -> Cards:
        """Read the notation of records, `3456789TJQKA2BR`, in any order."""
        for character in text:
            if character not in NOTATION:
                raise NotationError(f"{character!r} is not one of {NOTATION}")
        return cls.of(map(NOTATION.index, text))

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple((b"%015x" % self.packed)[::-1].translate(_DIGIT_VALUES))

    def count(self, rank: int) -> int:
        return self.packed >> 4 * rank & 15

    def holds(self, other: Cards) -> bool:
        # A rank that falls short borrows its spare bit.
        return (self.packed | _SPARE_BITS) - other.packed & _SPARE_BITS == _SPARE_BITS

    def __and__(self, other: Cards) -> Cards:
        return Cards(sum(min(self.count(r), other.count(r)) * UNIT[r] for r in RANKS))

    def __add__(self, other: Cards) -> Cards:
        total = Cards(self.packed + other.packed)
        if not (DECK - self).holds(other):
            raise TooManyCopies(f"one deck does not hold {total}")
        return total

    def __sub__(self, other: Cards) -> Cards:
        if not self.holds(other):
            raise ValueError("cannot take away cards that are not there")
        return Cards(self.packed - other.packed)

    def __len__(self) -> int:
        pairs_of_ranks = (self.packed + (self.packed >> 4)) & 0x0F0F0F0F0F0F0F0F
        return pairs_of_ranks % 255

    def __bool__(self) -> bool:
        return self.packed != 0

    def __iter__(self) -> Iterator[int]:
        """Each card's rank, low to high."""
        for rank, count in enumerate(self.counts):
            yield from [rank] * count

    def __str__(self) -> str:
        return "".join(map(str.__mul__, NOTATION, self.counts))

    def __repr__(self) -> str:
        return f"Cards.parse({str(self)!r})"

    def by_rank(self) -> list[int]:
        """High to low, as a hand is fanned."""
        return sorted(self, reverse=True)

    def grouped(self) -> list[int]:
        """The rocket and bombs, then triplets, pairs and singles, each high to low."""
        sizes = list(self.counts)
        if self.holds(JOKERS):
            sizes[SMALL_JOKER] = sizes[BIG_JOKER] = 5
        return sorted(self, key=lambda rank: (sizes[rank], rank), reverse=True)


DECK = Cards(sum(map(int.__mul__, COPIES, UNIT)))
JOKERS = Cards(UNIT[SMALL_JOKER] + UNIT[BIG_JOKER])
