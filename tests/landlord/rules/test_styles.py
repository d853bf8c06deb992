import hashlib
import itertools
from collections import Counter
from dataclasses import replace

import pytest

from landlord.rules import (
    SEATS,
    Bid,
    Cards,
    Double,
    Hand,
    NotInStyle,
    NotYourTurn,
    OpenHand,
    Pass,
    Rules,
    Style,
    WrongPhase,
)
from landlord.rules.actions import SUPER_DOUBLE
from landlord.rules.styles import DEFINITIONS
from tests.support.games import arranged_deal, played, random_game, seed_of


def after_bids(style, *bids, first=0, deal=None):
    hand = Hand.start(deal or DEFINITIONS[style].deal(seed_of(1)), Rules(style=style), first)
    for points in bids:
        hand = hand.apply(hand.to_act[0], Bid(points))
    return hand


def test_the_caller_has_the_last_word_and_each_word_has_its_name():
    hand = after_bids(Style.GRAB, 0, 1, 1, first=2)
    assert hand.to_act == (0,)
    assert [hand.view(None).bid_name_of(seat) for seat in SEATS] == ["call", "grab", "no_call"]
    view = hand.apply(0, Bid(0)).view(None)
    assert (view.landlord, view.bid_name_of(0), view.bid, view.multiplier) == (1, "no_grab", 1, 2)


def test_classic_has_no_super_double_and_no_open_hand():
    with pytest.raises(NotInStyle):
        after_bids(Style.CLASSIC, 3).apply(0, SUPER_DOUBLE)
    with pytest.raises(NotInStyle):
        played(arranged_deal(), "open")


def test_only_the_landlord_opens_once_and_before_the_lead():
    deal = arranged_deal("3")
    hand = played(deal, style=Style.GRAB)
    assert [hand.view(seat).open_hand for seat in (*SEATS, None)] == [None] * 4
    with pytest.raises(NotYourTurn):
        hand.apply(1, OpenHand())
    for moves in (["open"], ["3", "", ""]):
        with pytest.raises(WrongPhase):
            played(deal, *moves, "open", style=Style.GRAB)
    with pytest.raises(WrongPhase):
        after_bids(Style.GRAB, 1, 0, 0).apply(0, OpenHand())
    opened = played(deal, "open", "3", style=Style.GRAB)
    assert [opened.view(seat).open_hand for seat in (*SEATS, None)] == [opened.held[0]] * 4


def test_the_wild_rank_is_in_no_view_until_there_is_a_landlord():
    deal = arranged_deal(wild="9")
    other = replace(deal, wild=0)
    for bids in ([], [1], [1, 1, 0], [0, 0, 0]):
        one, two = (after_bids(Style.WILD, *bids, deal=each) for each in (deal, other))
        assert all(one.view(seat) == two.view(seat) for seat in (*SEATS, None))
    assert after_bids(Style.WILD, 1, 0, 0, deal=deal).view(None).wild == deal.wild


@pytest.mark.parametrize("style", Style)
def test_a_view_allows_exactly_its_legal_actions(style):
    others = [Pass(), OpenHand(), *map(Bid, range(5)), *map(Double, range(4))]
    for number in range(6):
        states = random_game(number, style=style)
        played_ones = [play for play in states[-1].history if play]
        for view in (hand.view(seat) for hand in states for seat in SEATS):
            legal = view.legal_actions()
            for action in [*others, *played_ones, *legal[:20]]:
                assert view.allows(action) == (action in legal)


def test_no_shuffle_deals_two_to_four_bombs_and_favours_no_seat():
    deals = [DEFINITIONS[Style.NO_SHUFFLE].deal(seed_of(number)) for number in range(3000)]
    fours = [sum(deal.hands[seat].counts.count(4) for deal in deals) for seat in SEATS]
    assert 2.5 < sum(fours) / len(deals) < 3.5
    assert sum((count - sum(fours) / 3) ** 2 / (sum(fours) / 3) for count in fours) < 13.8


def test_every_rank_from_3_to_2_is_wild_equally_often():
    wilds = Counter(DEFINITIONS[Style.WILD].deal(seed_of(number)).wild for number in range(1300))
    assert sorted(wilds) == list(range(13))
    assert sum((count - 100) ** 2 / 100 for count in wilds.values()) < 32.9  # p = 0.001


def test_the_deals_follow_the_steps_in_the_manual():
    def drawer(seed):
        blocks = (hashlib.sha256(seed + n.to_bytes(4, "big")).digest() for n in itertools.count())
        stream = itertools.chain.from_iterable(blocks)
        return lambda n: next(byte for byte in stream if byte < 256 - 256 % n) % n

    def shuffle(items, draw):
        for last in range(len(items) - 1, 0, -1):
            other = draw(last + 1)
            items[last], items[other] = items[other], items[last]
        return items

    def piles(deck):
        return [Cards.parse("".join(deck[at : at + 17])) for at in (0, 17, 34, 51)]

    draw = drawer(seed_of(5))
    row = "".join(r * (1 if r in "BR" else 4) for r in shuffle(list("3456789TJQKA2BR"), draw))
    cut = draw(54)
    deck = list(row[cut:] + row[:cut])
    for _ in range(13):
        a, b = draw(54), draw(54)
        deck[a], deck[b] = deck[b], deck[a]
    deal = DEFINITIONS[Style.NO_SHUFFLE].deal(seed_of(5))
    assert [*deal.hands, deal.kitty] == piles(deck)

    draw = drawer(seed_of(5))
    deck = shuffle([*"".join(rank * 4 for rank in "3456789TJQKA2"), "B", "R"], draw)
    deal = DEFINITIONS[Style.WILD].deal(seed_of(5))
    assert ([*deal.hands, deal.kitty], deal.wild) == (piles(deck), draw(13))
