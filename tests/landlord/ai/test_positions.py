"""Positions in which people would notice a wrong move, at every level and for each objective."""

import pytest

from landlord.ai import Level, Objective
from landlord.rules import Wings
from tests.support.ai import ending, text_of, view_to_move, warm_brain

# Name: hands left (Landlord first), the leader, the plays since, and the acceptable moves.
EVERY_LEVEL = {
    "goes out with a straight": (("34567", "9TJ", "QKA"), 0, [], {"34567"}),
    "goes out over its partner": (("4459", "77K", "A"), 1, ["8"], {"A"}),
    "goes out with four and two": (("555539", "8B", "JR"), 0, [], {"355559"}),
    "does not bomb its partner": (("4469TJJQ", "55KA", "3368T7777Q"), 1, ["22"], {""}),
    "does not rocket its partner": (("4469TJJQ", "3368TQBR", "55KA"), 2, ["22", ""], {""}),
    "lets a partner with one card lead": (("449TJ", "368QA2", "5"), 2, ["K", ""], {""}),
    "does not overtake a last pair": (("4479TJ", "368AA", "55"), 2, ["KK", ""], {""}),
    "keeps singles from a last card": (("355", "K", "48TJ"), 0, [], {"55"}),
    "leads high at a last card": (("9", "47JQ", "362"), 2, [], {"2"}),
    "blocks a last card": (("Q", "3452", "677A"), 0, ["4", "5"], {"A"}),
    "feeds its partner's last card": (("77JA2", "3QQK", "9"), 1, [], {"3"}),
    "bombs to stop a last card": (("6", "4589", "337777"), 0, ["R", ""], {"7777"}),
    "cashes its winners first": (("3AA2", "48JJK", "599TQ"), 0, [], {"A", "AA", "2"}),
    "stops a last card from leading": (("3469K", "5", "789TJ"), 1, ["Q", ""], {"K"}),
    "rockets and goes out": (("7K", "4BR", "5689"), 0, ["22"], {"BR"}),
}
FORCED_WINS = {
    "leads low and takes the lead back": (("342", "5789", "6TJQ"), 0, [], {"3", "4"}),
    "keeps its top pair as a stopper": (("3344AA", "5599", "66TT"), 0, [], {"33", "44"}),
}


def choice(case, level, objective):
    hands, leader, last, _ = case
    view = view_to_move(ending(hands, *last, leader=leader))
    return text_of(warm_brain().choose(view, level, seed=1, objective=objective))


@pytest.mark.parametrize("objective", Objective)
@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("name", EVERY_LEVEL)
def test_makes_no_blunder(name, level, objective):
    assert choice(EVERY_LEVEL[name], level, objective) in EVERY_LEVEL[name][-1]


@pytest.mark.parametrize("objective", Objective)
@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
@pytest.mark.parametrize("name", FORCED_WINS)
def test_finds_the_forced_win(name, level, objective):
    assert choice(FORCED_WINS[name], level, objective) in FORCED_WINS[name][-1]


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
def test_for_the_score_a_sure_win_with_the_bomb_beats_going_out(level):
    case = (("555539", "88K", "JQA"), 0, [], None)
    assert choice(case, level, Objective.SCORE) in {"3", "9"}
    assert choice(case, level, Objective.WINS) == "355559"


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
def test_a_hopeless_bomb_is_played_only_where_it_costs_nothing(level):
    case = (("3455556", "A", "789TJ"), 1, ["2", ""], None)
    assert choice(case, level, Objective.SCORE) == ""
    assert choice(case, level, Objective.WINS) == "5555"


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
def test_a_lost_hand_still_answers_an_opponent(level):
    case = (("3345Q", "22", "AAKK"), 2, ["J"], None)
    assert choice(case, level, Objective.SCORE) == "Q"


@pytest.mark.parametrize("level", Level)
def test_the_rocket_is_never_wings(level):
    hands = ("333444BR9", "5678TJJQK2", "56789TQKA2")
    view = view_to_move(ending(hands, wings=Wings.LOOSE))
    assert "333444BR" in map(text_of, view.legal_plays())
    assert text_of(warm_brain().choose(view, level, seed=1)) != "333444BR"
    assert "333444BR" not in [text_of(idea.action) for idea in warm_brain().ideas(view)]


@pytest.mark.parametrize("level", Level)
def test_both_jokers_are_wings_only_under_loose_rules(level):
    hands = ("3333BR", "5678T", "56789")
    loose, strict = (view_to_move(ending(hands, wings=wings)) for wings in Wings)
    assert text_of(warm_brain().choose(loose, level, seed=1)) == "3333BR"
    assert text_of(warm_brain().choose(strict, level, seed=1)) in {"3333", "BR"}
