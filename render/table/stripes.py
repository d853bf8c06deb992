"""The scene that each effect plays in its stripe, as a function of time from 0 to 1."""

import math
import random
from collections.abc import Callable
from enum import StrEnum

from PIL import Image, ImageDraw

from render.drawing import icons, theme
from render.drawing.cache import ARTWORK
from render.drawing.felt import WIDTH
from render.drawing.paint import put, spotlight, wash
from render.drawing.text import label

HEIGHT = 192
_MIDDLE = HEIGHT / 2
_EMBLEM_X = 170
_WORD_X = 505
_CONFETTI = (theme.GOLD, theme.WHITE, theme.MINT, theme.ICE, "#ff9ec7")


class Effect(StrEnum):
    """The moments that are animated."""

    BOMB = "bomb"
    ROCKET = "rocket"
    AIRPLANE = "airplane"
    SPRING = "spring"
    WIN = "win"


def _progress(time: float, start: float, end: float) -> float:
    return min(1.0, max(0.0, (time - start) / (end - start)))


def _ease(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def _bounce(progress: float) -> float:
    """From 0 to 1, overshooting on the way."""
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def _stamp(
    frame: Image.Image, sprite: Image.Image, x: float, y: float, scale: float = 1, turn: float = 0
) -> None:
    size = (round(sprite.width * scale), round(sprite.height * scale))
    if min(size) > 0:
        sprite = sprite.resize(size, Image.Resampling.BICUBIC)
        put(frame, sprite.rotate(turn, Image.Resampling.BICUBIC, expand=True), x, y, "mm")


def _art(character: str) -> Image.Image:
    return icons.art(character, 136)


def _scatter(count: int) -> list[tuple[float, float, float]]:
    """The same three random fractions for each particle in every frame."""
    rng = random.Random(count)
    return [(rng.random(), rng.random(), rng.random()) for _ in range(count)]


def _rays(frame: Image.Image, time: float) -> None:
    draw = ImageDraw.Draw(frame, "RGBA")
    for ray in range(12):
        angles = [(ray + time + part) * math.tau / 12 for part in (0, 0.45)]
        tips = [(_EMBLEM_X + WIDTH * math.cos(a), _MIDDLE + WIDTH * math.sin(a)) for a in angles]
        draw.polygon([(_EMBLEM_X, _MIDDLE), *tips], "#ffe9a01c")


def _bomb(frame: Image.Image, time: float) -> None:
    blast = _progress(time, 0.33, 0.8)
    if not blast:
        fall = _ease(_progress(time, 0, 0.3))
        _stamp(frame, _art("💣"), _EMBLEM_X * fall, _MIDDLE, 1.05, 200 * (1 - fall))
        return
    _rays(frame, time)
    draw = ImageDraw.Draw(frame, "RGBA")
    if blast < 1:
        ring = round(40 * (1 - blast)) + 1
        draw.circle((_EMBLEM_X, _MIDDLE), 760 * blast, None, "#ffd45ea0", ring)
    for angle, speed, size in _scatter(26):
        reach = _ease(_progress(time, 0.33, 1)) * (90 + 420 * speed)
        x, y = math.cos(angle * math.tau) * reach, math.sin(angle * math.tau) * reach * 0.35
        draw.circle((_EMBLEM_X + x, _MIDDLE + y), 2 + 6 * size * (1.2 - time), theme.GOLD)
    _stamp(frame, _art("💥"), _EMBLEM_X, _MIDDLE, 0.7 + 0.75 * _bounce(blast))
    put(frame, wash(frame.size, f"#fff0c8{round(130 * (1 - blast) ** 4):02x}"), 0, 0)


def _rocket(frame: Image.Image, time: float) -> None:
    draw = ImageDraw.Draw(frame, "RGBA")
    for across, down, depth in _scatter(24):
        x = (across - time * (0.5 + depth)) % 1 * WIDTH
        draw.line((x, down * HEIGHT, x + 20 + 70 * depth, down * HEIGHT), "#cfd8ff70", 2)
    x = -60 + (_EMBLEM_X + 60) * _bounce(_progress(time, 0, 0.6))
    for colour, width in (("#ff5a2a70", 34), ("#ffb13cb0", 22), ("#fff6dc", 10)):
        flicker = width * (1 + 0.2 * math.sin(time * 40))
        tail = (x - 60 - 9 * width, _MIDDLE)
        draw.polygon([(x - 50, _MIDDLE - flicker), tail, (x - 50, _MIDDLE + flicker)], colour)
    _stamp(frame, _art("🚀"), x, _MIDDLE + 3 * math.sin(time * 30), 1.15, -45)


def _airplane(frame: Image.Image, time: float) -> None:
    for number, (_, down, depth) in enumerate(_scatter(5)):
        x = (number / 5 - time * (0.3 + 0.3 * depth)) % 1 * (WIDTH + 200) - 100
        y = 14 + 30 * down if number % 2 else HEIGHT - 24 * down
        _stamp(frame, _art("☁"), x, y, 0.6 + 0.5 * depth)
    flown = _ease(_progress(time, 0, 0.7))
    x, y = -80 + (_EMBLEM_X + 80) * flown, _MIDDLE + 50 * (1 - flown)
    draw = ImageDraw.Draw(frame, "RGBA")
    for wing in (-30, 30):
        draw.line((x - 400, y + wing + 50, x - 20, y + wing), "#ffffff90", 5)
    _stamp(frame, _art("✈"), x, y, 1.1, -38 + 14 * (1 - flown))


def _spring(frame: Image.Image, time: float) -> None:
    for number, (_, down, depth) in enumerate(_scatter(9)):
        x = (number / 9 + time * (0.05 + 0.1 * depth)) % 1 * WIDTH
        y = (down + time * 0.5) % 1 * (HEIGHT + 40) - 20
        _stamp(frame, _art("🌸"), x, y, 0.18 + 0.16 * depth, 200 * time + 360 * down)
    bloom = _progress(time, 0, 0.6)
    _stamp(frame, _art("🌸"), _EMBLEM_X, _MIDDLE, 1.15 * _bounce(bloom), 90 * _ease(bloom))


def _win(frame: Image.Image, time: float) -> None:
    _rays(frame, time)
    draw = ImageDraw.Draw(frame)
    for number, (across, down, spin) in enumerate(_scatter(30)):
        centre = (across * WIDTH, (down + time * (0.4 + 0.5 * spin)) % 1 * HEIGHT)
        colour = _CONFETTI[number % len(_CONFETTI)]
        draw.regular_polygon((centre, 4 + 4 * spin), 4, 360 * (spin + time), colour)
    _stamp(frame, _art("🏆"), _EMBLEM_X, _MIDDLE, 1.1 * _bounce(_progress(time, 0, 0.5)))


# The painter, the light and the dark of the backdrop, and when the word lands.
_SCENES: dict[Effect, tuple[Callable[[Image.Image, float], None], str, str, float]] = {
    Effect.BOMB: (_bomb, "#e8571c", "#3d070b", 0.33),
    Effect.ROCKET: (_rocket, "#5a3fd0", "#0c0b33", 0.25),
    Effect.AIRPLANE: (_airplane, "#5cb9f7", "#1a56b0", 0.2),
    Effect.SPRING: (_spring, "#ee6fa2", "#7d1a52", 0.2),
    Effect.WIN: (_win, "#ee4a35", "#650b17", 0.15),
}


@ARTWORK
def _backdrop(light: str, dark: str) -> Image.Image:
    return spotlight((WIDTH // 4, HEIGHT // 4), light, dark, (0.35, 0.5))


def draw_frame(effect: Effect, word: str, time: float) -> Image.Image:
    paint, light, dark, cue = _SCENES[effect]
    frame = _backdrop(light, dark).resize((WIDTH, HEIGHT), Image.Resampling.BILINEAR)
    paint(frame, time)
    shout = label(word, 92, theme.GOLD_LEAF, 470, dark)
    _stamp(frame, shout, _WORD_X, _MIDDLE, _bounce(_progress(time, cue, cue + 0.4)), 3)
    for y, anchor in ((0, "lt"), (HEIGHT, "lb")):
        put(frame, wash((WIDTH, 5), theme.GOLD_LEAF), 0, y, anchor)
    return frame
