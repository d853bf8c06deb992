from dataclasses import replace

import pytest

from render import BoardRow, BoardSection, draw_leaderboard
from tests.support.pictures import difference, opened

ROW = BoardRow(1, "Ann", ("+12", "7"))
SECTION = BoardSection("With people", ("Points", "Hands"), [ROW], "No hands yet")


def board(**changes):
    return draw_leaderboard("Leaderboard", "All time", [replace(SECTION, **changes)])


@pytest.mark.parametrize(
    "change",
    [{"place": 2}, {"place": 1234}, {"name": "Bo"}, {"cells": ("+12", "8")}, {"highlight": True}],
)
def test_every_fact_of_a_row_is_drawn(change):
    assert board(rows=[replace(ROW, **change)]) != board()


def test_the_empty_text_shows_only_without_rows():
    assert board(empty="Nobody") == board()
    assert board(rows=[], empty="Nobody") != board(rows=[])


def test_a_long_name_leaves_the_figures_alone():
    long, short = (opened(board(rows=[replace(ROW, name=name)])) for name in ("W" * 80, "W"))
    figures = (608, 0, 800, long.height)
    assert difference(long.crop(figures), short.crop(figures)) == 0


def test_two_full_sections_fit_the_size_limit():
    rows = [
        BoardRow(n, f"冇得輸嘅小明 Player {n}", ["+12,345", "678", "90", "12"])
        for n in range(1, 11)
    ]
    section = BoardSection("With people", ("Points", "Hands", "Wins", "As Landlord"), rows)
    picture = draw_leaderboard("Leaderboard", "All time", [section, section])
    assert opened(picture).height > 1200
    assert len(picture.data) <= 100_000
