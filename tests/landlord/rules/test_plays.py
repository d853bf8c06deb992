import itertools
import random
from importlib import resources
from zipfile import ZipFile

import pytest

from landlord.rules import DECK, Cards, Kind, Wings, legal_plays, readings
from tests.support.games import random_game


@pytest.mark.slow
def test_strict_plays_are_rlcards_table():
    with ZipFile(resources.files("rlcard") / "games/doudizhu/jsondata.zip") as archive:
        actions = archive.read("jsondata/action_space.txt").decode().split()
    theirs = {Cards.parse(action) for action in actions if action != "pass"}
    ours = legal_plays(DECK, None, Wings.STRICT)
    assert len(ours) == len(theirs) == 27_471
    assert {play.cards for play in ours} == theirs


@pytest.mark.slow
def test_loose_plays_match_the_known_counts():
    plays = legal_plays(DECK, None, Wings.LOOSE)
    assert (len(plays), len({play.cards for play in plays})) == (94_361, 93_772)


@pytest.mark.parametrize("wings", Wings)
@pytest.mark.slow
def test_listing_agrees_with_reading_every_subset(wings):
    rng = random.Random(1)
    for _ in range(25):
        # Few ranks, so that airplanes and fours are common.
        low = rng.randrange(9)
        hand = Cards.of(rng.sample([rank for rank in DECK if low <= rank < low + 7], 14))
        subsets = itertools.product(*(range(count + 1) for count in hand.counts))
        sets = (Cards.of(r for r, n in enumerate(counts) for _ in range(n)) for counts in subsets)
        expected = [play for cards in sets if cards for play in readings(cards, wings)]
        assert sorted(legal_plays(hand, None, wings), key=repr) == sorted(expected, key=repr)


def test_answers_are_exactly_the_leads_that_beat_the_play():
    for number in range(40):
        for hand in random_game(number):
            view = hand.view(hand.to_act[0] if hand.to_act else 0)
            if view.standing:
                leads = legal_plays(view.hand, None, view.rules.wings)
                assert set(view.legal_plays()) == {p for p in leads if p.beats(view.standing)}


@pytest.mark.parametrize(
    ("cards", "loose", "strict"),
    [
        ("3333BR", [Kind.FOUR_SINGLES], []),
        ("33334444", [Kind.FOUR_PAIRS, Kind.AIRPLANE_SINGLES], []),
        ("333444555666", [Kind.AIRPLANE, Kind.AIRPLANE_SINGLES], [Kind.AIRPLANE]),
        ("JQKA2", [], []),
        ("333BR", [], []),
    ],
)
def test_readings_under_each_wing_rule(cards, loose, strict):
    assert [[play.kind for play in readings(Cards.parse(cards), w)] for w in Wings] == [
        loose,
        strict,
    ]
