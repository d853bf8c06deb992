from itertools import pairwise

import pytest

from landlord.ai import Brain, Level, NotReady
from landlord.ai.reasons import Reason
from landlord.ai.review import review
from landlord.rules import Bid, Cards, Double, Hand, Pass, Rules
from tests.support.ai import ai_game, ending, text_of, view_to_move, warm_brain
from tests.support.games import arranged_deal, played, random_game


def move(hand, text):
    return hand.read(hand.to_act[0], Cards.parse(text))


def decisions_of(states, seat):
    """The seat's views, each with the action that leads to the next state."""
    return [
        (hand.view(seat), action)
        for hand, after in pairwise(states)
        for action in hand.view(seat).legal_actions()
        if hand.apply(seat, action) == after
    ]


def test_a_thrown_win_is_found():
    hand = ending(("355", "K", "A"))
    result = review(warm_brain(), [(view_to_move(hand), move(hand, "3"))], seed=0)
    (mistake,) = result.mistakes
    assert result.curve == (0,)
    assert (text_of(mistake.better), mistake.reason) == ("55", Reason.MISSED_WIN)
    assert (mistake.index, mistake.chance_played, mistake.chance_better) == (0, 0, 1)


def test_a_split_straight_is_named():
    hand = played(arranged_deal("3456789TJJJQQKKA2", kitty="A22"))
    (mistake,) = review(warm_brain(), [(view_to_move(hand), move(hand, "7"))], seed=0).mistakes
    assert mistake.reason is Reason.SPLIT_CHAIN


def test_equal_moves_are_not_called_mistakes():
    hand = ending(("349K", "5678TJQA2", "5678TJQA2"))
    decisions = [(view_to_move(hand), move(hand, text)) for text in "34"]
    assert review(warm_brain(), decisions, seed=0).mistakes == ()


def test_random_play_gets_its_three_costliest_mistakes():
    states = next(game for n in range(9) if (game := random_game(n))[-1].outcome)
    decisions = decisions_of(states, states[-1].landlord)
    result = review(warm_brain(), decisions, seed=3)
    assert result == review(warm_brain(), decisions, seed=3)
    assert len(result.curve) == len(decisions)
    assert all(0 <= chance <= 1 for chance in result.curve)
    costs = [mistake.points_lost for mistake in result.mistakes]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    for mistake in result.mistakes:
        assert (mistake.view, mistake.played) == decisions[mistake.index]
        assert mistake.chance_played == result.curve[mistake.index]
        assert mistake.better in mistake.view.legal_actions()


def test_excused_mistakes_do_not_crowd_out_the_others():
    hand = ending(("355", "K", "A"))
    decisions = [(view_to_move(hand), move(hand, "3"))] * 4
    result = review(warm_brain(), decisions, seed=0, excused={0, 1, 2})
    assert ([mistake.index for mistake in result.mistakes], len(result.curve)) == ([3], 4)


@pytest.mark.slow
def test_experts_own_play_draws_little_criticism():
    games = [ai_game(number, [Level.EXPERT, Level.EASY, Level.EASY]) for number in range(4)]
    reviews = [review(warm_brain(), decisions_of(game, 0), seed=0) for game in games]
    assert sum(len(result.mistakes) for result in reviews) <= 2


def test_bad_requests_are_refused():
    with pytest.raises(NotReady):
        review(Brain(None), [], seed=0)
    with pytest.raises(ValueError, match="decision 0"):
        review(warm_brain(), [(view_to_move(ending(("355", "K", "A"))), Pass())], seed=0)


def judged(hand, action):
    return review(warm_brain(), [(view_to_move(hand), action)], seed=0).mistakes


def test_a_move_that_costs_only_points_is_a_mistake():
    hand = ending(("552222", "3468", "3479"))
    (mistake,) = judged(hand, move(hand, "552222"))
    assert (mistake.reason, mistake.chance_played) == (Reason.MISSED_DOUBLING, 1)
    assert mistake.points_lost == pytest.approx(6)
    assert not judged(hand, move(hand, "2222"))


STRONG, WEAK = "QQKKKAAAA2222BR99", "33445567789TTJQ68"


@pytest.mark.parametrize(
    ("cards", "calls", "reason"),
    [
        (STRONG, [Bid(0)], Reason.BID_TOO_LOW),
        (WEAK, [Bid(3)], Reason.BID_TOO_HIGH),
        (STRONG, [Bid(3), Double(False)], Reason.SHOULD_DOUBLE),
        (WEAK, [Bid(3), Double(True)], Reason.SHOULD_NOT_DOUBLE),
    ],
)
def test_bids_and_doubles_can_be_mistakes(cards, calls, reason):
    hand, (*before, call) = Hand.start(arranged_deal(cards, kitty="349"), Rules()), calls
    for action in before:
        hand = hand.apply(0, action)
    (mistake,) = judged(hand, call)
    assert mistake.reason is reason
    assert not judged(hand, mistake.better)
