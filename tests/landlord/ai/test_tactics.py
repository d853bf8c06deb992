"""Claims of a certain win are checked against a slow solver that uses only the rules."""

from dataclasses import replace

import pytest

from landlord.ai import Objective
from landlord.ai.position import position_of, possible_hands
from landlord.ai.tactics import certain_wins, legal_moves
from landlord.rules import Cards
from tests.support.ai import ending, text_of, view_to_move, warm_brain, wins_face_up
from tests.support.games import random_game


def short_endings():
    states = (hand for number in range(150) for hand in random_game(number))
    return [hand for hand in states if not hand.finished and sum(map(len, hand.held)) <= 8]


def sure_doublings(hand):
    """For each move that wins however the cards lie, the bombs that it can count on."""
    view = view_to_move(hand)
    position = position_of(view, Objective.SCORE)
    first, second = map(view.seat_of, position.other_seats)
    deals = []
    for packed in possible_hands(position).tolist():
        held = list(hand.held)
        held[first], held[second] = Cards(packed), view.unseen - Cards(packed)
        deals.append(replace(hand, held=tuple(held)))
    floors = {}
    for move in legal_moves(view):
        afters, more = [deal.apply(view.seat, move) for deal in deals], 0
        while all(wins_face_up(after, view.seat, view.bombs + more) for after in afters):
            floors[move], more = more, more + 1
    return floors


def solved(view, objective):
    position = position_of(view, objective)
    return warm_brain().model_for(view.rules).player.forced_wins(position, legal_moves(view))


@pytest.mark.slow
def test_the_solver_and_the_rules_agree_on_forced_wins():
    forced = certain = lost = 0
    for hand in short_endings()[:250]:
        view, expected = view_to_move(hand), sure_doublings(hand)
        assert solved(view, Objective.SCORE) == expected
        assert solved(view, Objective.WINS) == dict.fromkeys(expected, 0)
        wins = certain_wins(view, legal_moves(view))
        assert all(bombs <= expected[move] for move, bombs in wins.items())
        forced += len(expected)
        certain += len(wins)
        lost += len(legal_moves(view)) - len(expected)
    assert forced > certain > 20
    assert lost > 20


@pytest.mark.parametrize(
    ("hands", "leader", "most"),
    [
        (("355559", "8K", "QA"), 0, 1),
        (("35555BR", "8", "Q"), 0, 2),
        (("3BR", "8", "QA"), 0, 1),
        (("9K", "34", "7777"), 1, -1),
        (("99", "34", "57777"), 1, 0),
    ],
)
def test_they_agree_on_the_doublings_that_can_be_forced(hands, leader, most):
    hand = ending(hands, leader=leader)
    expected = sure_doublings(hand)
    assert solved(view_to_move(hand), Objective.SCORE) == expected
    assert max(expected.values(), default=-1) == most


def test_possible_hands_are_every_split_of_the_unseen_cards():
    position = position_of(view_to_move(ending(("3", "55", "5K"))), Objective.WINS)
    assert {str(Cards(int(hand))) for hand in possible_hands(position)} == {"55", "5K"}


def test_no_win_is_certain_while_a_bomb_may_be_out():
    safe, unsafe = (view_to_move(ending(("3R", "5556", rest))) for rest in ("79", "59"))
    assert list(map(text_of, certain_wins(safe, legal_moves(safe)))) == ["R"]
    assert certain_wins(unsafe, legal_moves(unsafe)) == {}


def test_a_certain_run_counts_the_bombs_that_it_can_play():
    view = view_to_move(ending(("552222", "3467889TJQK", "3467799TJQA")))
    wins = {text_of(move): bombs for move, bombs in certain_wins(view, legal_moves(view)).items()}
    assert (wins["2222"], wins["552222"]) == (1, 0)
