"""The leaderboard: sections of ranked rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from PIL import Image

from render.drawing import icons, theme
from render.drawing.cache import ARTWORK
from render.drawing.felt import WIDTH
from render.drawing.jpeg import encode_still
from render.drawing.paint import put, slab
from render.drawing.text import DIGIT_GAP, LIKE_A_NAME, digits, label
from render.scene import Picture
from render.sheets.sheet import BACKDROP, MARGIN, PANEL, sheet

# A phone shows the picture at two fifths of its size, so 36 px here is 14 px there.
_TEXT = 36
_SMALL_TEXT = 29
_HEADER = 108
_HEADING = 54
_ROW = 60
_MEDAL = 48
_NAME_X = MARGIN + 88
_CELLS_ROOM = 420
_CELL_GAP = 22
_CROWDED_ROWS = 15


@dataclass(frozen=True, slots=True)
class BoardRow:
    """One person's line in a leaderboard's picture."""

    place: int
    name: str
    cells: Sequence[str]
    """The first is the figure that the board is ranked by."""
    highlight: bool = False
    note: str = ""
    """Why the row is out of the running. It then has no medal."""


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
    tops = list(accumulate(map(section_height, sections), initial=_HEADER + 4))
    image = sheet(tops[-1] + MARGIN - 4, _HEADER, title, subtitle, indent=84, subtitle_size=30)
    put(image, icons.art("🏆", 72), MARGIN, _HEADER / 2 - 2, "lm")
    for section, top in zip(sections, tops, strict=False):
        draw_section(image, section, top)
    crowded = sum(len(section.rows) for section in sections) > _CROWDED_ROWS
    return Picture(encode_still(image, crowded=crowded), "leaderboard.jpg")


def section_height(section: BoardSection) -> int:
    return _HEADING + _ROW * max(1, len(section.rows))


@ARTWORK
def _bar(highlight: bool) -> Image.Image:
    """Opaque, corners included, so that it is copied instead of blended."""
    size = (WIDTH - 2 * MARGIN, _ROW - 4)
    bar = Image.new("RGB", size, BACKDROP)
    put(bar, slab(size, 12, "#ffd45e30", theme.GOLD) if highlight else slab(size, 12, PANEL), 0, 0)
    return bar


@ARTWORK
def _medal(place: int) -> Image.Image:
    image = slab((_MEDAL, _MEDAL), _MEDAL / 2, theme.MEDALS[place], "#ffffff90")
    put(image, label(str(place), 32, theme.BROWN), _MEDAL / 2, _MEDAL / 2, "mm")
    return image


def _column_widths(section: BoardSection) -> list[int]:
    """As wide as their contents, or all narrowed alike if that would crowd out the names."""
    widths = [label(name, _SMALL_TEXT, theme.MIST).width for name in section.columns]
    for row in section.rows:
        for column, cell in enumerate(row.cells[: len(widths)]):
            widths[column] = max(widths[column], _width(_cell(cell, column)))
    squeeze = min(1, (_CELLS_ROOM - _CELL_GAP * len(widths)) / max(1, sum(widths)))
    return [int(width * squeeze) for width in widths]


def _cell(text: str, column: int, room: int | None = None) -> list[Image.Image]:
    size, colour = (32, theme.CREAM) if column else (_TEXT, theme.GOLD)
    return _number(text, size, colour, room)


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


def draw_section(image: Image.Image, section: BoardSection, top: int) -> None:
    """The heading shares its line with the columns' names."""
    widths = _column_widths(section) if section.rows else []
    left = WIDTH - MARGIN - 16 - sum(width + _CELL_GAP for width in widths)
    rights = [left + offset for offset in accumulate(width + _CELL_GAP for width in widths)]
    y = top + _HEADING / 2
    put(image, label(section.heading, _SMALL_TEXT, theme.MINT, left - MARGIN), MARGIN, y, "lm")
    for name, width, right in zip(section.columns, widths, rights, strict=False):
        put(image, label(name, _SMALL_TEXT, theme.MIST, width), right, y, "rm")
    top += _HEADING
    if not section.rows:
        image.paste(_bar(False), (MARGIN, top + 2))
        empty = label(section.empty, 32, theme.MIST, WIDTH - 3 * MARGIN)
        put(image, empty, WIDTH / 2, top + _ROW / 2, "mm")
    for number, row in enumerate(section.rows):
        row_top = top + _ROW * number
        image.paste(_bar(row.highlight), (MARGIN, row_top + 2))
        y = row_top + _ROW / 2
        medal = row.place in theme.MEDALS and not row.note
        place = [_medal(row.place)] if medal else _number(str(row.place), 32, theme.MIST, 80)
        _lay(image, place, MARGIN + 44 - _width(place) / 2, y)
        room = left - _NAME_X
        if row.note:
            note = label(row.note, _SMALL_TEXT, theme.MIST)
            put(image, note, left, y, "rm")
            room -= note.width + _CELL_GAP
        player = label(row.name, _TEXT, theme.WHITE, room, shrink=LIKE_A_NAME)
        put(image, player, _NAME_X, y, "lm")
        for column, (cell, width, right) in enumerate(zip(row.cells, widths, rights, strict=False)):
            parts = _cell(cell, column, width)
            _lay(image, parts, right - _width(parts), y)
