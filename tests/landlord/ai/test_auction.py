import numpy as np
import pytest

from landlord.ai import Level
from landlord.rules import Bid, Deal, Double, Hand, Phase, Rules
from tests.support.ai import warm_brain
from tests.support.games import arranged_deal, seed_of

STRONG, WEAK = "3456789KKKAA222BR", "334457788TTJJ4QQ5"


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("cards", "points"), [(STRONG, 3), (WEAK, 0)])
def test_bids_follow_the_hand(level, cards, points):
    view = Hand.start(arranged_deal(cards), Rules()).view(0)
    assert warm_brain().choose(view, level, seed=0) == Bid(points)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("cards", "doubled"), [(STRONG, True), (WEAK, False)])
def test_doubles_follow_the_hand_on_either_side(level, seat, cards, doubled):
    deal = arranged_deal(*[""] * seat, cards, kitty="369")
    view = Hand.start(deal, Rules()).apply(0, Bid(3)).view(seat)
    assert warm_brain().choose(view, level, seed=0) == Double(doubled)


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL])
def test_fewer_than_a_tenth_of_deals_are_passed_out(level):
    passed_out = 0
    for number in range(400):
        hand = Hand.start(Deal.from_seed(seed_of(number)), Rules())
        while hand.phase is Phase.BIDDING and not any(hand.bids):
            seat = hand.to_act[0]
            hand = hand.apply(seat, warm_brain().choose(hand.view(seat), level, seed=number))
        passed_out += hand.phase is Phase.PASSED_OUT
    assert passed_out < 40


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("before", [(), (0,), (1,), (2,), (0, 0), (1, 2)])
def test_a_poor_hand_with_the_rocket_still_bids(level, before):
    hand = Hand.start(arranged_deal(*[""] * len(before), "33455788TTJJ4QQBR"), Rules())
    for seat, points in enumerate(before):
        hand = hand.apply(seat, Bid(points))
    assert warm_brain().choose(hand.view(len(before)), level, seed=0) != Bid(0)


def test_a_high_bid_makes_the_next_seat_less_hopeful():
    def chance_as_landlord(deal, first_bid):
        view = Hand.start(deal, Rules()).apply(0, Bid(first_bid)).view(1)
        return warm_brain().model_for(view.rules).judge_call(view, Bid(3)).made.win_chance

    deals = [Deal.from_seed(seed_of(number)) for number in range(30)]
    drops = [chance_as_landlord(deal, 0) - chance_as_landlord(deal, 2) for deal in deals]
    assert np.mean(drops) > 0.01
