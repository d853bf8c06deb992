"""The titled backdrop that leaderboards and charts share."""

from PIL import Image

from render import theme
from render.felt import WIDTH
from render.paint import put, wash
from render.text import label

MARGIN = 24
PANEL = "#ffffff12"


def sheet(height: int, header: int, title: str, subtitle: str = "", indent: int = 0) -> Image.Image:
    image = wash((WIDTH, height), ("#0d4a4b", "#07272f")).convert("RGB")
    put(image, wash((WIDTH, header), ("#06171d", "#0f3039")), 0, 0)
    put(image, wash((WIDTH, 4), ("#f7dc94", "#a8721f")), 0, header, "lb")
    x = MARGIN + indent
    room, middle = WIDTH - MARGIN - x, header / 2 - 2
    put(image, label(title, 38, theme.GOLD_LEAF, room), x, middle - 17 * bool(subtitle), "lm")
    put(image, label(subtitle, 25, theme.MIST, room), x, middle + 23, "lm")
    return image
