"""The card tracker: a strip with the count of unseen cards under each rank."""

from PIL import Image

from landlord.rules import BIG_JOKER, NOTATION, RANKS, SMALL_JOKER, Cards
from render.drawing import icons, theme
from render.drawing.cache import ARTWORK
from render.drawing.felt import WIDTH
from render.drawing.paint import put, wash
from render.drawing.text import label

HEIGHT = 64
_CELL = 52
_MARGIN = (WIDTH - _CELL * len(RANKS)) // 2
_GONE = "#4d6f72"
_A_BOMB = 4


def _face(rank: int, count: int) -> Image.Image:
    if rank == BIG_JOKER:
        return icons.jester(28, theme.RED, "#2b6fd0", "#f0ad22")
    if rank == SMALL_JOKER:
        return icons.jester(28, "#98a0af", "#c8cfdb", theme.WHITE)
    return label(NOTATION[rank].replace("T", "10"), 26, theme.MIST if count else _GONE)


@ARTWORK
def _cell(rank: int, count: int, is_wild: bool) -> Image.Image:
    """Opaque, so that it is copied and not blended."""
    cell = Image.new("RGB", (_CELL, HEIGHT), theme.VIOLET if is_wild else theme.NIGHT)
    if rank != BIG_JOKER:
        put(cell, wash((1, HEIGHT - 12), "#ffffff22"), 0, 6)
    colour = theme.CORAL if count == _A_BOMB else theme.GOLD if count else _GONE
    if is_wild:
        put(cell, label(NOTATION[rank].replace("T", "10"), 26, theme.WHITE), _CELL / 2, 17, "mm")
        put(cell, icons.star(22, theme.GOLD), 14, 46, "mm")
        put(cell, label(str(count), 30, theme.GOLD), 38, 46, "mm")
    else:
        put(cell, _face(rank, count), _CELL / 2, 17, "mm")
        put(cell, label(str(count), 30, colour), _CELL / 2, 46, "mm")
    return cell


def draw_tracker(canvas: Image.Image, unseen: Cards, top: int, wild: int | None = None) -> None:
    """High to low, as the hand lies."""
    canvas.paste(theme.NIGHT, (0, top, WIDTH, top + HEIGHT))
    for place, rank in enumerate(reversed(RANKS)):
        cell = _cell(rank, unseen.counts[rank], rank == wild)
        canvas.paste(cell, (_MARGIN + place * _CELL, top))
