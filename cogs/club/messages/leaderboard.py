"""A page of the leaderboard. Its picture carries the table, and its full text every figure."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

import render
from cogs.club.controls import BoardMenu, BoardPageButton, BoardQuery, BoardSectionButton
from cogs.kit import markdown
from cogs.kit.controls import MAX_OPTIONS, option
from cogs.kit.layout import (
    MAX_ALT_TEXT,
    MAX_TEXT,
    Component,
    Layout,
    Rows,
    Upload,
    first_within,
    lines,
    small,
)
from data.locales import Catalogue, words
from data.locales.words import SEPARATOR
from data.store.boards import PAGE_SIZE, Board, Order, Period, Standing
from landlord.host.state.counting import Section
from landlord.host.state.rating import rank_title
from landlord.rules import Style

# As many as can be read on a phone. The first is the one that the board is ranked by.
_COLUMNS = {
    Order.POINTS: ("points", "wins", "hands"),
    Order.RATING: ("rating", "title", "hands"),
    Order.WINS: ("wins", "hands", "points"),
}
# Names are cut only as far as Discord's limits demand.
_NAME_LENGTHS = (32, 24, 16, 8, 4, 2)
_OWN_NAME_LENGTH = 12


@dataclass(frozen=True, slots=True)
class BoardPage:
    """One page of one section, as one person asked for it."""

    say: Catalogue
    query: BoardQuery
    season: int
    board: Board
    user_id: int
    server_has_hands: bool = True

    def layout(self, picture: render.Picture | None) -> Layout:
        alt_text = first_within(MAX_ALT_TEXT, map(self._alt_text, _NAME_LENGTHS))
        full_text = first_within(MAX_TEXT, map(self._full_text, _NAME_LENGTHS))
        return Layout(self._brief_text(), self._rows(), Upload.of(picture, alt_text), full_text)

    def draw(self) -> render.Picture:
        rows = [
            render.BoardRow(
                line.place,
                words.readable(self.say, line.name),
                self._cells(line),
                line.user_id == self.user_id,
            )
            for line in self._lines
        ]
        section = render.BoardSection(self._page_number or "", self._columns, rows, self._nobody)
        return render.draw_leaderboard(self._section_name, self._subtitle, [section])

    @property
    def _lines(self) -> list[Standing]:
        listed, own = self.board.lines, self.board.own
        return [*listed, own] if own and own not in listed else listed

    @property
    def _pages(self) -> int:
        return math.ceil(self.board.players / PAGE_SIZE)

    @property
    def _page_number(self) -> str | None:
        page, pages = self.query.page + 1, self._pages
        return self.say("page-of", page=page, pages=pages) if pages > 1 and page <= pages else None

    @property
    def _section_name(self) -> str:
        return self.say(f"board-{self.query.section}")

    @property
    def _subtitle(self) -> str:
        query = self.query
        style = self.say(f"style-{query.style}" if query.by.is_by_style else "every-style")
        return SEPARATOR.join([style, self.say(f"board-{query.by}"), self._named(query.period)])

    @property
    def _nobody(self) -> str:
        """Why a page has no lines."""
        if self.board.players:
            return self.say("board-no-more")
        return self.say("board-nobody" if self.server_has_hands else "board-empty")

    @property
    def _columns(self) -> list[str]:
        return [self.say(f"column-{column}") for column in _COLUMNS[self.query.by]]

    def _cells(self, line: Standing) -> list[str]:
        cells = {
            "points": words.signed(line.points),
            "wins": f"{line.wins:,}",
            "hands": f"{line.hands:,}",
            "rating": str(line.rating),
            "title": self.say(f"title-{rank_title(line.rating)}"),
        }
        return [cells[column] for column in _COLUMNS[self.query.by]]

    def _named(self, period: Period | int) -> str:
        if isinstance(period, int):
            return self.say("board-season", season=period)
        return self.say(f"board-{period}", season=self.season)

    def _heading(self) -> str:
        return lines(
            f"🏆 **{self.say('board-title')}**{SEPARATOR}{self._section_name}",
            small(self._subtitle),
        )

    def _remark(self) -> str | None:
        """What the lines do not tell the reader."""
        if not self.board.players and self.server_has_hands:
            return small(self.say("board-elsewhere"))
        if not self.board.lines:
            return small(self._nobody)
        return None if self.board.own else small(self.say("board-unranked"))

    def _brief_text(self) -> str:
        place = None
        if own := self.board.own:
            name = markdown.person(self.say, own.name, _OWN_NAME_LENGTH)
            place = f"`{own.place}` **{name}**{SEPARATOR}**{self._cells(own)[0]}**"
        return lines(self._heading(), place, self._remark())

    def _full_text(self, longest_name: int) -> str:
        listed = [self._full_line(line, longest_name) for line in self._lines]
        footer = SEPARATOR.join(filter(None, [self._page_number, self.say("board-legend")]))
        return lines(self._heading(), *listed, self._remark(), small(footer) if listed else None)

    def _full_line(self, line: Standing, longest_name: int) -> str:
        name = markdown.person(self.say, line.name, longest_name)
        return self.say(
            "board-line",
            place=line.place,
            name=f"**{name}**" if line.user_id == self.user_id else name,
            points=words.signed(line.points),
            hands=line.hands,
            wins=line.wins,
            landlord=line.landlord_wins,
            rating=words.rating(self.say, line.rating),
        )

    def _alt_text(self, longest_name: int) -> str:
        def told(line: Standing) -> str:
            name = words.shortened(words.readable(self.say, line.name), longest_name)
            figure, *others = self._cells(line)
            named = map(" ".join, zip(self._columns[1:], others, strict=True))
            return self.say("list-separator").join([f"{line.place}. {name} {figure}", *named])

        listed = [told(line) for line in self._lines] or [self._nobody]
        parts = [self._section_name, self._subtitle, self._page_number, *listed]
        return SEPARATOR.join(filter(None, parts))

    def _rows(self) -> Rows:
        say, query = self.say, self.query
        periods: list[Period | int] = [*Period, *range(self.season - 1, 0, -1)[:MAX_OPTIONS]]
        board = (self.user_id, query.by, query.period, query.section)
        earlier = BoardPageButton(*board, max(query.page - 1, 0), "earlier", query.style)
        later = BoardPageButton(*board, query.page + 1, "later", query.style)
        other = Section.PEOPLE if query.section is Section.AI else Section.AI
        return [
            [self._menu("by", self._rankings())],
            [self._menu("period", ((self._named(p), replace(query, period=p)) for p in periods))],
            [
                earlier.draw(say, enabled=query.page > 0),
                later.draw(say, enabled=query.page + 1 < self._pages),
                BoardSectionButton(self.user_id, query.period, other).draw(say),
            ],
        ]

    def _rankings(self) -> Iterable[tuple[str, BoardQuery]]:
        for by in Order:
            named, query = self.say(f"board-{by}"), replace(self.query, by=by)
            if not by.is_by_style:
                yield named, query
                continue
            for style in Style:
                yield self.say(f"style-{style}") + SEPARATOR + named, replace(query, style=style)

    def _menu(self, name: str, choices: Iterable[tuple[str, BoardQuery]]) -> Component:
        current = str(self.query)
        options = [option(label, query, chosen=str(query) == current) for label, query in choices]
        return BoardMenu(self.user_id, name).offering(self.say("board-title"), options)
