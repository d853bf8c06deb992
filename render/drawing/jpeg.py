"""Encodes still pictures. JPEG is several times faster than WebP or PNG here."""

import os
from contextlib import suppress
from typing import Any

from PIL import Image

from render.drawing.paint import encode

MOST_BYTES = 100_000
_COARSENESS = (1.0, 1.4, 2.0, 3.0)


def _table(slope: float, coarseness: float) -> list[int]:
    detail = [round((8 + slope * (x + y)) * coarseness) for y in range(8) for x in range(8)]
    # A fine first step keeps the felt's gradient free of bands.
    return [4, *detail[1:]]


# The standard tables, made for photographs, discard fine colour, which smears red pips into the
# green. Keeping it lets colour be stored at half size, and that saves 40% of the time.
_TABLES = [[_table(4, coarseness), _table(2.5, coarseness)] for coarseness in _COARSENESS]


def encode_still(image: Image.Image, *, crowded: bool = False) -> bytes:
    """At the finest quality that fits in `MOST_BYTES`, or failing that the coarsest.

    A `crowded` picture is known to need the coarsest, which saves trying the others.
    """
    for tables in _TABLES[-1:] if crowded else _TABLES:
        data = _encode(image, qtables=tables, subsampling="4:2:0")
        if len(data) <= MOST_BYTES:
            break
    return data


def _encode(image: Image.Image, **options: Any) -> bytes:
    """Pillow lets other threads run while it encodes only if it is writing to a descriptor."""
    if hasattr(os, "memfd_create"):
        with suppress(OSError), os.fdopen(os.memfd_create("picture"), "w+b") as file:
            image.save(file, "JPEG", **options)
            file.seek(0)
            return file.read()
    return encode(image, "JPEG", **options)
