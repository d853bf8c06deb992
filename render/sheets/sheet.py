"""The titled backdrop that leaderboards and charts share."""

from PIL import Image

from render.drawing import theme
from render.drawing.cache import ARTWORK
from render.drawing.felt import WIDTH
from render.drawing.paint import put, wash
from render.drawing.text import LIKE_A_NAME, label

MARGIN = 24
BACKDROP = "#0a3a3f"
PANEL = "#ffffff12"


@ARTWORK
def _header(height: int) -> Image.Image:
    image = wash((WIDTH, height), theme.LEATHER[::-1]).convert("RGB")
    put(image, wash((WIDTH, 4), theme.BRASS), 0, height, "lb")
    return image


def sheet(
    height: int,
    header: int,
    title: str,
    subtitle: str = "",
    indent: int = 0,
    subtitle_size: int = 25,
) -> Image.Image:
    image = Image.new("RGB", (WIDTH, height), BACKDROP)
    image.paste(_header(header))
    x = MARGIN + indent
    room, middle = WIDTH - MARGIN - x, header / 2 - 2
    put(
        image,
        label(title, 38, theme.GOLD_LEAF, room, shrink=LIKE_A_NAME),
        x,
        middle - 17 * bool(subtitle),
        "lm",
    )
    put(image, label(subtitle, subtitle_size, theme.MIST, room), x, middle + 23, "lm")
    return image
