"""Deals that anyone can check: a secret seed, its public hash, and a portable shuffle."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from landlord.rules.cards import DECK, TWO, Cards

SEATS = (0, 1, 2)
SEED_BYTES = 32
HAND_SIZE = 17


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def seed_hash(seed: bytes) -> str:
    """Shown before a hand, so that the seed shown after it cannot have been changed."""
    return hashlib.sha256(seed).hexdigest()


def _byte_stream(seed: bytes) -> Iterator[int]:
    for block in count():
        yield from hashlib.sha256(seed + block.to_bytes(4, "big")).digest()


class Draws:
    """Fair choices, made one after another from the bytes of SHA-256(seed + block number)."""

    def __init__(self, seed: bytes) -> None:
        self._stream = _byte_stream(seed)

    def below(self, size: int) -> int:
        # Bytes past the last whole multiple would favour the first choices.
        fair = 256 - 256 % size
        return next(byte for byte in self._stream if byte < fair) % size

    def shuffled(self, items: Iterable[int]) -> list[int]:
        """Fisher–Yates, from the last item down."""
        mixed = list(items)
        for size in range(len(mixed), 1, -1):
            pick = self.below(size)
            mixed[size - 1], mixed[pick] = mixed[pick], mixed[size - 1]
        return mixed


@dataclass(frozen=True, slots=True)
class Deal:
    """The three hands and the kitty, as they were dealt."""

    hands: tuple[Cards, ...]
    kitty: Cards
    wild: int | None = None
    """The wild rank, in a style that has one."""
    seed: bytes = field(default=b"", repr=False, compare=False)
    """It shuffles the suits. Without one, anybody could work out how they lie."""

    def __post_init__(self) -> None:
        if [len(hand) for hand in self.hands] != [HAND_SIZE] * 3:
            raise ValueError("a deal has three hands of 17 cards")
        if sum(self.hands, self.kitty) != DECK:
            raise ValueError("the hands and the kitty must make one deck")
        if self.wild is not None and not 0 <= self.wild <= TWO:
            raise ValueError("the wild rank is one of 3 to 2")

    @classmethod
    def from_seed(cls, seed: bytes) -> Deal:
        return cls.from_deck(Draws(seed).shuffled(DECK), seed=seed)

    @classmethod
    def from_deck(cls, deck: Sequence[int], wild: int | None = None, seed: bytes = b"") -> Deal:
        """Each seat in turn takes 17 cards from the front, and the last three are the kitty."""
        piles = [Cards.of(deck[at : at + HAND_SIZE]) for at in range(0, len(deck), HAND_SIZE)]
        return cls(tuple(piles[:3]), piles[3], wild, seed)
