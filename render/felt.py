"""The bare table, its rail and the result's ribbon."""

from PIL import Image

from render import icons, theme
from render.cache import ARTWORK, LABELS
from render.paint import blank, curve, haloed, put, sketch, slab, spotlight, wash
from render.suits import Suit
from render.text import label

WIDTH = 800
RAIL = 92
HEADER = 120
_RIBBON = (600, 96)


@ARTWORK
def felt(height: int) -> Image.Image:
    image = spotlight((WIDTH, height), theme.FELT_LIGHT, theme.FELT_DARK, (0.5, 0.52))
    middle = (HEADER + height - RAIL) / 2 if height < 560 else 252
    with sketch(image, oversample=2) as pen:
        rim = curve((-40, 250), (20, 96), (WIDTH - 20, 96), (WIDTH + 40, 250), steps=60)
        pen.line([(x, y + 14) for x, y in rim], 2, "#ffffff14")
    put(image, slab((150, 150), 75, "#00000000", "#ffffff12", 3), WIDTH / 2, middle, "mm")
    for suit, (across, down) in zip(Suit, ((0, -1), (1, 0), (0, 1), (-1, 0)), strict=True):
        mark = icons.pip(suit, 40, "#ffffff12")
        put(image, mark, WIDTH / 2 + across * 40, middle + down * 40, "mm")
    put(image, wash((WIDTH, HEADER + 30), ("#02161bb0", "#02161b00")), 0, 0)
    put(image, wash((WIDTH, 16), ("#00000000", "#00000060")), 0, height - RAIL, "lb")
    image.paste(rail(), (0, height - RAIL))
    return image


@ARTWORK
def rail() -> Image.Image:
    """The padded edge nearest the viewer; the hand is tucked behind it."""
    image = wash((WIDTH, RAIL), ("#12343d", "#06171d"))
    put(image, wash((WIDTH, 4), ("#f7dc94", "#a8721f")), 0, 0)
    return image.convert("RGB")


@ARTWORK
def _cloth(fill: tuple[str, str]) -> Image.Image:
    width, height = _RIBBON
    image = blank(_RIBBON)
    with sketch(image) as pen:
        for edge, inward in ((0, 1), (width, -1)):
            tail = [(0, 18), (70, 18), (70, height - 18), (0, height - 18), (22, height / 2)]
            pen.polygon([(edge + inward * x, y) for x, y in tail], fill[1])
    put(image, slab((width - 84, height), 14, fill, theme.GOLD_LEAF, 3), width / 2, 0, "mt")
    return haloed(image, 8, "#00000090", 2)


@LABELS
def ribbon(headline: str, caption: str, fill: tuple[str, str]) -> Image.Image:
    image = _cloth(fill).copy()
    x, y, room = image.width / 2, image.height / 2, _RIBBON[0] - 110
    title = label(headline, 42, theme.GOLD_LEAF, room, "#00000070")
    put(image, title, x, y - 16 if caption else y, "mm")
    put(image, label(caption, 24, theme.CREAM, room), x, y + 25, "mm")
    return image
