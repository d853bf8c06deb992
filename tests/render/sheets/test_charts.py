import math

import numpy as np
import pytest

from render import Series, draw_rating_chart, draw_win_chart
from render.sheets.charts import round_ticks, thinned
from tests.support.pictures import opened


def pixels(picture):
    return np.asarray(opened(picture), dtype=np.int16)


def line_height(picture, x):
    column = pixels(picture)[100:390, x]
    return 100 + np.abs(column - (255, 212, 94)).sum(axis=1).argmin()


def test_the_line_is_as_high_as_the_chance():
    picture = draw_win_chart("Chance", "Move", [1, 0.5, 0], [])
    heights = [line_height(picture, x) for x in (102, 430, 745)]
    assert heights == pytest.approx([116, 246, 370], abs=4)


def test_a_mistake_is_marked_on_its_point():
    chart = pixels(draw_win_chart("Chance", "Move", [1, 0.5, 0], [1]))
    rows, columns = np.nonzero((chart[..., 0] > 150) & (chart[..., 1] < 70))
    assert (columns.mean(), rows.mean()) == pytest.approx((430, 246), abs=4)


def test_a_rising_rating_rises():
    picture = draw_rating_chart("Rating", [Series("With people", [1400, 1450, 1500])])
    assert [line_height(picture, x) for x in (102, 430)] == pytest.approx([376, 246], abs=4)


@pytest.mark.parametrize("values", [[], [0.5], [0.5, 0.5], [-3, 7], [0.1, 0.9] * 5000])
def test_any_number_of_points_is_drawn(values):
    for picture in (
        draw_rating_chart("Rating", [Series("One", values), Series("None", [])]),
        draw_win_chart("Chance", "Move", values, []),
    ):
        assert opened(picture).size == (800, 460)
        assert len(picture.data) <= 100_000


def test_bad_values_are_refused():
    with pytest.raises(ValueError, match="finite"):
        draw_rating_chart("Rating", [Series("One", [1, math.nan])])
    with pytest.raises(ValueError, match="no point 2"):
        draw_win_chart("Chance", "Move", [0.5, 0.5], [2])


def test_thinning_keeps_the_ends_and_the_extremes():
    values = [0.0] * 10_000
    values[1234], values[8765] = 5, -5
    kept = thinned(values)
    assert {0, 1234, 8765, 9999} <= set(kept) and len(kept) < 230


@pytest.mark.parametrize(("low", "high"), [(1500, 1500), (1487.2, 1693), (-40, 3), (0.2, 0.3)])
def test_ticks_enclose_the_values(low, high):
    ticks = round_ticks(low, high)
    assert ticks[0] <= low <= high <= ticks[-1] and 2 <= len(ticks) <= 7
