import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from landlord.rules import Style, replay, write_record
from tests.support.games import random_game, seed_of

CASES = Path(__file__).parents[2] / "cases"
GOOD = json.loads(write_record(random_game(3)[-1], seed_of(3)))
WILD = json.loads(write_record(random_game(3, style=Style.WILD)[-1], seed_of(3)))
BAD_RECORD = {"ok": False, "error": "bad_record"}

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("3456789TJQKA2BR\0é"),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["cards", "as", "means"]), inner)
    ),
    max_leaves=8,
)


@pytest.mark.parametrize("name", ["games.jsonl", "styles.jsonl"])
def test_every_known_record_gets_its_verdict(name):
    cases = (CASES / name).read_text("utf-8").splitlines()
    assert len(cases) > 150
    assert [replay(line).as_json() for line in cases] == [json.loads(c)["expect"] for c in cases]


def test_classic_is_written_as_version_1_which_ignores_the_newer_keys():
    assert (GOOD["version"], WILD["version"]) == (1, 2)
    assert not {"style", "wild", "open"} & set(GOOD)
    newer = {**GOOD, "style": "wild", "wild": "4", "open": True}
    assert replay(json.dumps(newer)) == replay(json.dumps(GOOD))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"style": "classic"}, "version 1"),
        ({"style": "grab"}, "wild:"),
        ({"style": "poker"}, "style:"),
        ({"wild": None}, "wild:"),
        ({"wild": "B"}, "3 to 2"),
        ({"wild": "3" if WILD["wild"] != "3" else "4"}, "seed"),
        ({"doubles": [1, 3, 1]}, "1, 2 or 4"),
        ({"doubles": [True, True, True]}, "doubles"),
        ({"open": 1}, "open"),
        ({"version": 3}, "version"),
    ],
)
def test_a_bad_version_2_record_names_its_fault(change, cause):
    assert replay(json.dumps(WILD)).refusal is None
    verdict = replay(json.dumps(WILD | change))
    assert verdict.as_json() == BAD_RECORD
    assert cause in str(verdict.refusal)


@pytest.mark.parametrize("bid", [2, -1, True, "1", None, 1.0, [1]])
def test_anything_but_a_call_or_a_grab_is_an_illegal_bid(bid):
    record = WILD | {"bids": [bid, 0, 0]}
    assert replay(json.dumps(record)).refusal.code == "illegal_bid"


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
@given(st.sampled_from([GOOD, WILD]), st.sampled_from(sorted(WILD)), any_json, st.integers(0, 2))
@pytest.mark.slow
def test_any_value_in_any_field_gets_a_verdict(record, key, value, index):
    if isinstance(record.get(key), list) and index:
        value = [*record[key][: index - 1], value, *record[key][index:]]
    verdict = replay(json.dumps({**record, key: value})).as_json()
    assert set(verdict) - {"play", "seed_hash_matches"} in (
        {"ok", "error"},
        {"ok", "landlord", "kinds", "scores"},
    )
