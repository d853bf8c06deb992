"""Animations: a stripe opens across the table, plays its scene and is wiped away."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from render.drawing import webp
from render.drawing.felt import WIDTH
from render.drawing.jpeg import MOST_BYTES
from render.drawing.paint import Size
from render.drawing.webp import Patch
from render.scene import Picture, Scene
from render.table import stripes
from render.table.still import compose
from render.table.stripes import Effect

# Multiples of WebP's 16-pixel blocks, so that the wiped stripe leaves no seam.
_TOP = 144
_TOP_OVER_RIBBON = 208
_WIPE_WIDTH = 160
_OPENING = (0.2, 0.6)
_FRAMES = 14
_FEWEST_FRAMES = 5
_FRAME_MS = 70
_HOLD_MS = 330
_WIPE_MS = 30
# Some clients loop whatever the file says; they wait this long first.
_REST_MS = 600_000
_CORNER = (0, 0, 16, 16)
_TABLE_QUALITIES = (64, 40, 15, 0)
# A frame that is gone in 70 ms can be far coarser than one that is held.
_MOVING_QUALITY = 10
_HELD_QUALITY = 30
_ROOM = MOST_BYTES - webp.HEADER_BYTES
_LEAST_ROOM_FOR_REEL = 25_000


@dataclass(frozen=True, slots=True)
class Backdrop:
    """The part of an animation that is one table's own, and nearly all of its cost."""

    size: Size
    top: int
    table: Patch
    wipe: tuple[Patch, ...]

    @property
    def room_left(self) -> int:
        return _ROOM - _weight((self.table, *self.wipe))


def _weight(patches: Iterable[Patch]) -> int:
    return sum(len(patch.chunk) for patch in patches)


def draw_backdrop(scene: Scene) -> Backdrop:
    table = compose(scene)
    top = _TOP_OVER_RIBBON if scene.view.outcome else _TOP
    for quality in _TABLE_QUALITIES:
        wipe = []
        for left in range(0, WIDTH, _WIPE_WIDTH):
            piece = table.crop((left, top, left + _WIPE_WIDTH, top + stripes.HEIGHT))
            wipe.append(Patch.of(piece, (left, top), _WIPE_MS, quality, method=0))
        # Discord's resizer may drop a frame this long, so it is one that changes nothing.
        wipe.append(Patch.of(table.crop(_CORNER), (0, 0), _REST_MS, quality, method=0))
        whole = Patch.of(table, (0, 0), _FRAME_MS, quality, method=0)
        backdrop = Backdrop(table.size, top, whole, tuple(wipe))
        if backdrop.room_left >= _LEAST_ROOM_FOR_REEL:
            break
    return backdrop


@lru_cache(maxsize=30)
def _reel(effect: Effect, word: str) -> tuple[Patch, ...]:
    patches = []
    for number in range(_FRAMES):
        frame = stripes.draw_frame(effect, word, number / (_FRAMES - 1))
        opened = _OPENING[number] if number < len(_OPENING) else 1
        trim = round(stripes.HEIGHT * (1 - opened) / 4) * 2
        frame = frame.crop((0, trim, WIDTH, stripes.HEIGHT - trim))
        held = number == _FRAMES - 1
        pause, quality = (_HOLD_MS, _HELD_QUALITY) if held else (_FRAME_MS, _MOVING_QUALITY)
        patches.append(Patch.of(frame, (0, trim), pause, quality, method=4))
    return tuple(patches)


def _thinned(reel: Sequence[Patch], room: int) -> list[Patch]:
    """As many evenly spaced frames as fit, lasting as long as the whole reel."""
    *moving, held = reel
    for count in range(len(moving), _FEWEST_FRAMES - 2, -1):
        kept = [moving[place * len(moving) // count] for place in range(count)]
        if _weight((*kept, held)) <= room:
            break
    pause = _FRAME_MS * len(moving) // len(kept)
    return [*(replace(patch, milliseconds=pause) for patch in kept), held]


def draw_effect(
    scene: Scene, effect: Effect, backdrop_of: Callable[[Scene], Backdrop] = draw_backdrop
) -> Picture:
    """Starts and ends on the still table, so a client that does not animate loses nothing.

    `backdrop_of` lets the caller have `draw_backdrop` run somewhere else.
    """
    backdrop = backdrop_of(scene)
    reel = _thinned(_reel(Effect(effect), scene.words.effect), backdrop.room_left)
    patches = (backdrop.table, *(patch.lowered(backdrop.top) for patch in reel), *backdrop.wipe)
    return Picture(webp.play_once(backdrop.size, patches), "table.webp")
