"""Small drawings: suits, the star, the jester's cap, the Peasant's hat, the clock and the tick."""

import math

from PIL import Image

from landlord.rules.suits import Suit
from render import fonts
from render.drawing import theme
from render.drawing.cache import ARTWORK
from render.drawing.paint import Point, blank, curve, haloed, sketch
from render.drawing.theme import Colour

# Shapes are drawn on a square of this many units.
_UNITS = 100


def _mirrored(points: list[Point]) -> list[Point]:
    return [(_UNITS - x, y) for x, y in reversed(points)]


def _symmetric(half: list[Point]) -> list[Point]:
    return half + _mirrored(half)


@ARTWORK
def art(character: str, size: int) -> Image.Image:
    return fonts.emoji(character, size)


@ARTWORK
def pip(suit: Suit, size: int, colour: Colour) -> Image.Image:
    image = blank((size, size))
    stem = _symmetric([(48, 55), *curve((48, 62), (47, 88), (32, 98))])
    with sketch(image, size / _UNITS, oversample=6) as pen:
        if suit is Suit.HEARTS:
            lobe = curve((50, 26), (42, -6), (2, -2), (3, 34))
            pen.polygon(_symmetric(lobe + curve((3, 34), (4, 58), (36, 74), (50, 98))), colour)
        elif suit is Suit.DIAMONDS:
            side = curve((50, 0), (34, 29), (9, 50)) + curve((9, 50), (34, 71), (50, 100))
            pen.polygon(_symmetric(side), colour)
        elif suit is Suit.SPADES:
            blade = curve((50, 0), (36, 22), (5, 36), (5, 59))
            pen.polygon(_symmetric(blade + curve((5, 59), (5, 84), (40, 88), (50, 64))), colour)
            pen.polygon(stem, colour)
        else:
            for centre in ((50, 25), (25, 59), (75, 59)):
                pen.disc(centre, 22.5, colour)
            pen.disc((50, 50), 14, colour)
            pen.polygon(stem, colour)
    return image


@ARTWORK
def star(size: int, colour: Colour) -> Image.Image:
    """What a wild card has for a suit."""
    image = blank((size, size))
    arms = ((math.pi * step / 5, 23 if step % 2 else 52) for step in range(10))
    with sketch(image, size / _UNITS, oversample=6) as pen:
        pen.polygon(
            [(50 + r * math.sin(turn), 54 - r * math.cos(turn)) for turn, r in arms], colour
        )
    return image


@ARTWORK
def jester(size: int, sides: Colour, middle: Colour, bells: Colour) -> Image.Image:
    image = blank((size, size))
    horn = curve((24, 80), (26, 48), (9, 54)) + curve((9, 54), (14, 18), (50, 36), (54, 80))
    peak = _symmetric(curve((34, 80), (32, 36), (50, 12)))
    with sketch(image, size / _UNITS, oversample=5) as pen:
        pen.polygon(peak, middle)
        pen.polygon(horn, sides)
        pen.polygon(_mirrored(horn), sides)
        pen.line([(26, 84), (74, 84)], 15, bells)
        for centre in ((9, 59), (50, 10), (91, 59)):
            pen.disc(centre, 8, bells)
    return image


@ARTWORK
def straw_hat(size: int) -> Image.Image:
    image = blank((size, size))
    with sketch(image, size / _UNITS, oversample=5) as pen:
        brim = curve((2, 68), (50, 92), (98, 68))
        pen.polygon([(50, 26), *[(x, y + 6) for x, y in brim]], "#8a5a1c")
        pen.polygon([(50, 22), *brim], "#f3d081")
        for x, y in brim[2:-1:2]:
            pen.line([(50, 24), (x, y - 1)], 2, "#cf9f45")
        pen.polygon([(50, 20), *curve((35, 36), (50, 44), (65, 36))], "#b5492b")
    return haloed(image, 3, "#00000090", 1)


@ARTWORK
def clock(size: int) -> Image.Image:
    image = blank((size, size))
    with sketch(image, size / _UNITS) as pen:
        for x, foot in ((22, 24), (78, 76)):
            pen.disc((x, 20), 16, theme.DEEP_GOLD)
            pen.line([(50, 56), (foot, 94)], 9, theme.DEEP_GOLD)
        pen.disc((50, 54), 41, "#a85f08")
        pen.disc((50, 53), 39, theme.GOLD)
        pen.disc((50, 53), 31, theme.CREAM)
        pen.line([(50, 31), (50, 53), (65, 62)], 6, theme.BROWN)
        pen.disc((50, 53), 5, theme.RED)
    return haloed(image, 12, "#ffd45e90")


@ARTWORK
def tick(size: int) -> Image.Image:
    image = blank((size, size))
    with sketch(image, size / _UNITS) as pen:
        pen.disc((50, 50), 48, theme.SHADE)
        pen.line([(28, 52), (44, 68), (73, 35)], 11, theme.MINT)
    return image
