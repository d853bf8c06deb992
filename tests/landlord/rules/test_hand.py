from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from landlord.rules import (
    DECK,
    Bid,
    Cards,
    Deal,
    Double,
    Hand,
    IllegalBid,
    NotYourTurn,
    Pass,
    Phase,
    Rules,
    Style,
    WrongPhase,
    replay,
    write_record,
)
from tests.support.games import arranged_deal, random_game, seed_of

seeded = settings(max_examples=120, deadline=None, derandomize=True)


@pytest.mark.slow
@seeded
@given(st.integers(0, 10**6))
@pytest.mark.parametrize("style", Style)
def test_all_54_cards_are_always_accounted_for(style, number):
    for hand in random_game(number, style=style):
        kitty = [hand.deal.kitty] if hand.landlord is None else []
        played = [play.cards for play in hand.history if play]
        assert sum([*hand.held, *kitty, *played], Cards()) == DECK


@pytest.mark.slow
@seeded
@given(st.integers(0, 10**6))
@pytest.mark.parametrize("style", Style)
def test_a_record_replays_to_the_same_hand_and_scores_sum_to_zero(style, number):
    hand = random_game(number, style=style)[-1]
    verdict = replay(write_record(hand, seed_of(number)))
    assert (verdict.refusal, verdict.hand) == (None, hand)
    assert hand.phase is Phase.PASSED_OUT or sum(hand.outcome.scores) == 0


def test_the_worked_example_of_scoring():
    deal = arranged_deal("333344556677889TT", kitty="9JJ")
    hand = Hand.start(deal, Rules()).apply(0, Bid(3))
    for seat, doubled in enumerate((True, True, False)):
        hand = hand.apply(seat, Double(doubled))
    for cards in ("3333", "", "", "445566778899TTJJ"):
        hand = hand.apply(hand.to_act[0], hand.read(hand.to_act[0], Cards.parse(cards)))
    # Bid 3, a bomb, a spring and the Landlord's double make 24.
    assert hand.outcome.scores == (72, -48, -24)


def test_doubles_stay_secret_until_all_three_have_chosen():
    bid = Hand.start(Deal.from_seed(seed_of(1)), Rules()).apply(0, Bid(3))
    yes, no = (bid.apply(1, Double(choice)) for choice in (True, False))
    assert all(yes.view(seat) == no.view(seat) for seat in (0, 2, None))
    assert yes.apply(0, Double(False)).apply(2, Double(False)).view(0).doubles == (
        False,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("seat", "action", "refusal"),
    [
        (2, Bid(3), NotYourTurn),
        (1, Bid(2), IllegalBid),
        (1, Bid(4), IllegalBid),
        (1, Pass(), WrongPhase),
    ],
)
def test_each_refusal_is_named(seat, action, refusal):
    hand = Hand.start(Deal.from_seed(seed_of(1)), Rules()).apply(0, Bid(2))
    with pytest.raises(refusal):
        hand.apply(seat, action)


def test_the_shuffle_favours_no_seat():
    deals = [Deal.from_seed(seed_of(number)) for number in range(2700)]
    for card in map(Cards.parse, "BR"):
        piles = Counter(
            next(i for i, pile in enumerate((*d.hands, d.kitty)) if pile.holds(card)) for d in deals
        )
        expected = (850, 850, 850, 150)
        chi_square = sum((piles[i] - mean) ** 2 / mean for i, mean in enumerate(expected))
        assert chi_square < 16.3  # p = 0.001
