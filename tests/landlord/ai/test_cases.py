"""Engine requests from real hands, each with the plays that are right or wrong for the score."""

import json
from pathlib import Path

import pytest

from landlord.ai import Level, Objective
from landlord.ai.protocol import read_request
from tests.support.ai import text_of, warm_brain

CASES = list(map(json.loads, Path(__file__).with_name("positions.jsonl").read_text().splitlines()))
SURRENDERS = [case for case in CASES if case.get("bad") == [""]]


def view_of(case):
    return read_request(json.dumps(case["request"]))


def name_of(case):
    return case["request"]["hand"]


def assert_right(case, action):
    assert text_of(action) not in case.get("bad", []), case["why"]
    assert "good" not in case or text_of(action) in case["good"], case["why"]


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
@pytest.mark.parametrize("case", CASES, ids=name_of)
def test_the_play_is_right(case, level):
    assert_right(case, warm_brain().choose(view_of(case), level, seed=1, objective=Objective.SCORE))


@pytest.mark.parametrize("case", CASES, ids=name_of)
def test_the_first_hint_is_right(case):
    assert_right(case, warm_brain().ideas(view_of(case))[0].action)


@pytest.mark.parametrize("case", SURRENDERS, ids=name_of)
def test_easy_does_not_surrender_either(case):
    action = warm_brain().choose(view_of(case), Level.EASY, seed=1, objective=Objective.SCORE)
    assert_right(case, action)
