"""The podium at the end of a match or a tournament."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from render.drawing import icons, theme
from render.drawing.felt import WIDTH
from render.drawing.jpeg import encode_still
from render.drawing.paint import put, slab, spotlight
from render.drawing.portraits import portrait
from render.drawing.text import LIKE_A_NAME, label
from render.scene import Picture, Sitter
from render.sheets.leaderboard import BoardSection, draw_section, section_height
from render.sheets.sheet import BACKDROP, MARGIN, sheet

PODIUM_STEPS = 3

_HEADER = 108
_HEIGHT = 560
_STEP_WIDTH = (WIDTH - 2 * MARGIN) // PODIUM_STEPS
_STEP_HEIGHTS = {1: 200, 2: 160, 3: 130}
_PORTRAIT = 112
# The first stands in the middle, the second on the left and the third on the right.
_COLUMNS = {1: (0,), 2: (-0.5, 0.5), 3: (0, -1, 1)}


@dataclass(frozen=True, slots=True)
class PodiumStep:
    """One player on the podium. Those who share a place stand at one height."""

    place: int
    sitter: Sitter
    figure: str


def draw_podium(
    title: str, subtitle: str, steps: Sequence[PodiumStep], below: BoardSection | None = None
) -> Picture:
    """`steps` begin with the best, and the first three are drawn. `below` lists the others."""
    height = _HEIGHT + (section_height(below) + MARGIN if below and below.rows else 0)
    image = sheet(height, _HEADER, title, subtitle, indent=84)
    image.paste(spotlight((WIDTH, _HEIGHT - _HEADER), theme.FELT_LIGHT, BACKDROP), (0, _HEADER))
    put(image, icons.art("🏆", 72), MARGIN, _HEADER / 2 - 2, "lm")
    shown = steps[:PODIUM_STEPS]
    for step, column in zip(shown, _COLUMNS.get(len(shown), ()), strict=True):
        _draw_step(image, step, WIDTH / 2 + column * _STEP_WIDTH)
    if below and below.rows:
        image.paste(BACKDROP, (0, _HEIGHT, WIDTH, height))
        draw_section(image, below, _HEIGHT)
    return Picture(encode_still(image), "podium.jpg")


def _draw_step(image: Image.Image, step: PodiumStep, x: float) -> None:
    medal = min(step.place, PODIUM_STEPS)
    metal, top, room = theme.MEDALS[medal], _HEIGHT - _STEP_HEIGHTS[medal], _STEP_WIDTH - 12
    put(image, slab((room, _STEP_HEIGHTS[medal] + 16), 16, metal, "#ffffff90"), x, top, "mt")
    put(image, label(str(step.place), 60, theme.BROWN), x, top + 40, "mm")
    put(image, label(step.figure, 36, theme.BROWN, room - 16), x, top + 98, "mm")
    put(
        image, label(step.sitter.name, 32, theme.WHITE, room, shrink=LIKE_A_NAME), x, top - 28, "mm"
    )
    ring, y = _PORTRAIT + 12, top - 118
    put(image, slab((ring, ring), ring / 2, metal), x, y, "mm")
    put(image, portrait(step.sitter).resize((_PORTRAIT, _PORTRAIT)), x, y, "mm")
    if step.place == 1:
        put(image, icons.art("👑", 64), x, y - 84, "mm")
