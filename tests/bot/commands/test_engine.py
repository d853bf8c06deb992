import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from testbed.errors import RunFailed

REQUEST = b'{"seat": 1, "hand": "6677789TTJJQQKA2B", "kitty": "9TR", "history": ["33"]}\n'


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_each_line_gets_one_answer_and_a_bad_one_stops_nothing(level):
    lines = REQUEST + b"\n\xff{\n" + b"x" * 200_000 + b"\n" + REQUEST.strip()
    result = CliRunner().invoke(app, ["engine", "--level", level], input=lines)
    first, unreadable, endless, last = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 0
    assert first == last
    assert first["play"] in {"", "66", "77", "TT", "JJ", "QQ"}
    assert "JSON" in unreadable["error"]
    assert "longer" in endless["error"]


@pytest.mark.parametrize(("options", "play"), [([], "552222"), (["--objective", "score"], "2222")])
def test_for_the_score_it_doubles_a_sure_win_where_by_default_it_goes_out(options, play):
    history = "33,66,QQ,AA,,,34567,789TJ,89TJQ,,,AA,,,4,9,,R,,,9,T,B,,,KK,,,K,,,8,,J,,,7,,,5,,"
    request = {"seat": 0, "hand": "552222", "kitty": "337", "history": history.split(",")}
    line = json.dumps(request | {"bids": [2, 0, 1], "doubles": [False, True, False]})
    result = CliRunner().invoke(app, ["engine", *options], input=line)
    assert json.loads(result.stdout) == {"play": play}


def test_an_overlong_line_is_answered_even_if_it_begins_blank():
    result = CliRunner().invoke(app, ["engine", "--level", "easy"], input=b" " * 70_000 + REQUEST)
    assert "longer" in json.loads(result.stdout)["error"]


def test_easy_never_stands_in_for_the_level_asked_for(monkeypatch):
    monkeypatch.setattr("testbed.arena.players.load_weights", lambda: None)
    result = CliRunner().invoke(app, ["engine", "--level", "expert"], input=REQUEST)
    assert isinstance(result.exception, RunFailed)
    assert result.stdout == ""
