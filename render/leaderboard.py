"""The leaderboard: sections of ranked rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from PIL import Image

from render import icons, theme
from render.cache import ARTWORK
from render.felt import WIDTH
from render.jpeg import encode_still
from render.paint import put, slab
from render.scene import Picture
from render.sheet import BACKDROP, MARGIN, PANEL, sheet
from render.text import DIGIT_GAP, LIKE_A_NAME, digits, label

_HEADER = 108
_HEADING = 56
_COLUMN_NAMES = 34
_ROW = 52
_NAME_X = MARGIN + 78
_CELLS_ROOM = 470
_CELL_GAP = 18
_CROWDED_ROWS = 18


@dataclass(frozen=True, slots=True)
class BoardRow:
    """One person's line in a leaderboard's picture."""

    place: int
    name: str
    cells: Sequence[str]
    """The first is the figure that the board is ranked by."""
    highlight: bool = False


@dataclass(frozen=True, slots=True)
class BoardSection:
    """One table of figures in a leaderboard's picture."""

    heading: str
    columns: Sequence[str]
    """The names of the cells."""
    rows: Sequence[BoardRow]
    empty: str = ""
    """Shown when there are no rows."""


def draw_leaderboard(title: str, subtitle: str, sections: Sequence[BoardSection]) -> Picture:
    tops = list(accumulate(map(_height, sections), initial=_HEADER + 4))
    image = sheet(tops[-1] + MARGIN - 4, _HEADER, title, subtitle, indent=84)
    put(image, icons.art("🏆", 72), MARGIN, _HEADER / 2 - 2, "lm")
    for section, top in zip(sections, tops, strict=False):
        _draw_section(image, section, top)
    crowded = sum(len(section.rows) for section in sections) > _CROWDED_ROWS
    return Picture(encode_still(image, crowded=crowded), "leaderboard.jpg")


def _height(section: BoardSection) -> int:
    return _HEADING + (_COLUMN_NAMES + _ROW * len(section.rows) if section.rows else _ROW)


@ARTWORK
def _bar(highlight: bool) -> Image.Image:
    """Opaque, corners included, so that it is copied instead of blended."""
    size = (WIDTH - 2 * MARGIN, _ROW - 4)
    bar = Image.new("RGB", size, BACKDROP)
    put(bar, slab(size, 12, "#ffd45e30", theme.GOLD) if highlight else slab(size, 12, PANEL), 0, 0)
    return bar


@ARTWORK
def _medal(place: int) -> Image.Image:
    image = slab((40, 40), 20, theme.MEDALS[place], "#ffffff90")
    put(image, label(str(place), 26, theme.BROWN), 20, 20, "mm")
    return image


def _column_widths(section: BoardSection) -> list[int]:
    """As wide as their contents, or all narrowed alike if that would crowd out the names."""
    widths = [label(name, 22, theme.MIST).width for name in section.columns]
    for row in section.rows:
        for column, cell in enumerate(row.cells[: len(widths)]):
            widths[column] = max(widths[column], _width(_cell(cell, column)))
    squeeze = min(1, (_CELLS_ROOM - _CELL_GAP * len(widths)) / max(1, sum(widths)))
    return [int(width * squeeze) for width in widths]


def _cell(text: str, column: int, room: int | None = None) -> list[Image.Image]:
    return _number(text, 28, theme.CREAM if column else theme.GOLD, room)


def _number(text: str, size: int, colour: theme.Colour, room: int | None) -> list[Image.Image]:
    """Set from cached digits wherever that fits."""
    parts = digits(text, size, colour)
    return parts if room is None or _width(parts) <= room else [label(text, size, colour, room)]


def _width(parts: Sequence[Image.Image]) -> int:
    return sum(part.width + DIGIT_GAP for part in parts) - DIGIT_GAP


def _lay(image: Image.Image, parts: Sequence[Image.Image], left: float, y: float) -> None:
    """Straight onto the board, since most of its numbers are never drawn again."""
    left = round(left)
    for part in parts:
        put(image, part, left, y, "lm")
        left += part.width + DIGIT_GAP


def _draw_section(image: Image.Image, section: BoardSection, top: int) -> None:
    room = WIDTH - 2 * MARGIN
    put(image, label(section.heading, 29, theme.MINT, room), MARGIN, top + 32, "lm")
    top += _HEADING
    if not section.rows:
        image.paste(_bar(False), (MARGIN, top + 2))
        put(image, label(section.empty, 25, theme.MIST, room - 24), WIDTH / 2, top + _ROW / 2, "mm")
        return
    widths = _column_widths(section)
    left = WIDTH - MARGIN - 16 - sum(width + _CELL_GAP for width in widths)
    rights = [left + offset for offset in accumulate(width + _CELL_GAP for width in widths)]
    for name, width, right in zip(section.columns, widths, rights, strict=True):
        put(image, label(name, 22, theme.MIST, width), right, top + _COLUMN_NAMES / 2 - 2, "rm")
    for number, row in enumerate(section.rows):
        row_top = top + _COLUMN_NAMES + _ROW * number
        image.paste(_bar(row.highlight), (MARGIN, row_top + 2))
        y = row_top + _ROW / 2
        medal = row.place in theme.MEDALS
        place = [_medal(row.place)] if medal else _number(str(row.place), 26, theme.MIST, 64)
        _lay(image, place, MARGIN + 40 - _width(place) / 2, y)
        player = label(row.name, 28, theme.WHITE, left - _NAME_X, shrink=LIKE_A_NAME)
        put(image, player, _NAME_X, y, "lm")
        for column, (cell, width, right) in enumerate(zip(row.cells, widths, rights, strict=False)):
            parts = _cell(cell, column, width)
            _lay(image, parts, right - _width(parts), y)
