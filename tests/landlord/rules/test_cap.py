import json
from dataclasses import replace

import pytest

from landlord.rules import Cap, Rules, Style, replay, write_record
from tests.support.games import arranged_deal, raised, random_game

PAIRS = "33445566778899TTJJQQ"
DEAL = arranged_deal(PAIRS[:17], kitty=PAIRS[17:])
RECORD = json.loads(write_record(raised(DEAL, (2, 4, 1), PAIRS, cap=Cap.NONE)))


def verdict(record, **keys):
    return replay(json.dumps(record | keys)).as_json()


@pytest.mark.parametrize(
    ("cap", "scores"),
    [(32, [64, -32, -32]), (64, [96, -64, -32]), (128, [160, -128, -32]), (None, [160, -128, -32])],
)
def test_each_peasant_is_capped_alone_and_after_the_spring(cap, scores):
    assert verdict(RECORD, cap=cap)["scores"] == scores


def test_a_record_without_a_cap_has_none():
    assert "cap" not in RECORD and verdict(RECORD)["scores"] == [160, -128, -32]


@pytest.mark.parametrize("cap", [0, 16, 100, 256, -64, 64.0, "64", "none", True, False, [64], {}])
def test_any_other_cap_is_a_bad_record(cap):
    assert verdict(RECORD, cap=cap) == {"ok": False, "error": "bad_record"}


@pytest.mark.parametrize("cap", [32, "32", "high", 7])
def test_version_1_ignores_the_key(cap):
    record = json.loads(write_record(random_game(3)[-1]))
    assert replay(json.dumps(record | {"cap": cap})) == replay(json.dumps(record))


@pytest.mark.parametrize("style", Style)
def test_a_cap_changes_only_the_scores_and_survives_a_record(style):
    cut = 0
    for number in range(30):
        rules = Rules(style=style)
        free, capped = (random_game(number, r)[-1] for r in (rules, replace(rules, cap=Cap.LOW)))
        assert replay(write_record(capped)).hand == capped
        if style is Style.CLASSIC:
            assert capped == free
        elif free.outcome:
            peasants = capped.view(None).peasants
            expected = [max(-32, min(32, free.outcome.scores[seat])) for seat in peasants]
            assert [capped.outcome.scores[seat] for seat in peasants] == expected
            assert (sum(capped.outcome.scores), capped.history) == (0, free.history)
            cut += capped.outcome != free.outcome
    assert cut > 3 or style is Style.CLASSIC


def test_the_landlord_is_at_the_cap_only_with_both_peasants():
    def seen(doubles):
        views = map(raised(DEAL, doubles).view, (0, 1, 2, None))
        return [(view.is_at_cap, view.multiplier) for view in views]

    assert seen((4, 4, 1)) == [(False, 32), (True, 64), (False, 32), (False, 32)]
    assert seen((4, 4, 2)) == [(True, 64)] * 4
