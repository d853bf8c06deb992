"""No-shuffle: Grab with a deal in which ranks clump."""

from landlord.rules.cards import COPIES, RANKS
from landlord.rules.deal import Deal, Draws
from landlord.rules.styles.grab import Grab

SWAPS = 13
"""Leaves about three fours in the three hands."""


class NoShuffle(Grab):
    """The deck lies rank by rank, and is cut and barely mixed."""

    has_clumps = True

    def deal(self, seed: bytes) -> Deal:
        draws = Draws(seed)
        deck = [rank for rank in draws.shuffled(RANKS) for _ in range(COPIES[rank])]
        # The cut makes every place in the deck alike, so no seat is favoured.
        cut = draws.below(len(deck))
        deck = deck[cut:] + deck[:cut]
        for _ in range(SWAPS):
            first, second = draws.below(len(deck)), draws.below(len(deck))
            deck[first], deck[second] = deck[second], deck[first]
        return Deal.from_deck(deck, seed=seed)
