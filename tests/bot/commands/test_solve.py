import json
import signal
from functools import partial

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.errors import OperatorError
from landlord.puzzles.solver import Solver
from tests.support.process import doudizhu, outcome


def solve(*arguments):
    return CliRunner().invoke(app, ["solve", *arguments])


@pytest.mark.parametrize(
    ("arguments", "wins"),
    [
        (["4472", "79992"], ["44"]),
        (["2, 7, 4, 4", "２9９97"], ["44"]),
        (["10 10 j j q q 5", "KK"], ["TTJJQQ"]),
        (["34", "2"], []),
        (["2R", "34"], ["2", "R"]),
    ],
)
def test_it_prints_every_lead_that_wins(arguments, wins):
    result = solve(*arguments, "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {"wins": wins}


def test_strict_wings_bar_some_leads():
    loose, strict = (solve("3333BR", "2", "--wings", wings).stdout for wings in ("loose", "strict"))
    assert "3333BR" in loose.split() and "3333BR" not in strict.split()
    assert solve("34", "2").stdout == "No lead wins.\n"


@pytest.mark.parametrize(
    ("mine", "theirs", "cause"),
    [
        ("3x", "4", "MINE is no hand: 'X'"),
        ("3", "44444", "THEIRS is no hand: a deck has only 4"),
        ("333", "33", "one deck does not hold both hands"),
        ("", "3", "1 to 20 cards"),
    ],
)
def test_a_bad_hand_is_named(mine, theirs, cause):
    result = solve(mine, theirs, "--json")
    assert isinstance(result.exception, OperatorError) and cause in str(result.exception)
    assert not result.stdout


def test_past_the_budget_there_is_no_answer(monkeypatch):
    monkeypatch.setattr("landlord.puzzles.solver.Solver", partial(Solver, budget=50))
    result = solve("3457789TJQKA", "3466889TQKA2", "--json")
    assert "past the solver's budget" in str(result.exception)
    assert not result.stdout


async def test_an_impossible_ending_fails_without_a_traceback(tmp_path):
    async with doudizhu("solve", "R", "R", cwd=tmp_path) as process:
        status, printed = await outcome(process)
    assert status and "impossible" in printed and "Traceback" not in printed


def test_ctrl_c_is_left_to_the_system_while_the_search_runs(monkeypatch):
    before, handlers = signal.getsignal(signal.SIGINT), []

    def search(*_):
        handlers.append(signal.getsignal(signal.SIGINT))
        return []

    monkeypatch.setattr(Solver, "winning_moves", search)
    solve("34", "2")
    assert [*handlers, signal.getsignal(signal.SIGINT)] == [signal.SIG_DFL, before]
