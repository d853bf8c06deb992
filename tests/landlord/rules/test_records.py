import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from landlord.rules import replay, write_record
from tests.support.games import random_game, seed_of

CASES = (Path(__file__).parents[2] / "cases/games.jsonl").read_text("utf-8").splitlines()
GOOD = json.loads(write_record(random_game(3)[-1], seed_of(3)))
BAD_RECORD = {"ok": False, "error": "bad_record"}

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("3456789TJQKA2BR\0é"),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["cards", "as", "x"]), inner),
    max_leaves=8,
)


def test_every_known_record_gets_its_verdict():
    assert len(CASES) > 200
    assert [replay(line).as_json() for line in CASES] == [json.loads(c)["expect"] for c in CASES]


def test_a_seed_must_give_the_deal():
    assert replay(json.dumps(GOOD)).as_json()["ok"]
    assert replay(json.dumps({**GOOD, "seed": seed_of(4).hex()})).as_json() == BAD_RECORD


@pytest.mark.parametrize(
    "line",
    [
        pytest.param("[" * 200_000, id="nested"),
        pytest.param(
            json.dumps(GOOD)[:-1] + ', "x": ' + "[" * 9999 + "]" * 9999 + "}", id="deep key"
        ),
        pytest.param(json.dumps({**GOOD, "x": "y" * 2_000_000}), id="oversized"),
        pytest.param(
            json.dumps(GOOD).replace('"version": 1', '"version": ' + "9" * 9999), id="huge"
        ),
        pytest.param(json.dumps({**GOOD, "version": True}), id="bool"),
        pytest.param('{"wings": "\ud800"}', id="surrogate"),
        pytest.param("null", id="null"),
    ],
)
def test_hostile_lines_are_bad_records(line):
    assert replay(line).as_json() == BAD_RECORD


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.sampled_from(sorted(GOOD)), any_json, st.integers(0, 2))
def test_any_value_in_any_field_gets_a_verdict(key, value, index):
    record = dict(GOOD)
    if isinstance(record[key], list) and index:
        value = [*record[key][: index - 1], value, *record[key][index:]]
    verdict = replay(json.dumps({**record, key: value})).as_json()
    assert set(verdict) - {"play", "seed_hash_matches"} in (
        {"ok", "error"},
        {"ok", "landlord", "kinds", "scores"},
    )
