"""Claims of a certain win are checked against a slow solver that uses only the rules."""

from dataclasses import replace

from landlord.ai.position import position_of, possible_hands
from landlord.ai.tactics import certain_wins, legal_moves
from landlord.rules import Cards
from tests.support.ai import ending, view_to_move, warm_brain, wins_face_up
from tests.support.games import random_game


def short_endings():
    states = (hand for number in range(150) for hand in random_game(number))
    return [hand for hand in states if not hand.finished and sum(map(len, hand.held)) <= 8]


def wins_however_the_cards_lie(hand, move):
    view = view_to_move(hand)
    position = position_of(view, for_points=False)
    first, second = map(view.seat_of, position.other_seats)
    for packed in possible_hands(position).tolist():
        held = list(hand.held)
        held[first], held[second] = Cards(packed), view.unseen - Cards(packed)
        if not wins_face_up(replace(hand, held=tuple(held)).apply(view.seat, move), view.seat):
            return False
    return True


def test_the_solver_and_the_rules_agree_on_forced_wins():
    forced = certain = lost = 0
    for hand in short_endings()[:250]:
        view = view_to_move(hand)
        moves = legal_moves(view)
        expected = [move for move in moves if wins_however_the_cards_lie(hand, move)]
        position = position_of(view, for_points=False)
        assert warm_brain().model.player.forced_wins(view, position, moves) == expected
        assert set(certain_wins(view, moves)) <= set(expected)
        forced += len(expected)
        certain += len(certain_wins(view, moves))
        lost += len(moves) - len(expected)
    assert forced > certain > 20
    assert lost > 20


def test_possible_hands_are_every_split_of_the_unseen_cards():
    position = position_of(view_to_move(ending(("3", "55", "5K"))), for_points=False)
    assert {str(Cards(int(hand))) for hand in possible_hands(position)} == {"55", "5K"}


def test_no_win_is_certain_while_a_bomb_may_be_out():
    safe, unsafe = (view_to_move(ending(("3R", "5556", rest))) for rest in ("79", "59"))
    assert [str(play.cards) for play in certain_wins(safe, legal_moves(safe))] == ["R"]
    assert certain_wins(unsafe, legal_moves(unsafe)) == []
