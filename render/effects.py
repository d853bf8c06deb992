"""Animations: a stripe opens across the table, plays its scene and is wiped away."""

from functools import lru_cache

from render import stripes, webp
from render.felt import WIDTH
from render.scene import Picture, Scene
from render.stripes import Effect
from render.table import compose
from render.webp import Patch

# Multiples of WebP's 16-pixel blocks, so that the wiped stripe leaves no seam.
_TOP = 144
_TOP_OVER_RIBBON = 208
_WIPE_WIDTH = 160
_OPENING = (0.2, 0.6)
_FRAMES = 14
_FRAME_MS = 70
_HOLD_MS = 330
_WIPE_MS = 30
# Some clients loop whatever the file says; they wait this long first.
_REST_MS = 600_000
_TABLE_QUALITY = 76
_STRIPE_QUALITY = 45


@lru_cache(maxsize=30)
def _reel(effect: Effect, word: str, top: int) -> tuple[Patch, ...]:
    patches = []
    for number in range(_FRAMES):
        frame = stripes.draw_frame(effect, word, number / (_FRAMES - 1))
        opened = _OPENING[number] if number < len(_OPENING) else 1
        trim = round(stripes.HEIGHT * (1 - opened) / 4) * 2
        frame = frame.crop((0, trim, WIDTH, stripes.HEIGHT - trim))
        pause = _HOLD_MS if number == _FRAMES - 1 else _FRAME_MS
        patches.append(Patch.of(frame, (0, top + trim), pause, _STRIPE_QUALITY, method=3))
    return tuple(patches)


def draw_effect(scene: Scene, effect: Effect) -> Picture:
    """Starts and ends on the still table, so a client that does not animate loses nothing."""
    table = compose(scene)
    top = _TOP_OVER_RIBBON if scene.view.outcome else _TOP
    patches = [Patch.of(table, (0, 0), _FRAME_MS, _TABLE_QUALITY, method=0)]
    patches += _reel(Effect(effect), scene.words.effect, top)
    for left in range(0, WIDTH, _WIPE_WIDTH):
        piece = table.crop((left, top, left + _WIPE_WIDTH, top + stripes.HEIGHT))
        pause = _WIPE_MS if left + _WIPE_WIDTH < WIDTH else _REST_MS
        patches.append(Patch.of(piece, (left, top), pause, _TABLE_QUALITY, method=0))
    return Picture(webp.play_once(table.size, patches), "table.webp")
