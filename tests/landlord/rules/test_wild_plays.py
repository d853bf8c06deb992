import random

import pytest

from landlord.rules import DECK, NOTATION, TWO, Cards, Kind, Wings, read_play
from landlord.rules.wild_plays import meanings, wild_plays
from tools.benchmarks.wild_plays import by_substitution, reading_of


def random_hands(count):
    """Of few ranks, so that airplanes and fours are common, and with up to four wild cards."""
    rng = random.Random(1)
    for number in range(count):
        low, wild = rng.randrange(11), rng.randrange(TWO + 1)
        naturals = [rank for rank in DECK if low <= rank < low + 5 + number % 2 and rank != wild]
        yield Cards.of([wild] * (number % 5) + rng.sample(naturals, min(12, len(naturals)))), wild


@pytest.mark.parametrize("wings", Wings)
@pytest.mark.slow
def test_the_list_is_what_brute_force_finds_and_the_referee_allows(wings):
    for hand, wild in random_hands(20):
        plays = wild_plays(hand, wild, None, wings)
        assert set(map(reading_of, plays)) == by_substitution(hand, wild, wings), (hand, wild)
        assert len(set(map(reading_of, plays))) == len(plays)
        for play in plays:
            assert (
                read_play(play.cards, None, wings, play.kind, wild=wild, means=play.means) == play
            )


def test_answers_are_exactly_the_leads_that_beat_the_play():
    rng, hands = random.Random(2), list(random_hands(40))
    for (hand, wild), (other, _) in zip(hands, hands[3:], strict=False):
        leads, theirs = (wild_plays(each, wild, None, Wings.LOOSE) for each in (hand, other))
        for standing in [*rng.sample(theirs, 8), *(play for play in theirs if play.is_bomb)]:
            answers = wild_plays(hand, wild, standing, Wings.LOOSE)
            assert set(answers) == {play for play in leads if play.beats(standing)}


def test_natural_cards_are_spent_first_unless_their_rank_is_kept():
    hand, nine = Cards.parse("559KK"), NOTATION.index("9")

    def pairs(kept):
        plays = wild_plays(hand, nine, None, Wings.LOOSE, kept)
        return [str(play.cards) for play in plays if play.kind is Kind.PAIR]

    assert pairs(()) == ["55", "KK"]
    assert pairs([NOTATION.index("K")]) == ["55", "KK", "9K"]


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("9", ["single 9"]),
        ("99", ["pair 99"]),
        ("9999", ["wild_bomb 9999"]),
        ("92", ["pair 22"]),
        ("9B", []),
        ("5559", ["soft_bomb 5555", "triplet_single 5559"]),
        ("45679", ["straight 45678", "straight 34567"]),
        ("55669", ["triplet_pair 55666", "triplet_pair 55566"]),
        ("9JQKA", ["straight TJQKA"]),
    ],
)
def test_the_likeliest_meaning_comes_first(cards, expected):
    found = meanings(Cards.parse(cards), NOTATION.index("9"), Wings.LOOSE)
    assert [f"{play.kind} {play.meaning}" for play in found] == expected
