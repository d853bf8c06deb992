import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.errors import OperatorError
from landlord.rules import Style, seed_hash, write_record
from tests.support.games import arranged_deal, raised, random_game, random_games, seed_of

HAND = random_game(3)[-1]
RECORD = write_record(HAND, seed_of(3))


def run(path, *flags, **more):
    return CliRunner().invoke(app, ["replay", str(path), *flags], **more)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_files_are_read_as_people_save_them(tmp_path, encoding, ending):
    path = tmp_path / "games.jsonl"
    path.write_bytes(ending.join([RECORD, "", RECORD]).encode(encoding))
    result = run(path, "--json")
    scores = [json.loads(line)["scores"] for line in result.stdout.splitlines()]
    assert (result.exit_code, scores) == (0, [list(HAND.outcome.scores)] * 2)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_another_encoding_is_named_as_the_cause(encoding):
    saved = f"{RECORD}\r\n".encode(encoding)
    result = run("-", "--json", input=saved)
    assert result.exit_code == 1 and '"ok": true' not in result.stdout
    assert "Line 1: save it as UTF-8" in result.stderr
    assert "save it as UTF-8" in run("-", input=saved).stdout


def test_a_byte_order_mark_between_joined_files_is_named_as_the_cause():
    result = run("-", "--json", input=f"{RECORD}\n".encode("utf-8-sig") * 2)
    assert [json.loads(line)["ok"] for line in result.stdout.splitlines()] == [True, False]
    assert "Line 2: save it as UTF-8, with no byte order mark" in result.stderr


def test_a_bad_line_spoils_only_itself(tmp_path):
    path = tmp_path / "games.jsonl"
    path.write_bytes(b"\xff\xfd\x00\n" + b" " * 3_000_000 + b"x\n" + RECORD.encode())
    result = run(path, "--json")
    assert result.exit_code == 1
    assert "Line 2: the line is longer than" in result.stderr
    assert [json.loads(line)["ok"] for line in result.stdout.splitlines()] == [False, False, True]


def test_a_game_is_told_with_its_seed_checked():
    told = run("-", input=RECORD).stdout
    assert seed_hash(seed_of(3)) in told
    assert f"Seat {HAND.landlord} is the Landlord" in told
    assert f"seat 0 {HAND.outcome.scores[0]:+}" in told


def test_kinds_and_styles_are_told_as_players_know_them():
    records = [write_record(states[-1]) for states in random_games(15 * len(Style))]
    told = run("-", input="\n".join(records)).stdout
    assert "_" not in told
    for words in ("(soft bomb)", "(triplet + pair)", "(pair straight)", "style is No-shuffle."):
        assert words in told


def test_a_refusal_is_told_in_words_and_keeps_its_code_in_json():
    card = str(HAND.deal.hands[HAND.landlord])[0]
    record = json.dumps({**json.loads(RECORD), "plays": [{"cards": card, "as": "four_pairs"}]})
    assert f"(counting from 0): {card} is no four + two pairs." in run("-", input=record).stdout
    assert json.loads(run("-", "--json", input=record).stdout)["error"] == "not_a_play"
    told = run("-", input=f"{record}\n{{}}").stdout
    assert "this is no game record" in told and "_" not in told


def test_a_missing_file_is_one_sentence(tmp_path):
    error = run(tmp_path / "nothing").exception
    assert isinstance(error, OperatorError)
    assert "No such file" in str(error)


@pytest.mark.parametrize(
    ("change", "matches"),
    [
        ({}, True),
        ({"seed_hash": seed_hash(seed_of(3)).upper()}, True),
        ({"seed_hash": seed_hash(seed_of(4))}, False),
        ({"seed_hash": 7}, False),
        ({"seed_hash": None}, None),
        ({"seed": None}, None),
    ],
)
def test_the_seed_is_compared_with_its_hash_and_the_record_stays_ok(change, matches):
    record = json.dumps({**json.loads(RECORD), **change})
    result = run("-", "--json", input=record)
    verdict = json.loads(result.stdout)
    assert (result.exit_code, verdict["ok"], verdict.get("seed_hash_matches")) == (0, True, matches)
    assert ("does NOT match" in run("-", input=record).stdout) == (matches is False)


def test_a_cap_is_told_with_the_stakes_that_it_cut():
    pairs = "33445566778899TTJJQQ"
    hand = raised(arranged_deal(pairs[:17], kitty=pairs[17:]), (2, 4, 1), pairs)
    told = run("-", input=write_record(hand)).stdout
    assert "The cap is 64." in told and "Seat 2's stake" not in told
    assert "Seat 1's stake of 128 is capped at 64" in told
    assert "seat 0 +96, seat 1 -64, seat 2 -32" in told
