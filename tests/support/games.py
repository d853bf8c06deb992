"""Seeded and arranged hands for tests."""

import hashlib
import itertools
import random
import secrets
from types import SimpleNamespace

from landlord.rules import DECK, Bid, Cards, Deal, Hand, Pass, Rules, Wings


def seed_of(number):
    return hashlib.sha256(str(number).encode()).digest()


def random_game(number, rules=None):
    """Every state of a hand played at random, from the deal to the end."""
    rng = random.Random(number)
    rules = rules or Rules(rng.choice(list(Wings)), rng.random() < 0.7)
    hand = Hand.start(Deal.from_seed(seed_of(number)), rules, rng.randrange(3))
    states = [hand]
    while not hand.finished:
        seat = rng.choice(hand.to_act)
        hand = hand.apply(seat, rng.choice(hand.view(seat).legal_actions()))
        states.append(hand)
    return states


def arranged_deal(*wanted, kitty=""):
    """A deal in which each seat holds the cards given, topped up from the rest of the deck."""
    piles = [list(Cards.parse(text)) for text in (*wanted, *[""] * (3 - len(wanted)), kitty)]
    rest = list(DECK - Cards.of(rank for pile in piles for rank in pile))
    random.Random(0).shuffle(rest)
    for pile, size in zip(piles, (17, 17, 17, 3), strict=True):
        pile += [rest.pop() for _ in range(size - len(pile))]
    return Deal(tuple(map(Cards.of, piles[:3])), Cards.of(piles[3]))


def played(deal, *plays, wings=Wings.LOOSE):
    """Seat 0 bids 3, with doubling off, and these plays follow; "" is a pass."""
    hand = Hand.start(deal, Rules(wings, doubling=False)).apply(0, Bid(3))
    for text in plays:
        seat = hand.to_act[0]
        hand = hand.apply(seat, hand.read(seat, Cards.parse(text)) if text else Pass())
    return hand


def seed_deals(monkeypatch):
    """Tables deal the same run of hands each time, and seat 0 bids first."""
    numbers = itertools.count()
    monkeypatch.setattr("landlord.host.game.new_seed", lambda: seed_of(next(numbers)))
    lot = SimpleNamespace(choice=lambda seats: 0, randbits=secrets.randbits)
    monkeypatch.setattr("landlord.host.game.secrets", lot)


def rig(monkeypatch, deal):
    """Every table deals these cards."""
    seed_deals(monkeypatch)
    monkeypatch.setattr("landlord.rules.style.Style.deal", lambda style, seed: deal)
