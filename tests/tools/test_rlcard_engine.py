import pytest

from landlord.rules import Cards, Pass, Phase, Rules, Wings
from tests.support.ai import ending, text_of, view_to_move
from tests.support.games import random_game

pytest.importorskip("douzero", reason="pip install --no-deps douzero==1.1.0")
from tools import rlcard_engine


def test_the_agents_own_choice_is_nearly_always_legal_and_is_played():
    games = [random_game(number, Rules(Wings.STRICT)) for number in range(5)]
    states = [hand for game in games for hand in game if hand.phase is Phase.PLAYING]
    legal = 0
    for hand in states:
        view = view_to_move(hand)
        legal += rlcard_engine.agent_cards(view) in [
            Cards(),
            *(p.cards for p in view.legal_plays()),
        ]
        assert rlcard_engine.answer(view) in view.legal_actions()
    assert legal > 0.98 * len(states)


def test_it_follows_with_its_lowest_answer():
    view = view_to_move(ending(("34", "599KK", "67"), "88"))
    assert text_of(rlcard_engine.answer(view)) == "99"


def test_an_illegal_choice_becomes_a_pass_or_the_lowest_card(monkeypatch):
    monkeypatch.setattr(rlcard_engine, "agent_cards", lambda view: Cards.parse("BR"))
    hands = ("34K", "599KK", "67")
    assert rlcard_engine.answer(view_to_move(ending(hands, "88"))) == Pass()
    assert text_of(rlcard_engine.answer(view_to_move(ending(hands)))) == "3"
