"""Wins in which a bomb takes the lead back: proved only when true, and then never lost."""

import json
import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from landlord.ai import Brain, Level, Objective
from landlord.ai.protocol import read_answer, write_request
from landlord.ai.purposes import Purpose, purpose_of
from landlord.ai.review import review
from landlord.ai.tactics import certain_wins, legal_moves
from landlord.basics.load import Load
from landlord.host.ai_runner import AiRunner
from landlord.rules import Cards, Deal, Style
from tests.support.ai import ending, text_of, view_to_move, warm_brain
from tests.support.games import played
from tools.benchmarks.certain_wins import compare, is_won, keeps_its_proof, positions
from tools.benchmarks.plain_certainty import TooLarge


def position_of(case):
    """The hands are those left after the history, so each seat's plays go back into the deal."""
    kitty, history = Cards.parse(case["kitty"]), case["history"]
    dealt = [
        Cards.parse("".join([left, *history[seat::3]])) for seat, left in enumerate(case["hands"])
    ]
    deal = Deal((dealt[0] - kitty, *dealt[1:]), kitty)
    return played(deal, *history, style=Style(case["style"]))


LINES = (Path(__file__).parents[2] / "cases" / "certain.jsonl").read_text().splitlines()
CASES = list(map(json.loads, LINES))
FIRST_CASE = position_of(CASES[0])
POSITIONS = {
    **{case["hands"][0]: position_of(case) for case in CASES},
    "the bomb that answers it is then gone": ending(
        ("3455558TTTTJJBR", "46", "446778JJQKKKKA2"), "9", leader=2
    ),
    "it has very many ways to play": ending(
        ("44555589JJJJKAABR", "466899", "6TTTTKK2"), "3", leader=2
    ),
    "a Peasant's, against an open hand": replace(
        ending(("444456779TTTTJQ", "333788JKKKK2BR", "56"), leader=1), is_open=True
    ),
}
each_position = pytest.mark.parametrize("hand", POSITIONS.values(), ids=POSITIONS)


def proved(view):
    return set(map(text_of, certain_wins(view, legal_moves(view))))


def always_wins(hand, choose, times=6):
    return all(is_won(hand, choose, random.Random(number)) for number in range(times))


def test_the_lone_3_is_no_certain_win_where_other_leads_are():
    assert {"6666", "3AAA"} <= proved(view_to_move(FIRST_CASE))
    assert "3" not in proved(view_to_move(FIRST_CASE))


@pytest.mark.slow
@each_position
@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("objective", Objective)
def test_every_level_wins_against_any_replies(hand, level, objective):
    choose = partial(warm_brain().choose, level=level, seed=1, objective=objective)
    assert text_of(choose(view_to_move(hand), may_open=False)) in proved(view_to_move(hand))
    assert always_wins(hand, choose, times=2)


@each_position
@pytest.mark.parametrize("kind", ["thorough", "quick", "without the model"])
def test_whoever_follows_hint_wins(hand, kind):
    brain = Brain(None) if kind == "without the model" else warm_brain()
    ideas = partial(brain.ideas, thorough=kind == "thorough")
    assert ideas(view_to_move(hand))[0].win_chance == (1 if brain.ready else None)
    assert always_wins(hand, lambda view: ideas(view)[0].action, times=2)


@each_position
@pytest.mark.slow
def test_any_proved_move_leaves_a_proof_for_the_next_turn(hand):
    assert all(keeps_its_proof(hand, random.Random(number)) for number in range(8))


@pytest.mark.allow_errors
@pytest.mark.parametrize("trouble", ["load", "a model that raises"])
async def test_the_hosts_fallbacks_keep_the_win(trouble, monkeypatch):
    view, load = view_to_move(FIRST_CASE), Load(lambda: 1000.0)
    ai = AiRunner(warm_brain(), load)
    if trouble == "load":
        while not load.strained:
            load.record(1)
    else:
        monkeypatch.setattr(ai.brain, "model_for", lambda rules: 1 / 0)
    move, _ = await ai.choose(view, Level.EXPERT, seed=0, may_open=False)
    hinted = (await ai.ideas(view))[0].action
    ai.close()
    assert {text_of(move), text_of(hinted)} <= proved(view)


@pytest.mark.parametrize("level", Level)
def test_the_engine_keeps_the_win(level):
    views = [view_to_move(position_of(case)) for case in CASES]
    lines = "\n".join(map(write_request, views))
    answers = CliRunner().invoke(app, ["engine", "--level", level], input=lines).stdout
    for view, answer in zip(views, answers.splitlines(), strict=True):
        assert text_of(read_answer(answer, view)) in proved(view)


def test_hint_says_why_and_review_agrees():
    view = view_to_move(FIRST_CASE)
    plays = {text_of(play): play for play in view.legal_plays()}
    assert purpose_of(view, plays["3AAA"]) is Purpose.BOMB_RETAKES
    assert review(warm_brain(), [(view, plays["3AAA"])], seed=0).curve == (1,)
    view = view_to_move(ending(("3R", "55", "79")))
    assert purpose_of(view, warm_brain().ideas(view)[0].action) is Purpose.CERTAIN_WIN


def test_no_play_is_safe_if_an_opponent_could_go_out_on_it():
    hand = ending(("34BR", "58", "79T"))
    assert {"3", "4"} <= proved(view_to_move(hand))
    assert not {"3", "4"} & proved(view_to_move(ending(("34BR", "5", "79T"))))


@pytest.mark.parametrize("style", Style)
@pytest.mark.slow
def test_the_proofs_agree_with_a_search_that_tries_everything(style):
    counts, rng = Counter(), random.Random(0)
    for hand in islice(positions(style, seed=0, most_unseen=20), 60):
        view = view_to_move(hand)
        with suppress(TooLarge):
            counts.update(compare(view, most_turns=500))
        assert not proved(view) or keeps_its_proof(hand, rng)
    assert counts["false claims"] == counts["wins by bombs missed"] == 0
    assert counts["plays claimed that can be beaten"] > 0 and counts["compared"] > 45
