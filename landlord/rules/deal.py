"""Deals that anyone can check: a secret seed, its public hash, and a portable shuffle."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from landlord.rules.cards import DECK, Cards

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


@dataclass(frozen=True, slots=True)
class Deal:
    """The three hands and the kitty, as they were dealt."""

    hands: tuple[Cards, ...]
    kitty: Cards

    def __post_init__(self) -> None:
        if [len(hand) for hand in self.hands] != [HAND_SIZE] * 3:
            raise ValueError("a deal has three hands of 17 cards")
        if sum(self.hands, self.kitty) != DECK:
            raise ValueError("the hands and the kitty must make one deck")

    @classmethod
    def from_seed(cls, seed: bytes) -> Deal:
        """Fisher–Yates from the last card down, drawing on SHA-256(seed + block number)."""
        deck = list(DECK)
        stream = _byte_stream(seed)
        for size in range(len(deck), 1, -1):
            # Bytes past the last whole multiple would favour the first cards.
            fair = 256 - 256 % size
            pick = next(byte for byte in stream if byte < fair) % size
            deck[size - 1], deck[pick] = deck[pick], deck[size - 1]
        piles = [Cards.of(deck[at : at + HAND_SIZE]) for at in range(0, len(deck), HAND_SIZE)]
        return cls(tuple(piles[:3]), piles[3])
