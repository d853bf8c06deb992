import pytest

from landlord.rules import SEATS
from render.suits import Suits
from tests.support.games import arranged_deal, played, random_game


@pytest.mark.parametrize("number", range(10))
def test_no_card_shows_twice_and_everyone_sees_the_same_table(number):
    for hand in random_game(number):
        suits, public = Suits(hand.view(1)), Suits(hand.view(None))
        assert (suits.kitty, suits.last_play) == (public.kitty, public.last_play)
        held = [suits.take(seat, hand.held[seat]) for seat in SEATS]
        shown = [card for pile in (*held, *suits.last_play) for card in pile]
        assert len(set(shown)) == len(shown)
        for seat in SEATS:
            assert [card.rank for card in held[seat]] == list(hand.held[seat])
            if seat != hand.landlord:
                assert not set(suits.kitty) & {*held[seat], *suits.last_play[seat]}


def test_cards_keep_their_suits_from_hand_to_table():
    deal = arranged_deal("34567", "456789")
    before = played(deal, "34567").view(1)
    held = Suits(before).take(1, before.hand)
    laid = Suits(played(deal, "34567", "56789").view(1)).last_play[1]
    assert len(laid) == 5 and set(laid) <= set(held)
