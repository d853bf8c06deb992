"""Line charts: a player's rating over time, and the chance of winning through a hand."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from render.drawing import theme
from render.drawing.cache import ARTWORK
from render.drawing.felt import WIDTH
from render.drawing.jpeg import encode_still
from render.drawing.paint import Point, beside, put, slab, wash
from render.drawing.text import label, pill
from render.scene import Picture
from render.sheets.sheet import MARGIN, sheet

_HEIGHT = 460
_HEADER = 76
_LEFT, _RIGHT = 100, WIDTH - 40
_TOP, _BOTTOM = 116, _HEIGHT - 84
_LINE_COLOURS = (theme.GOLD, theme.ICE, theme.CORAL, theme.MINT)
_MOST_POINTS = 220
_DOT = 9
_SHADING = 40


@dataclass(frozen=True, slots=True)
class Series:
    """One named line of a chart."""

    label: str
    values: Sequence[float]
    """Oldest first."""


class _Plot:
    def __init__(self, title: str, low: float, high: float) -> None:
        self.image = sheet(_HEIGHT, _HEADER, title)
        self._low, self._high = low, high

    def y(self, value: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - self._low) / (self._high - self._low)

    def point(self, index: int, values: Sequence[float]) -> Point:
        across = index / (len(values) - 1) if len(values) > 1 else 1
        return _LEFT + (_RIGHT - _LEFT) * across, self.y(values[index])

    def rule(self, value: float, text: str, colour: str = "#ffffff22") -> None:
        put(self.image, wash((_RIGHT - _LEFT, 2), colour), _LEFT, self.y(value), "lm")
        put(self.image, label(text, 24, theme.MIST, _LEFT - 20), _LEFT - 14, self.y(value), "rm")

    def line(self, values: Sequence[float], colour: str, shaded: bool) -> None:
        points = [self.point(index, values) for index in thinned(values)]
        if len(points) == 1:
            points.insert(0, (_LEFT, points[0][1]))
        # One mask for the line and its shading, at twice the size so that reducing smooths it.
        top = _TOP - _DOT
        mask = Image.new("L", (2 * (_RIGHT - _LEFT), 2 * (_BOTTOM + _DOT - top)))
        path = [(2 * (x - _LEFT), 2 * (y - top)) for x, y in points]
        draw = ImageDraw.Draw(mask)
        if shaded:
            floor = 2 * (_BOTTOM - top)
            draw.polygon([*path, (mask.width, floor), (0, floor)], _SHADING)
        draw.line(path, 255, 10)
        for x, y in path:
            draw.ellipse((x - 4, y - 4, x + 4, y + 4), 255)
        self.image.paste(colour, (_LEFT, top), mask.reduce(2))
        put(self.image, _dot(colour), *points[-1], "mm")


@ARTWORK
def _dot(colour: str) -> Image.Image:
    return slab((2 * _DOT, 2 * _DOT), _DOT, colour)


def thinned(values: Sequence[float]) -> list[int]:
    """Few enough indexes to draw, keeping both ends and every stretch's high and low."""
    stretch = math.ceil(2 * len(values) / _MOST_POINTS)
    kept = {0, len(values) - 1}
    for start in range(0, len(values), stretch):
        indexes = range(start, min(start + stretch, len(values)))
        kept |= {min(indexes, key=values.__getitem__), max(indexes, key=values.__getitem__)}
    return sorted(kept)


def round_ticks(low: float, high: float) -> range:
    """Two to seven evenly spaced round numbers that enclose the values."""
    rough = max(high - low, 4) / 5
    power = 10 ** max(0, math.floor(math.log10(rough)))
    step = next(power * multiple for multiple in (1, 2, 5, 10) if power * multiple >= rough)
    first, last = math.floor(low / step), math.ceil(high / step)
    if first == last:
        first, last = first - 1, last + 1
    return range(first * step, last * step + 1, step)


def _require_finite(values: Iterable[float]) -> None:
    if not all(map(math.isfinite, values)):
        raise ValueError("a chart's values must be finite numbers")


def draw_rating_chart(title: str, series: Sequence[Series]) -> Picture:
    """Each series spans the full width, and the legend gives its latest value."""
    drawn = [one for one in series if len(one.values)]
    values = [value for one in drawn for value in one.values]
    _require_finite(values)
    ticks = round_ticks(min(values, default=0), max(values, default=4))
    plot = _Plot(title, ticks[0], ticks[-1])
    for tick in ticks:
        plot.rule(tick, str(tick) if drawn else "")
    legend = []
    for number, one in enumerate(drawn):
        colour = _LINE_COLOURS[number % len(_LINE_COLOURS)]
        plot.line(one.values, colour, shaded=number == 0)
        room = max(40, (WIDTH - 2 * MARGIN) // len(drawn) - 130)
        latest = label(str(round(one.values[-1])), 28, colour)
        legend.append(beside([_dot(colour), label(one.label, 25, theme.CREAM, room), latest], 8))
    if legend:
        put(plot.image, beside(legend, 28), WIDTH / 2, _HEIGHT - 38, "mm")
    return Picture(encode_still(plot.image), "rating.jpg")


def draw_win_chart(
    title: str, x_label: str, chances: Sequence[float], marked: Iterable[int | None] = ()
) -> Picture:
    """`chances` run from 0 to 1. The `marked` indexes are numbered from 1 in the order given.

    None takes a number and marks nothing.
    """
    _require_finite(chances)
    chances = [min(1.0, max(0.0, chance)) for chance in chances]
    plot = _Plot(title, 0, 1)
    for percent in range(0, 101, 25):
        plot.rule(percent / 100, f"{percent}%", "#ffffff60" if percent == 50 else "#ffffff22")
    if chances:
        plot.line(chances, theme.GOLD, shaded=True)
    for index in range(0, len(chances), max(1, math.ceil(len(chances) / 10))):
        x, _ = plot.point(index, chances)
        put(plot.image, label(str(index + 1), 23, theme.MIST), x, _BOTTOM + 26, "mm")
    put(plot.image, label(x_label, 24, theme.CREAM, 600), (_LEFT + _RIGHT) / 2, _HEIGHT - 26, "mm")
    numbered = [(number, index) for number, index in enumerate(marked, 1) if index is not None]
    for number, index in numbered:
        if index not in range(len(chances)):
            raise ValueError(f"there is no point {index} to mark among {len(chances)}")
        marker = pill(str(number), 27, theme.WHITE, theme.LACQUER, edge=theme.WHITE)
        put(plot.image, marker, *plot.point(index, chances), "mm")
    return Picture(encode_still(plot.image), "review.jpg")
