"""A table of ranked people as a picture, for the daily board and a tournament's standings."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import render
from cogs.kit.layout import MAX_ALT_TEXT, Layout, Upload, first_within
from cogs.kit.pictures import Sheet
from data.locales import words
from render.workers.renderer import Renderer

_NAME_LENGTHS = (32, 20, 12, 6)


class RankedPage(NamedTuple):
    """A private page, and the picture that is yet to be drawn for it."""

    layout: Layout
    sheet: Sheet | None = None

    async def drawn(self, renderer: Renderer, *, as_text: bool) -> Layout:
        if self.sheet is None or as_text:
            return self.layout.without_picture()
        picture = await renderer.extra(self.sheet.draw)
        return replace(self.layout, uploads=Upload.of(picture, self.sheet.alt_text))


def table_sheet(title: str, subtitle: str, section: render.BoardSection) -> Sheet:
    draw = partial(render.draw_leaderboard, title, subtitle, [section])
    return Sheet(alt_text([title, subtitle], section), draw)


def alt_text(headings: Sequence[str], section: render.BoardSection) -> str:
    """Every row, with the names cut short if there is no room for them whole."""

    def told(row: render.BoardRow, longest: int) -> str:
        name, note = words.shortened(row.name, longest), f" ({row.note})" if row.note else ""
        return f"{row.place}. {name} {' '.join(row.cells)}{note}"

    opening = [*headings, ", ".join(section.columns)]
    drafts = (
        words.SEPARATOR.join([*opening, *(told(row, longest) for row in section.rows)])
        for longest in _NAME_LENGTHS
    )
    return first_within(MAX_ALT_TEXT, drafts)
