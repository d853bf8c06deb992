"""Scenes to draw, and ways to compare what was drawn."""

import io

import numpy as np
from PIL import Image

from render import Scene
from render.samples import SITTERS, WORDS


def scene_of(hand, seat, **changes):
    return Scene(**{"view": hand.view(seat), "sitters": SITTERS, "words": WORDS, **changes})


def opened(picture):
    return Image.open(io.BytesIO(picture.data))


def difference(first, second):
    """The mean difference of two images' channels, from 0 to 255."""
    pixels = [np.asarray(image.convert("RGB"), dtype=np.int16) for image in (first, second)]
    return np.abs(pixels[0] - pixels[1]).mean()
