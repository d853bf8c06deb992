"""A page of the leaderboard, as text and for its picture."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from cogs.controls.base import MAX_OPTIONS, option
from cogs.controls.club import Against, BoardMenu, BoardPageButton, BoardQuery
from cogs.messages import markdown
from cogs.messages.layout import MAX_TEXT, Component, Rows, lines, small
from data.locales import Catalogue, words
from data.store.boards import Board, Order, Period, Standing
from landlord.host.counting import Section
from landlord.rules import Style
from render import BoardRow, BoardSection

_COLUMNS = ("points", "hands", "wins", "landlord-wins", "rating")


@dataclass(frozen=True, slots=True)
class BoardPage:
    """One page of a leaderboard, as one person asked for it."""

    say: Catalogue
    query: BoardQuery
    season: int
    boards: dict[Section, Board]
    pages: int
    user_id: int

    @property
    def title(self) -> str:
        return self.say("board-title")

    @property
    def subtitle(self) -> str:
        query = self.query
        page = self.say("page-of", page=query.page + 1, pages=self.pages)
        style = self._named(query.style) if query.by.is_by_style else self.say("every-style")
        return words.SEPARATOR.join([style, self._named(query.by), self._named(query.period), page])

    def text(self) -> str:
        """Names are cut only as far as Discord's limit demands."""
        drafts = (self._text(longest) for longest in (32, 16, 8, 4))
        return next((draft for draft in drafts if len(draft) <= MAX_TEXT), self._text(2))

    def alt_text(self) -> str:
        parts = [self.title, self.subtitle]
        for section in self.picture_sections():
            listed = (f"{row.place}. {row.name} {row.cells[0]}" for row in section.rows)
            parts += [section.heading, self.say("list-separator").join(listed) or section.empty]
        return words.SEPARATOR.join(parts)

    def picture_sections(self) -> list[BoardSection]:
        # The picture stresses its first column.
        order = sorted(_COLUMNS, key=lambda column: column != self.query.by)
        columns = tuple(self.say(f"column-{column}") for column in order)
        return [
            BoardSection(
                self._named(section),
                columns,
                tuple(
                    BoardRow(
                        line.place,
                        words.readable(self.say, line.name),
                        _cells(line, order),
                        line.user_id == self.user_id,
                    )
                    for line in _with_own(board)
                ),
                self.say("board-no-more" if board.players else "board-empty"),
            )
            for section, board in self.boards.items()
        ]

    def rows(self) -> Rows:
        say, query = self.say, self.query
        periods: list[Period | int] = [*Period, *range(self.season - 1, 0, -1)[:MAX_OPTIONS]]
        board = (self.user_id, query.by, query.period, query.against)
        earlier = BoardPageButton(*board, max(query.page - 1, 0), "earlier", query.style)
        later = BoardPageButton(*board, query.page + 1, "later", query.style)
        styles = self._menu("style", ((style, replace(query, style=style)) for style in Style))
        return [
            [self._menu("by", ((by, replace(query, by=by)) for by in Order))],
            [self._menu("period", ((period, replace(query, period=period)) for period in periods))],
            [self._menu("against", ((who, replace(query, against=who)) for who in Against))],
            *([[styles]] if query.by.is_by_style else []),
            [
                earlier.draw(say, enabled=query.page > 0),
                later.draw(say, enabled=query.page + 1 < self.pages),
            ],
        ]

    def _menu(self, name: str, choices: Iterable[tuple[StrEnum | int, BoardQuery]]) -> Component:
        current = str(self.query)
        options = [option(self._named(c), q, chosen=str(q) == current) for c, q in choices]
        return BoardMenu(self.user_id, name).offering(self.title, options)

    def _named(self, choice: StrEnum | int) -> str:
        if isinstance(choice, int):
            return self.say("board-season", season=choice)
        if isinstance(choice, Style):
            return self.say(f"style-{choice}")
        return self.say(f"board-{choice}", season=self.season)

    def _text(self, longest_name: int) -> str:
        parts = [f"## 🏆 {self.title}", small(self.subtitle)]
        for section, board in self.boards.items():
            parts.append(f"**{self._named(section)}**")
            parts += [self._line(line, longest_name) for line in _with_own(board)]
            if board.players and not board.lines:
                parts.append(small(self.say("board-no-more")))
            if board.own is None:
                parts.append(small(self.say("board-unranked" if board.players else "board-empty")))
        return lines(*parts, small(self.say("board-legend")))

    def _line(self, line: Standing, longest_name: int) -> str:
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


def _with_own(board: Board) -> list[Standing]:
    return board.lines + ([board.own] if board.own and board.own not in board.lines else [])


def _cells(line: Standing, order: list[str]) -> tuple[str, ...]:
    counts = (f"{count:,}" for count in (line.hands, line.wins, line.landlord_wins))
    cells = dict(zip(_COLUMNS, (words.signed(line.points), *counts, str(line.rating)), strict=True))
    return tuple(cells[column] for column in order)
