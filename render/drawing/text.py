"""One line of text as a sprite, in any mix of scripts and emoji, fitted to a width."""

import math
from bisect import bisect_right
from functools import lru_cache

from PIL import Image, ImageDraw

from render import fonts
from render.drawing.cache import LABELS
from render.drawing.paint import Fill, blank, put, slab, tint
from render.drawing.runs import Run, drawable, split_runs
from render.drawing.theme import WHITE, Colour

ELLIPSIS = "…"
_LINE_HEIGHT = 1.4
# Puts capitals and Chinese characters in the middle of the line.
_BASELINE = 1.06
# How far text shrinks before it is cut: a name may lose its end, a message or a number may not.
LIKE_A_NAME = 0.8
KEEP_WHOLE = 0.4
_LONGEST_NUMBER = 12
DIGIT_GAP = -3


@lru_cache(maxsize=256)
def _advance(run: Run, size: int) -> float:
    if run.font == fonts.EMOJI:
        return _emoji_size(size) * len(run.text)
    return fonts.load(run.font, size).getlength(run.text)


def _emoji_size(size: int) -> int:
    return round(size * 1.1)


def _width(text: str, size: int, font: str) -> float:
    return sum(_advance(run, size) for run in split_runs(text, font))


def _fit(text: str, size: int, room: int, font: str, shrink: float) -> tuple[str, int]:
    """Shrink if that is enough, and otherwise cut the end off."""
    width = _width(text, size, font)
    if width <= room:
        return text, size
    smallest = round(size * shrink)
    for smaller in range(max(smallest, math.floor(size * room / width)), smallest - 1, -1):
        if _width(text, smaller, font) <= room:
            return text, smaller
    size = smallest

    def cut(length: int) -> str:
        return text[:length].rstrip() + ELLIPSIS

    fitting = bisect_right(range(len(text)), float(room), key=lambda n: _width(cut(n), size, font))
    return cut(fitting - 1) if fitting else "", size


@LABELS
def label(
    text: str,
    size: int,
    fill: Fill = WHITE,
    room: int = 2000,
    outline: Colour | None = None,
    font: str = fonts.TEXT,
    shrink: float = KEEP_WHOLE,
) -> Image.Image:
    """No wider than `room`, and centred on the sprite's middle line."""
    stroke = max(2, size // 13) if outline else 0
    margin = stroke + 1
    text, size = _fit(drawable(text), size, max(0, room - 2 * margin), font, shrink)
    runs = split_runs(text, font)
    width = math.ceil(sum(_advance(run, size) for run in runs)) + 2 * margin
    image = blank((width, round(size * _LINE_HEIGHT) + 2 * stroke))
    letters = Image.new("L", image.size)
    edges = letters.copy()
    x, baseline = float(margin), round(size * _BASELINE) + stroke
    for run in runs:
        if run.font == fonts.EMOJI:
            side = _emoji_size(size)
            for index, character in enumerate(run.text):
                put(image, fonts.emoji(character, side), x + index * side, image.height / 2, "lm")
        else:
            face = fonts.load(run.font, size)
            ImageDraw.Draw(letters).text((x, baseline), run.text, 255, face, "ls")
            if outline:
                draw = ImageDraw.Draw(edges)
                draw.text((x, baseline), run.text, 255, face, "ls", stroke_width=stroke)
        x += _advance(run, size)
    if outline:
        rim = tint(edges, outline)
        put(image, rim, 0, 0)
        put(image, rim, 0, 1)
    return Image.alpha_composite(image, tint(letters, fill))


def digits(text: str, size: int, colour: Colour) -> list[Image.Image]:
    """A sprite for each character of a number, or one for the whole of any other text."""
    is_number = 0 < len(text) <= _LONGEST_NUMBER and not text.strip("+-−0123456789,.%")
    return [label(part, size, colour) for part in (text if is_number else [text])]


@LABELS
def pill(
    text: str, size: int, ink: Fill, fill: Fill, room: int = 400, edge: Fill | None = None
) -> Image.Image:
    padding = round(size * 0.42)
    letters = label(text, size, ink, room - 2 * padding)
    height = round(size * 1.45)
    image = slab((max(letters.width + 2 * padding, height), height), height / 2, fill, edge)
    put(image, letters, image.width / 2, height / 2, "mm")
    return image


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−") if number else "0"
