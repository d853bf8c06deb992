import json
import shlex
import sys
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bot.cli import app
from landlord.ai import Level, Objective
from landlord.rules import Rules, Style, Wings
from testbed.arena.match import DealResult, Match, play_game, play_match, summarise
from testbed.arena.players import BuiltIn
from testbed.errors import RunFailed
from tests.support.games import arranged_deal


def python(*arguments):
    return shlex.join([sys.executable, *arguments])


def arena(*arguments, jobs=1):
    words = ["arena", *arguments, "--jobs", str(jobs)]
    return CliRunner().invoke(app, words, catch_exceptions=False).stdout


def test_a_player_draws_with_itself_run_as_an_outside_program():
    engine = python("-m", "bot", "engine", "--level", "easy")
    summary = json.loads(arena("easy", engine, "--deals", "5", "--json"))
    assert (summary["deals"], summary["wp"], summary["adp"]) == (5, 0.5, 0)


def test_the_report_gives_both_measures():
    report = arena("easy", "easy", "--deals", "2")
    assert "WP  0.5000 ± 0.0000" in report
    assert "ADP 0.000 ± 0.000" in report


def test_the_number_of_jobs_does_not_change_the_result():
    match = Match("easy", "easy", 7, 0, Objective.POINTS, Wings.STRICT, 60)
    one, two = (sorted(result[:2] for result in play_match(match, jobs)) for jobs in (1, 2))
    assert one == two
    assert [number for number, _ in one] == list(range(7))
    assert len({points for _, points in one}) > 1


def test_each_bomb_doubles_the_score_and_a_spring_only_if_asked():
    easy = BuiltIn(Level.EASY, Objective.POINTS)
    deal = arranged_deal("3456789TJQKA2222B", kitty="AAR")
    assert play_game(deal, Rules(Wings.STRICT), (easy, easy), 0) == 8
    assert play_game(deal, Rules(Wings.STRICT), (easy, easy), 0, springs=True) == 16
    wild = replace(deal, wild=0)
    assert play_game(wild, Rules(Wings.STRICT, style=Style.WILD), (easy, easy), 0) >= 32


def test_a_style_reaches_an_outside_program():
    engine = python("-m", "bot", "engine", "--level", "easy")
    summary = json.loads(arena("easy", engine, "--style", "wild", "--deals", "6", "--json"))
    assert (summary["wp"], summary["adp"]) == (0.5, 0)
    classic = json.loads(arena("easy", "easy", "--deals", "6", "--json"))
    assert summary["adp_landlord"] != classic["adp_landlord"]


def test_springs_count_when_playing_for_the_score(monkeypatch):
    deal = arranged_deal("3456789TJQKA2222B", kitty="AAR")
    monkeypatch.setattr("testbed.arena.match.Deal.from_seed", lambda seed: deal)
    summary = json.loads(arena("easy", "easy", "--deals", "1", "--objective", "score", "--json"))
    assert (summary["adp_landlord"], summary["adp_peasants"]) == (16, -16)


def test_intervals_are_taken_over_deals():
    summary = summarise([DealResult(0, (2, -2), [0.001]), DealResult(1, (4, 2), [0.003])])
    assert summary["wp"] == 0.75
    assert summary["wp_ci95"] == pytest.approx(1.96 * 0.25)
    assert (summary["adp"], summary["adp_landlord"], summary["adp_peasants"]) == (1.5, 3, 0)
    assert summary["adp_ci95"] == pytest.approx(1.96 * 1.5)
    assert summary["cpu_ms_mean"] == pytest.approx(2)


@pytest.mark.parametrize(
    ("program", "complaint"),
    [
        ("", "empty"),
        ("'", "quotation"),
        ("no-such-program", "not easy, normal or expert"),
        (python("-c", "pass"), "stopped without answering"),
        (python("-c", "input(); print('hello')"), "'hello'.*JSON"),
        (python("-c", """input(); print('{"play": ""}')"""), "may not pass"),
    ],
)
def test_a_faulty_program_is_named_with_its_fault(program, complaint):
    with pytest.raises(RunFailed, match=complaint):
        arena(program, "easy")


def test_a_silent_program_runs_out_of_time():
    with pytest.raises(RunFailed, match="no answer in"):
        arena(python("-c", "import time; time.sleep(60)"), "easy", "--timeout", "0.1")


def test_a_fault_in_one_job_stops_the_match():
    with pytest.raises(RunFailed, match="stopped without answering"):
        arena(python("-c", "pass"), "easy", jobs=2)
