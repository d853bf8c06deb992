"""The bare table, its rail and the result's ribbon."""

from PIL import Image

from landlord.rules.suits import Suit
from render.drawing import icons, theme
from render.drawing.cache import ARTWORK
from render.drawing.paint import blank, haloed, put, sketch, slab, spotlight, wash
from render.drawing.text import label

WIDTH = 800
RAIL = 100
HEADER = 116
_RIBBON = (720, 92)
_BETWEEN_TERMS = " · "
_SMALLEST_CAPTION = 20  # A sum that would have to shrink further takes two lines.


@ARTWORK
def felt(height: int) -> Image.Image:
    image = spotlight((WIDTH, height), theme.FELT_LIGHT, theme.FELT_DARK, (0.5, 0.52))
    middle = 256 if height < 700 else 368
    for side in (148, 166):
        ring = slab((side, side), side / 2, "#ffffff00", "#ffffff14", 2)
        put(image, ring, WIDTH / 2, middle, "mm")
    for suit, (across, down) in zip(Suit, ((0, -1), (1, 0), (0, 1), (-1, 0)), strict=True):
        mark = icons.pip(suit, 40, "#ffffff14")
        put(image, mark, WIDTH / 2 + across * 40, middle + down * 40, "mm")
    put(image, wash((WIDTH, HEADER), theme.LEATHER[::-1]), 0, 0)
    put(image, wash((WIDTH, 3), theme.BRASS), 0, HEADER, "lb")
    put(image, wash((WIDTH, 24), ("#00000058", "#00000000")), 0, HEADER)
    put(image, wash((WIDTH, 16), ("#00000000", "#00000050")), 0, height - RAIL, "lb")
    image.paste(rail(), (0, height - RAIL))
    return image


@ARTWORK
def rail() -> Image.Image:
    """The padded edge nearest the viewer; the hand is tucked behind it."""
    image = wash((WIDTH, RAIL), theme.LEATHER)
    put(image, wash((WIDTH, 4), theme.BRASS), 0, 0)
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


def draw_ribbon(
    canvas: Image.Image, y: int, headline: str, caption: str, fill: tuple[str, str]
) -> None:
    x, room = WIDTH / 2, _RIBBON[0] - 110
    put(canvas, _cloth(fill), x, y, "mm")
    terms = caption.split(_BETWEEN_TERMS)
    if len(terms) > 1 and label(caption, _SMALLEST_CAPTION).width > room:
        put(canvas, label(headline, 32, theme.GOLD_LEAF, room, "#00000070"), x, y - 24, "mm")
        half = (len(terms) + 1) // 2
        for line, down in ((terms[:half], 5), (terms[half:], 29)):
            text = label(_BETWEEN_TERMS.join(line), _SMALLEST_CAPTION + 1, theme.CREAM, room)
            put(canvas, text, x, y + down, "mm")
        return
    title = label(headline, 42, theme.GOLD_LEAF, room, "#00000070")
    put(canvas, title, x, y - 16 if caption else y, "mm")
    put(canvas, label(caption, 24, theme.CREAM, room), x, y + 24, "mm")
