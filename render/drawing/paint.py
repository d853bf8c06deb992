"""Smooth shapes, gradients and layering, which Pillow's own drawing lacks."""

import io
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from render.drawing.theme import Colour

Size = tuple[int, int]
Point = tuple[float, float]
Fill = Colour | tuple[Colour, Colour]
"""One colour, or a gradient from top to bottom."""

OVERSAMPLE = 3
_ANCHORS = {"l": 0.0, "t": 0.0, "m": 0.5, "r": 1.0, "b": 1.0}


def blank(size: Size) -> Image.Image:
    return Image.new("RGBA", size)


def wash(size: Size, fill: Fill) -> Image.Image:
    if isinstance(fill, str):
        return Image.new("RGBA", size, fill)
    top, bottom = (ImageColor.getcolor(colour, "RGBA") for colour in fill)
    column = np.linspace(top, bottom, size[1]).round().astype(np.uint8)[:, None]
    return Image.fromarray(column).resize(size, Image.Resampling.NEAREST)


def spotlight(size: Size, inner: Colour, outer: Colour, centre: Point = (0.5, 0.5)) -> Image.Image:
    """An oval pool of light, with its centre in fractions of the size."""
    across = np.linspace(0, 1, size[0], dtype=np.float32) - centre[0]
    down = np.linspace(0, 1, size[1], dtype=np.float32)[:, None] - centre[1]
    light = np.exp(-(across**2 + down**2) * 4.5)
    mask = Image.fromarray((light * 255).round().astype(np.uint8))
    return Image.composite(Image.new("RGB", size, inner), Image.new("RGB", size, outer), mask)


def tint(mask: Image.Image, fill: Fill) -> Image.Image:
    image = wash(mask.size, fill)
    opaque = isinstance(fill, str) and len(fill) == len("#rrggbb")
    image.putalpha(mask if opaque else ImageChops.multiply(image.getchannel("A"), mask))
    return image


def rounded_mask(size: Size, radius: float) -> Image.Image:
    """Only one corner is oversampled, so a large shape costs little more than a small one."""
    width, height = size
    side = max(1, min(round(radius), width // 2, height // 2))
    large = Image.new("L", (side * 4, side * 4))
    ImageDraw.Draw(large).ellipse((0, 0, side * 8 - 1, side * 8 - 1), 255)
    corner = large.reduce(4)
    mask = Image.new("L", size, 255)
    for at in ((0, 0), (0, height - side), (width - side, height - side), (width - side, 0)):
        mask.paste(corner, at)
        corner = corner.transpose(Image.Transpose.ROTATE_90)
    return mask


def slab(
    size: Size, radius: float, fill: Fill, edge: Fill | None = None, edge_width: int = 2
) -> Image.Image:
    """A rounded rectangle; a disc or a pill if the radius is large enough."""
    outer = rounded_mask(size, radius)
    if edge is None:
        return tint(outer, fill)
    inner = Image.new("L", size)
    inner_size = (size[0] - 2 * edge_width, size[1] - 2 * edge_width)
    inner.paste(rounded_mask(inner_size, radius - edge_width), (edge_width, edge_width))
    image = Image.composite(wash(size, fill), wash(size, edge), inner)
    image.putalpha(ImageChops.multiply(image.getchannel("A"), outer))
    return image


class Pen:
    """Draws on an oversampled sheet, in the units of the finished sprite."""

    def __init__(self, sheet: Image.Image, scale: float) -> None:
        self._draw = ImageDraw.Draw(sheet)
        self._scale = scale

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self._draw.polygon(self._scaled(points), colour)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        self._draw.circle(self._scaled([centre])[0], radius * self._scale, colour)

    def line(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        self._draw.line(self._scaled(points), colour, round(width * self._scale))
        for point in points:
            self.disc(point, width / 2 - 0.5 / self._scale, colour)


@contextmanager
def sketch(image: Image.Image, scale: float = 1, oversample: int = OVERSAMPLE) -> Iterator[Pen]:
    """Draw smooth shapes over `image`, with one unit `scale` pixels long."""
    sheet = blank((image.width * oversample, image.height * oversample))
    yield Pen(sheet, scale * oversample)
    put(image, sheet.reduce(oversample), 0, 0)


def curve(*controls: Point, steps: int = 14) -> list[Point]:
    """Points along a Bézier curve."""
    order = len(controls) - 1
    points = []
    for step in range(steps + 1):
        t = step / steps
        weights = [math.comb(order, k) * t**k * (1 - t) ** (order - k) for k in range(order + 1)]
        x, y = np.dot(weights, controls)
        points.append((float(x), float(y)))
    return points


def put(canvas: Image.Image, sprite: Image.Image, x: float, y: float, anchor: str = "lt") -> None:
    """Lay a sprite on a canvas. The anchor is l, m or r, then t, m or b."""
    left = round(x - sprite.width * _ANCHORS[anchor[0]])
    top = round(y - sprite.height * _ANCHORS[anchor[1]])
    if canvas.mode == "RGBA":
        canvas.alpha_composite(sprite, (left, top))
    else:
        canvas.paste(sprite, (left, top), sprite)


def beside(sprites: Sequence[Image.Image], gap: int = 0) -> Image.Image:
    """Sprites in a row, centred on one line."""
    width = sum(sprite.width + gap for sprite in sprites) - gap
    row = blank((width, max(sprite.height for sprite in sprites)))
    x = 0
    for sprite in sprites:
        put(row, sprite, x, row.height / 2, "lm")
        x += sprite.width + gap
    return row


def haloed(sprite: Image.Image, margin: int, colour: Colour, drop: int = 0) -> Image.Image:
    """The sprite over its own shadow or glow, `margin` larger on every side."""
    mask = Image.new("L", (sprite.width + 2 * margin, sprite.height + 2 * margin))
    mask.paste(sprite.getchannel("A"), (margin, margin + drop))
    image = tint(mask.filter(ImageFilter.GaussianBlur((margin - drop) / 2.2)), colour)
    put(image, sprite, margin, margin)
    return image


def encode(image: Image.Image, kind: str, **options: Any) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
