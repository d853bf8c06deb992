"""Seeded and arranged hands for tests."""

import hashlib
import itertools
import random
from dataclasses import replace
from types import SimpleNamespace

from landlord.rules import (
    DECK,
    NOTATION,
    SEATS,
    TWO,
    Bid,
    Cap,
    Cards,
    Deal,
    Double,
    Hand,
    OpenHand,
    Rules,
    Style,
    Wings,
)
from landlord.rules.styles import DEFINITIONS


def seed_of(number):
    return hashlib.sha256(str(number).encode()).digest()


def random_game(number, rules=None, style=Style.CLASSIC):
    """Every state of a hand played at random, from the deal to the end."""
    rng = random.Random(number)
    rules = rules or Rules(rng.choice(list(Wings)), rng.random() < 0.7, style)
    hand = Hand.start(rules.definition.deal(seed_of(number)), rules, rng.randrange(3))
    states = [hand]
    while not hand.finished:
        seat = rng.choice(hand.to_act)
        view = hand.view(seat)
        opens = view.may_open and rng.random() < 0.4
        hand = hand.apply(seat, OpenHand() if opens else rng.choice(view.legal_actions()))
        states.append(hand)
    return states


def random_games(count):
    """So many of them, in each style by turns."""
    return [random_game(number, style=list(Style)[number % len(Style)]) for number in range(count)]


def reshuffled(hand, seat, rng):
    """The same game, with all that `seat` cannot see dealt again, a hidden wild rank included."""
    shown = (seat, hand.landlord) if hand.is_open else (seat,)
    others = [other for other in SEATS if other not in shown]
    hidden = [hand.held[other] for other in others] + [hand.deal.kitty] * (hand.landlord is None)
    pool = [rank for pile in hidden for rank in pile]
    rng.shuffle(pool)
    piles = [Cards.of(pool.pop() for _ in range(len(pile))) for pile in hidden]
    held = list(hand.held)
    for other, pile in zip(others, piles, strict=False):
        held[other] = pile
    if hand.landlord is not None:
        return replace(hand, held=tuple(held))
    wild = None if hand.deal.wild is None else (hand.deal.wild + rng.randint(1, TWO)) % (TWO + 1)
    return replace(hand, held=tuple(held), deal=Deal(tuple(held), piles[-1], wild))


def arranged_deal(*wanted, kitty="", wild=None):
    """A deal in which each seat holds the cards given, topped up from the rest of the deck."""
    piles = [list(Cards.parse(text)) for text in (*wanted, *[""] * (3 - len(wanted)), kitty)]
    rest = list(DECK - Cards.of(rank for pile in piles for rank in pile))
    random.Random(0).shuffle(rest)
    for pile, size in zip(piles, (17, 17, 17, 3), strict=True):
        pile += [rest.pop() for _ in range(size - len(pile))]
    return Deal(tuple(map(Cards.of, piles[:3])), Cards.of(piles[3]), wild and NOTATION.index(wild))


def played(deal, *plays, wings=Wings.LOOSE, style=None):
    """Seat 0 is the Landlord, with doubling off, and these plays follow.

    "" is a pass, "open" opens the hand, and "49=44" gives the cards a meaning.
    """
    style = style or (Style.CLASSIC if deal.wild is None else Style.WILD)
    hand = Hand.start(deal, Rules(wings, False, style))
    for points in [3] if style is Style.CLASSIC else [1, 0, 0]:
        hand = hand.apply(hand.to_act[0], Bid(points))
    return _after(hand, plays)


def _after(hand, plays):
    for text in plays:
        seat = hand.to_act[0]
        if text == "open":
            hand = hand.apply(seat, OpenHand())
        else:
            cards, *means = map(Cards.parse, text.split("="))
            hand = hand.apply(seat, hand.read(seat, cards, None, *means))
    return hand


def raised(deal, doubles, *plays, cap=Cap.USUAL):
    """A hand of Grab in which seat 0 has won three grabs, so the stake is 8 before `doubles`."""
    hand = Hand.start(deal, Rules(style=Style.GRAB, cap=cap))
    for _ in range(4):
        hand = hand.apply(hand.to_act[0], Bid(1))
    for seat, times in enumerate(doubles):
        hand = hand.apply(seat, Double(times.bit_length() - 1))
    return _after(hand, plays)


def seed_deals(monkeypatch):
    """Tables deal the same run of hands each time, and seat 0 bids first."""
    numbers = itertools.count()
    monkeypatch.setattr("landlord.host.state.game.new_seed", lambda: seed_of(next(numbers)))
    lot = SimpleNamespace(choice=lambda seats: 0)
    monkeypatch.setattr("landlord.host.state.game.secrets", lot)


def rig(monkeypatch, deal):
    """Every table deals these cards."""
    seed_deals(monkeypatch)
    for definition in DEFINITIONS.values():
        monkeypatch.setattr(type(definition), "deal", lambda definition, seed: deal)
