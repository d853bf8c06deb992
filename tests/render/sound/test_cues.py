from itertools import pairwise

import pytest

from landlord.rules import Bid, Double, Hand, OpenHand, Rules, Style
from render.sound import Cue, cues_between, music_for
from tests.support.games import arranged_deal, played, random_game
from tests.support.voice import shipped_library


def step(before, after):
    cues = cues_between(before and before.view(None), after.view(None))
    return [(cue.effect, cue.speech) for cue in cues]


@pytest.mark.parametrize(
    ("cards", "effect", "speech"),
    [
        ("3", "play", "single_3"),
        ("T", "play", "single_10"),
        ("B", "play", "single_small_joker"),
        ("R", "play", "single_big_joker"),
        ("22", "play", "pair_2"),
        ("AAA", "play", "triplet_a"),
        ("3334", "play", "triplet_single"),
        ("33344", "play", "triplet_pair"),
        ("34567", "play", "straight"),
        ("334455", "play", "pair_straight"),
        ("333444", "airplane", "airplane"),
        ("33344456", "airplane", "airplane_wings"),
        ("3334445566", "airplane", "airplane_wings"),
        ("333345", "play", "four_singles"),
        ("33335566", "play", "four_pairs"),
        ("3333", "bomb", "bomb"),
        ("BR", "rocket", "rocket"),
    ],
)
def test_each_kind_of_play_has_its_sound(cards, effect, speech):
    deal = arranged_deal(cards)
    assert step(played(deal), played(deal, cards)) == [(effect, speech)]


def test_a_pass_sounds_the_same_whether_or_not_it_was_forced():
    for lead in ("3", "BR"):
        deal = arranged_deal(lead)
        assert step(played(deal, lead), played(deal, lead, "")) == [("pass", "pass")]


def test_doubles_are_silent_until_all_are_revealed():
    start = Hand.start(arranged_deal(), Rules()).apply(0, Bid(3))
    two = start.apply(1, Double(True)).apply(0, Double(False))
    assert step(start, two) == []
    assert step(two, two.apply(2, Double(False))) == [
        (None, "no_double"),
        ("double", "double"),
        (None, "no_double"),
    ]


def test_a_redeal_is_called_once_whether_or_not_the_passed_out_hand_was_shown():
    bidding = Hand.start(arranged_deal(), Rules()).apply(0, Bid(0)).apply(1, Bid(0))
    passed_out = bidding.apply(2, Bid(0))
    fresh = Hand.start(arranged_deal("3"), Rules(), first_bidder=1)
    assert step(bidding, passed_out) == [("pass", "bid_0"), (None, "redeal")]
    assert step(passed_out, fresh) == step(None, fresh) == [("deal", None)]
    assert step(bidding, fresh) == [("deal", "redeal")]


def test_the_other_styles_have_their_own_words():
    hand = Hand.start(arranged_deal("44449999TTT", wild="4"), Rules(style=Style.WILD))
    turns = [(0, Bid(1)), (1, Bid(0)), (2, Bid(1)), (0, Bid(1))]
    turns += [(0, Double(2)), (1, Double(0)), (2, Double(1)), (0, OpenHand())]
    spoken = []
    for seat, action in turns:
        before, hand = hand, hand.apply(seat, action)
        spoken += [speech for _, speech in step(before, hand) if speech]
    assert spoken[:4] == ["call", "no_grab", "grab", "grab"]
    assert spoken[-4:] == ["super_double", "no_double", "double", "open_hand"]
    for cards, speech in (("4444", "wild_bomb"), ("4TTT=TTTT", "soft_bomb"), ("9999", "bomb")):
        assert step(played(hand.deal), played(hand.deal, cards)) == [("bomb", speech)]
    assert step(played(hand.deal), played(hand.deal, "4T=TT")) == [("play", "pair_10")]


def test_an_anti_spring():
    deal = arranged_deal("3", "456789TJQKA222255", kitty="346")
    plays = ["3", "5", "", "", "2222", "", "", "456789TJQKA", "", "", "5"]
    assert step(played(deal, *plays[:7]), played(deal, *plays[:8])) == [
        ("play", "straight"),
        ("warning", "one_left"),
    ]
    assert step(played(deal, *plays[:-1]), played(deal, *plays)) == [
        ("play", "single_5"),
        ("spring", "anti_spring"),
        ("win", "peasants_win"),
    ]


@pytest.mark.parametrize("number", range(30))
def test_random_hands(number):
    states = random_game(number, style=list(Style)[number % 4])
    views = [None, *(hand.view(None) for hand in states)]
    cues = [cue for before, after in pairwise(views) for cue in cues_between(before, after)]

    # Skipping views loses nothing, repeating one adds nothing, and no seat's cards matter.
    assert cues_between(None, views[-1]) == cues
    assert not any(cues_between(view, view) for view in views)
    assert cues_between(None, states[-1].view(number % 3)) == cues
    if views[-1].outcome:
        next_hand = Hand.start(states[0].deal, states[0].rules, states[0].first_bidder)
        assert cues_between(views[-1], next_hand.view(None)) == [Cue("deal")]

    clips = shipped_library().clips
    assert {f"effects/{cue.effect}" for cue in cues if cue.effect} <= clips.keys()
    assert {f"voice/en/{cue.speech}" for cue in cues if cue.speech} <= clips.keys()
    for hand in states:
        close = not hand.finished and min(map(len, hand.held)) <= 2
        assert music_for(hand.view(None)) == ("urgent" if close else "calm")
