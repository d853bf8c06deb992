"""A card has one suit from the deal on, in whichever picture it is drawn."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from landlord.rules import BIG_JOKER, SEATS, SMALL_JOKER, Cards, Style
from landlord.rules.suits import Suit, Suits
from render.drawing import cards
from render.table.still import compose
from tests.support.games import arranged_deal, played, random_game, seed_of
from tests.support.pictures import scene_of


@pytest.fixture
def rows_of(monkeypatch):
    """Gives the rows of cards that a scene's picture shows, without their wild cards."""
    rows = []

    def note(canvas, row, *_):
        rows.append({card[:2] for card in row if not card.is_wild})
        assert len(rows[-1]) == sum(not card.is_wild for card in row)

    def rows_of(scene):
        rows.clear()
        compose(scene)
        return list(rows)

    monkeypatch.setattr(cards, "lay_row", note)
    return rows_of


def all_in(rows):
    return set().union(*rows)


@pytest.mark.parametrize("style", Style)
def test_every_picture_shows_the_cards_that_were_dealt(rows_of, style):
    states = random_game(1, style=style)
    wild, landlord = states[0].deal.wild, states[-1].landlord
    owned = [all_in(rows_of(scene_of(states[0], seat))) for seat in SEATS]
    assert len(all_in(owned)) == 51
    owned[landlord] |= set(states[-1].view(None).suits.kitty)
    owned = [{card for card in pile if card[0] != wild} for pile in owned]
    gone = set()
    for before, hand in pairwise(states):
        if hand.landlord is None:
            continue
        if len(hand.history) > len(before.history) and (play := hand.history[-1]):
            (seat,) = before.to_act
            laid = {card for card in hand.view(None).suits.laid[seat] if card.rank != wild}
            assert laid <= owned[seat] - gone
            assert Cards.of(rank for rank, _ in laid) == Cards.of(
                r for r in play.cards if r != wild
            )
            assert all(laid <= all_in(rows_of(scene_of(hand, each))) for each in (*SEATS, None))
            gone |= laid
        replay = scene_of(hand, None, open_hands=hand.held, open_suits=hand.suits)
        for scene in (replay, *(scene_of(hand, seat) for seat in SEATS)):
            rows = rows_of(scene)
            assert sum(map(len, rows)) == len(all_in(rows))
            assert all(any(row <= pile for pile in owned) for row in rows)
            shown = all_in(owned) if scene is replay else owned[scene.view.seat]
            assert shown - gone <= all_in(rows)


def test_open_hands_with_no_suits_given_show_no_card_twice(rows_of):
    hand = played(arranged_deal("34567", "456789"), "34567", "56789")
    rows = rows_of(scene_of(hand, None, open_hands=hand.held))
    assert sum(map(len, rows)) == len(all_in(rows)) == 54


@pytest.mark.parametrize("style", Style)
def test_a_view_has_the_suits_of_no_card_that_it_hides(style):
    for hand in random_game(2, style=style):
        for viewer in (*SEATS, None):
            view = replace(hand.view(viewer), outcome=None)  # As a tournament seals it.
            face_up = {viewer, hand.landlord if hand.is_open else None}
            held = [Cards.of(rank for rank, _ in pile) for pile in view.suits.held]
            assert held == [hand.held[seat] if seat in face_up else Cards() for seat in SEATS]
            assert Cards.of(rank for rank, _ in view.suits.kitty) == (view.kitty or Cards())


@pytest.mark.parametrize("hands", [("5", "555"), ("555", "5"), ("55", "5", "5")])
def test_a_suit_that_is_played_tells_nothing_of_who_holds_the_others(hands):
    deal, seen = arranged_deal(*hands), Counter()
    for number in range(720):
        laid = played(replace(deal, seed=seed_of(number)), "5", "", "").suits.laid
        own = Suits.dealt(replace(deal, seed=seed_of(number))).held[1]
        seen[laid[0][0].suit, next(suit for rank, suit in own if rank == 2)] += 1
    assert len(seen) == len(Suit) * (len(Suit) - 1)
    # Chi-squared with 11 degrees of freedom passes 31.3 once in a thousand.
    assert sum((count - 60) ** 2 / 60 for count in seen.values()) < 31.3


def test_the_landlord_lays_the_kittys_card_before_its_twins():
    deal = arranged_deal("555", kitty="5BR")
    for number in range(8):
        suits = played(replace(deal, seed=seed_of(number)), "5").view(None).suits
        assert {*suits.laid[0]} == {
            c for c in suits.kitty if c.rank not in (SMALL_JOKER, BIG_JOKER)
        }


@pytest.mark.parametrize("style", Style)
def test_each_style_shuffles_its_suits_by_its_seed(style):
    start = random_game(3, style=style)[0]
    assert start.suits == Suits.dealt(replace(start.deal, seed=seed_of(3)))
    assert start.suits != Suits.dealt(replace(start.deal, seed=b""))
