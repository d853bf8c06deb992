"""Wild: Grab with one rank that stands for any other."""

from landlord.rules.cards import DECK, TWO
from landlord.rules.deal import Deal, Draws
from landlord.rules.plays import BOMBS, Kind
from landlord.rules.styles.grab import Grab


class Wild(Grab):
    """The deal names the wild rank. A soft bomb doubles the stake, and any other quadruples it."""

    has_wild_cards = True

    def deal(self, seed: bytes) -> Deal:
        draws = Draws(seed)
        deck = draws.shuffled(DECK)
        return Deal.from_deck(deck, wild=draws.below(TWO + 1), seed=seed)

    def doublings(self, kind: Kind) -> int:
        return 1 if kind is Kind.SOFT_BOMB else 2 * (kind in BOMBS)
