import math

import pytest

from landlord.ai.chances import call_chance, play_chance
from landlord.rules import Bid, Style
from tests.support.games import random_game


def landlord_and_peasant(style):
    hand = next(hand for hand in random_game(4, style=style) if hand.landlord is not None)
    return hand.view(hand.landlord), hand.view((hand.landlord + 1) % 3)


@pytest.mark.parametrize("style", Style)
def test_a_sure_result_stays_sure_and_better_plays_stay_better(style):
    for view in landlord_and_peasant(style):
        chances = [play_chance(view, share / 20) for share in range(21)]
        assert (chances[0], chances[-1]) == (0, 1)
        assert chances == sorted(set(chances))


@pytest.mark.parametrize("style", Style)
def test_even_playouts_promise_the_landlord_less_than_a_peasant(style):
    landlord, peasant = landlord_and_peasant(style)
    assert play_chance(landlord, 0.5) < min(0.5, play_chance(peasant, 0.5))


def test_classics_caller_is_moved_away_from_even_odds():
    view, _ = landlord_and_peasant(Style.CLASSIC)
    assert call_chance(view, Bid(3), 0) == 0.5
    assert call_chance(view, Bid(3), math.log(0.35 / 0.65)) == pytest.approx(0.33, abs=0.01)
    assert call_chance(view, Bid(3), math.log(0.75 / 0.25)) == pytest.approx(0.77, abs=0.01)


def test_classics_landlord_is_told_far_less_than_its_playouts_win():
    landlord, _ = landlord_and_peasant(Style.CLASSIC)
    assert play_chance(landlord, 0.6) == pytest.approx(0.37, abs=0.03)
