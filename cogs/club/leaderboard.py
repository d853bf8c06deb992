"""`/leaderboard`."""

from dataclasses import dataclass, replace
from enum import StrEnum

import discord
from discord import app_commands
from discord.ext import commands

from cogs.club.controls import (
    MOST_SEASONS,
    BoardMenu,
    BoardPageButton,
    BoardQuery,
    BoardSectionButton,
)
from cogs.club.messages.leaderboard import BoardPage
from cogs.kit import command_text
from cogs.kit.call import Call
from cogs.kit.home import home_elsewhere
from cogs.kit.router import Router
from cogs.table.place_controls import BoardButton
from data.store import Store
from data.store.boards import Order, Period, period_key
from landlord.host.state.counting import Section
from landlord.rules import Style
from render.workers.renderer import Renderer

_NOBODY = 0


class Against(StrEnum):
    """Which section `/leaderboard` opens on. `BOTH` leaves that to the bot."""

    BOTH = "both"
    PEOPLE = "people"
    AI = "ai"

    @property
    def section(self) -> Section | None:
        return None if self is Against.BOTH else Section(self.value)


@dataclass(frozen=True, slots=True)
class _Wish:
    """What someone asked to see. Whatever is None is chosen for them."""

    period: Period | int
    section: Section | None = None
    by: Order | None = None
    style: Style | None = None
    page: int = 0

    @classmethod
    def of(cls, query: BoardQuery) -> "_Wish":
        return cls(query.period, query.section, query.by, query.style, query.page)


@dataclass(eq=False)
class LeaderboardCog(commands.Cog):
    """Shows a place's boards, one at a time."""

    router: Router
    store: Store
    renderer: Renderer

    async def cog_load(self) -> None:
        self.router.add(BoardPageButton, self._turn)
        self.router.add(BoardSectionButton, self._switch)
        self.router.add(BoardMenu, self._pick)
        self.router.add(BoardButton, self._open)

    @app_commands.command(**command_text.named("leaderboard"))
    @command_text.options("season", by=Order, period=Period, against=Against, style=Style)
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        by: str | None = None,
        period: str | None = None,
        against: str | None = None,
        season: app_commands.Range[int, 1, MOST_SEASONS] | None = None,
        style: str | None = None,
    ) -> None:
        wish = _Wish(
            season or Period(period or Period.SEASON),
            Against(against or Against.BOTH).section,
            Order(by) if by else None,
            Style(style) if style else None,
        )
        await self.router.serve(interaction, self._show, None, wish)

    async def _open(self, call: Call, _: BoardButton) -> None:
        await self._show(call, _NOBODY, _Wish(Period.SEASON))

    async def _turn(self, call: Call, button: BoardPageButton) -> None:
        query = BoardQuery(button.by, button.period, button.section, button.page, button.style)
        await self._show(call, button.owner, _Wish.of(query))

    async def _switch(self, call: Call, button: BoardSectionButton) -> None:
        await self._show(call, button.owner, _Wish(button.period, button.section))

    async def _pick(self, call: Call, menu: BoardMenu) -> None:
        await self._show(call, menu.owner, _Wish.of(menu.read_option(call.picked)))

    async def _show(self, call: Call, owner: int | None, wish: _Wish) -> None:
        """Whoever did not ask for this board gets a private one of their own."""
        if not call.place.is_shared:
            return await call.tell(call.say("board-needs-server"))
        server, boards = await self.store.settings.of_server(call.guild_id), self.store.boards
        if isinstance(wish.period, int) and wish.period > server.season:
            return await call.tell(call.say("no-such-season", season=server.season))
        if owner is None and not await home_elsewhere(self.store.homes, call):
            call.make_public()
        today = (await self.store.zones.calendar(call.guild_id)).date_at(call.now)
        period = period_key(wish.period, today, server.season)
        query = await self._choose(call, wish, period, server.settings.rules.style)
        board = await boards.page(
            call.guild_id, period, query.section, query.by, query.page, call.user_id, query.style
        )
        page = BoardPage(call.say, query, server.season, board, call.user_id)
        if not board.players:
            page = replace(page, server_has_hands=await boards.has_hands(call.guild_id))
        picture = None if call.preferences.text_only else await self.renderer.extra(page.draw)
        await (call.update if owner == call.user_id else call.send)(page.layout(picture))
        return None

    async def _choose(self, call: Call, wish: _Wish, period: str, usual: Style) -> BoardQuery:
        section, style = wish.section, wish.style
        if section is None or style is None:
            needed = None if wish.by is Order.RATING else style
            found = await self.store.boards.opening(
                call.guild_id, period, call.user_id, section, needed
            )
            section, played = found or (section or Section.PEOPLE, usual)
            style = style or played
        # Against the AI, points measure only the time spent. But a rating has no style to show.
        by_rating = section is Section.AI and wish.style is None
        by = wish.by or (Order.RATING if by_rating else Order.POINTS)
        return BoardQuery(by, wish.period, section, wish.page, style)
