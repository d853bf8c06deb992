"""The titled backdrop that leaderboards and charts share."""

from PIL import Image

from render import theme
from render.felt import WIDTH
from render.paint import put, wash
from render.text import label

MARGIN = 24
PANEL = "#ffffff12"


def sheet(height: int, header: int, title: str, subtitle: str = "", indent: int = 0) -> Image.Image:
    column = wash((1, height), ("#0d4a4b", "#07272f")).convert("RGB")
    put(column, wash((1, header), theme.LEATHER[::-1]), 0, 0)
    put(column, wash((1, 4), theme.BRASS), 0, header, "lb")
    image = column.resize((WIDTH, height), Image.Resampling.NEAREST)
    x = MARGIN + indent
    room, middle = WIDTH - MARGIN - x, header / 2 - 2
    put(image, label(title, 38, theme.GOLD_LEAF, room), x, middle - 17 * bool(subtitle), "lm")
    put(image, label(subtitle, 25, theme.MIST, room), x, middle + 23, "lm")
    return image
