from dataclasses import replace

import pytest

from landlord.ai import Level, Objective
from landlord.ai.purposes import Purpose, purpose_of
from landlord.ai.review import review
from landlord.ai.tactics import most_at_stake
from landlord.rules import Cap, Cards, OpenHand, Rules, Style
from tests.landlord.ai.test_review import decisions_of
from tests.support.ai import ending, text_of, view_to_move, warm_brain
from tests.support.games import arranged_deal, raised, random_game


def at_128(hand, cap):
    """The ending in Grab, after three grabs and three super doubles."""
    rules = Rules(style=Style.GRAB, cap=cap)
    return view_to_move(replace(hand, rules=rules, bids=(1, 1, 1, 1), doubles=(2, 2, 2)))


def choice(view, level):
    return warm_brain().choose(view, level, seed=0, objective=Objective.SCORE)


@pytest.mark.parametrize("level", Level)
def test_at_the_cap_it_goes_out_instead_of_bombing_first(level):
    hand = ending(("222234", "567", "89T"))
    assert text_of(choice(at_128(hand, Cap.NONE), level)) != "342222"
    assert text_of(choice(at_128(hand, Cap.USUAL), level)) == "342222"


@pytest.mark.parametrize("level", Level)
def test_it_opens_no_hand_at_the_cap(level):
    deal = arranged_deal("3456789TJQKA222BR", kitty="2AA")
    assert choice(raised(deal, (4, 2, 2), cap=Cap.NONE).view(0), level) == OpenHand()
    assert choice(raised(deal, (4, 2, 2)).view(0), level) != OpenHand()


def test_review_misses_no_doubling_at_the_cap():
    hand = ending(("2222AA", "567", "89T"))
    out = hand.read(0, Cards.parse("2222AA"))
    free, capped = (
        review(warm_brain(), [(at_128(hand, cap), out)], seed=0) for cap in (Cap.NONE, Cap.USUAL)
    )
    assert len(free.mistakes) == 1 and not capped.mistakes


def test_reviews_points_keep_within_the_cap():
    rules, at_cap = Rules(style=Style.NO_SHUFFLE, cap=Cap.LOW), 0
    for number in range(3):
        states = random_game(number, rules)
        decisions = decisions_of(states, number)
        for mistake in review(warm_brain(), decisions, seed=0).mistakes:
            view = mistake.view
            for points in (mistake.points_played, mistake.points_better):
                assert abs(points) <= most_at_stake(view) <= 64
            at_cap += view.is_at_cap
    assert at_cap


def test_hint_does_not_say_that_a_bomb_raises_a_capped_stake():
    hand = ending(("3333468", "5555TJQ", "79K"))
    bomb = hand.read(0, Cards.parse("3333"))
    assert purpose_of(at_128(hand, Cap.NONE), bomb) is Purpose.BOMBS
    assert purpose_of(at_128(hand, Cap.USUAL), bomb) is Purpose.FREE_BOMB
