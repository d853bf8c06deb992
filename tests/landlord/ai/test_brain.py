import random
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest

from data.weights import load_weights
from landlord.ai import Brain, Level, Objective
from landlord.ai.tactics import idea_of
from landlord.rules import NotYourTurn, Phase, Style, Wings
from tests.support.ai import ai_game, ending, text_of, view_to_move, warm_brain
from tests.support.games import random_game, random_games, reshuffled


def turns(games):
    return [view_to_move(hand) for game in random_games(games) for hand in game[:-1]]


@pytest.mark.parametrize("level", Level)
@pytest.mark.slow
def test_every_action_is_legal_even_after_random_play(level):
    views = turns(12)
    assert {view.phase for view in views} == {Phase.BIDDING, Phase.DOUBLING, Phase.PLAYING}
    assert {view.rules.wings for view in views} == set(Wings)
    assert any(view.open_hand for view in views)
    for view in views:
        objective = list(Objective)[view.turn % 3]
        action = warm_brain().choose(view, level, seed=-(2**70), objective=objective, effort=0.1)
        assert view.allows(action)


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("level", Level)
def test_the_choice_is_the_same_however_the_hidden_cards_lie(level, style):
    rng, moved = random.Random(0), 0
    for hand in random_game(3, style=style)[:30]:
        seat = hand.to_act[0]
        other = reshuffled(hand, seat, rng)
        moved += other.held != hand.held
        first, second = (
            warm_brain().choose(view, level, seed=7, objective=Objective.SCORE, effort=0.2)
            for view in (hand.view(seat), other.view(seat))
        )
        assert first == second
    assert moved > 20


def test_threads_and_earlier_work_do_not_change_a_choice():
    views = [view_to_move(hand) for n in range(2) for hand in ai_game(n, auction=True)[:-1]]

    def choose(view):
        return warm_brain().choose(view, Level.EXPERT, seed=5, effort=0.2)

    alone = [choose(view) for view in reversed(views)][::-1]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(choose, views)) == alone


def test_search_changes_some_choices():
    views = [view_to_move(hand) for n in range(6) for hand in ai_game(n)[:-1]]
    choose = partial(warm_brain().choose, level=Level.EXPERT, seed=0)
    assert any(choose(view) != choose(view, effort=0) for view in views)


def test_expert_does_not_slip_even_without_a_search():
    brain, view = warm_brain(), view_to_move(ai_game(0)[0])
    choose = partial(brain.choose, view, Level.EXPERT, objective=Objective.SCORE, effort=0)
    assert {choose(seed=seed) for seed in range(20)} == {brain.ranked_plays(view)[0]}


def test_normal_varies_its_play_with_the_seed():
    views = [view_to_move(hand) for n in range(3) for hand in ai_game(n)[:-1]]
    first, second = ([warm_brain().choose(v, Level.NORMAL, seed=s) for v in views] for s in (0, 1))
    changed = sum(one != other for one, other in zip(first, second, strict=True))
    assert 0 < changed < len(views) / 3


@pytest.mark.parametrize("style", Style)
@pytest.mark.slow
def test_normal_beats_easy(style):
    wins = 0
    for number in range(60):
        for mine in ({0}, {1, 2}):
            levels = [Level.NORMAL if seat in mine else Level.EASY for seat in range(3)]
            wins += ai_game(number, levels, style=style)[-1].outcome.winner in mine
    assert wins / 120 >= 0.53


def test_easy_plays_until_the_model_is_ready():
    brain, view = Brain(load_weights()), view_to_move(ai_game(0)[0])
    assert not brain.ready
    assert brain.level_in_use(Level.EXPERT) is Level.EASY
    assert brain.choose(view, Level.EXPERT, seed=0) == brain.choose(view, Level.EASY, seed=0)
    brain.warm_up()
    brain.warm_up()
    assert brain.level_in_use(Level.EXPERT) is Level.EXPERT


@pytest.mark.allow_errors
@pytest.mark.parametrize(
    "damage", [lambda m: m[:-1], lambda m: m * np.nan, lambda m: m + 1e6, None]
)
def test_a_damaged_model_is_logged_and_easy_plays(damage, caplog):
    weights = load_weights()
    matrix = weights.pop("critic_2")
    brain = Brain(weights | ({"critic_2": damage(matrix)} if damage else {}))
    brain.warm_up()
    assert brain.level_in_use(Level.NORMAL) is Level.EASY
    assert "critic_2" in caplog.text


def test_easy_does_not_import_the_compiler():
    code = "import sys, landlord.ai.review; landlord.ai.Brain(None).warm_up(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "landlord.ai.easy" in modules
    assert "numba" not in modules


def test_a_seat_that_is_not_to_move_gets_no_action():
    hand = ai_game(0)[0]
    for view in (hand.view(1), hand.view(None)):
        assert warm_brain().ideas(view) == []
        with pytest.raises(NotYourTurn):
            warm_brain().choose(view, Level.NORMAL, seed=0)


@pytest.mark.parametrize("ready", [False, True])
def test_ideas_are_legal_and_distinct_ones_come_first(ready):
    brain = warm_brain() if ready else Brain(None)
    for view in turns(4)[::2]:
        ideas = brain.ideas(view)
        actions = [idea.action for idea in ideas]
        assert 1 <= len(set(actions)) == len(actions) <= 8
        assert all(map(view.allows, actions))
        assert all(
            0 <= idea.win_chance <= 1 if ready else idea.win_chance is None for idea in ideas
        )
        if view.phase is Phase.PLAYING:
            kinds = list(map(idea_of, actions))
            assert kinds[: len(set(kinds))] == list(dict.fromkeys(kinds))


def test_ideas_give_a_win_a_high_chance_and_a_loss_a_low_one():
    ideas = warm_brain().ideas(view_to_move(ending(("355", "K", "A"))))
    chances = {text_of(idea.action): idea.win_chance for idea in ideas}
    assert text_of(ideas[0].action) == "55"
    assert chances == {"55": 1, "3": 0, "5": 0}


@pytest.mark.parametrize("ready", [False, True])
def test_the_ranked_plays_are_all_the_ready_ones(ready):
    brain = warm_brain() if ready else Brain(None)
    for hand in (*random_game(4), *random_game(4, style=Style.WILD)):
        if hand.phase is Phase.PLAYING:
            view = view_to_move(hand)
            assert Counter(brain.ranked_plays(view)) == Counter(view.ready_plays())


@pytest.mark.parametrize("ready", [False, True])
def test_the_ranked_plays_start_with_the_best(ready):
    brain = warm_brain() if ready else Brain(None)
    view = view_to_move(ending(("345678KK", "399TJQA2", "455TJQA2")))
    assert text_of(brain.ranked_plays(view)[0]) in {"345678", "KK"}
