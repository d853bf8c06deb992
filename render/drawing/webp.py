"""Joins separately encoded WebP patches into one animation.

Pillow encodes every frame of an animation anew. An effect's frames are the same at every table,
so they are encoded once, and only the container is written each time.
https://developers.google.com/speed/webp/docs/riff_container
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from PIL import Image

from render.drawing.paint import Size, encode

_ANIMATED = 0b10
_REPLACE_PIXELS = 0b10
_RIFF_HEADER = 12


@dataclass(frozen=True, slots=True)
class Patch:
    """An opaque rectangle that stays on the canvas until another covers it."""

    box: tuple[int, int, int, int]
    """As the format stores it: half of left and of top, then width and height less one."""
    milliseconds: int
    bitstream: bytes

    @classmethod
    def of(
        cls, image: Image.Image, at: tuple[int, int], milliseconds: int, quality: int, method: int
    ) -> "Patch":
        """`at` must be even: the format stores half of each coordinate."""
        bitstream = encode(image, "WEBP", quality=quality, method=method)[_RIFF_HEADER:]
        box = (at[0] // 2, at[1] // 2, image.width - 1, image.height - 1)
        return cls(box, milliseconds, bitstream)

    def lowered(self, pixels: int) -> "Patch":
        left, top, width, height = self.box
        return replace(self, box=(left, top + pixels // 2, width, height))

    @property
    def chunk(self) -> bytes:
        fields = _triples((*self.box, self.milliseconds))
        return _chunk(b"ANMF", fields + bytes([_REPLACE_PIXELS]) + self.bitstream)


def _triples(numbers: Iterable[int]) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)


def _chunk(name: bytes, payload: bytes) -> bytes:
    return name + len(payload).to_bytes(4, "little") + payload + bytes(len(payload) % 2)


def play_once(size: Size, patches: Iterable[Patch]) -> bytes:
    header = _chunk(b"VP8X", bytes([_ANIMATED, 0, 0, 0]) + _triples((size[0] - 1, size[1] - 1)))
    black_and_one_loop = _chunk(b"ANIM", bytes([0, 0, 0, 255, 1, 0]))
    frames = b"".join(patch.chunk for patch in patches)
    return _chunk(b"RIFF", b"WEBP" + header + black_and_one_loop + frames)


HEADER_BYTES = len(play_once((1, 1), ()))
