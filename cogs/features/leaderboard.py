"""`/leaderboard`."""

from dataclasses import dataclass, replace
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

import render
from cogs import command_text
from cogs.call import Call
from cogs.controls.club import MOST_SEASONS, Against, BoardMenu, BoardPageButton, BoardQuery
from cogs.messages.layout import Layout, Upload
from cogs.messages.leaderboard import BoardPage
from cogs.router import Router
from data.store import Store
from data.store.boards import PAGE_SIZE, Board, Order, Period, period_key
from landlord.host.counting import Section
from landlord.host.table import NO_GUILD
from landlord.rules import Style
from render.workers.renderer import Renderer


@dataclass(eq=False)
class LeaderboardCog(commands.Cog):
    """Shows a server's boards."""

    router: Router
    store: Store
    renderer: Renderer

    async def cog_load(self) -> None:
        self.router.add(BoardPageButton, self._turn)
        self.router.add(BoardMenu, self._pick)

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
        query = BoardQuery(
            Order(by or Order.POINTS),
            season or Period(period or Period.SEASON),
            Against(against or Against.BOTH),
        )
        await self.router.serve(interaction, self._open, query, style)

    async def _open(self, call: Call, query: BoardQuery, style: str | None) -> None:
        usual = (await self.store.settings.of_server(call.guild_id)).settings.rules.style
        await self._show(call, None, replace(query, style=Style(style or usual)))

    async def _turn(self, call: Call, button: BoardPageButton) -> None:
        query = BoardQuery(button.by, button.period, button.against, button.page, button.style)
        await self._show(call, button.owner, query)

    async def _pick(self, call: Call, menu: BoardMenu) -> None:
        await self._show(call, menu.owner, menu.read_option(call.picked))

    async def _show(self, call: Call, owner: int | None, query: BoardQuery) -> None:
        """Whoever did not ask for this board gets a private one of their own."""
        if call.guild_id == NO_GUILD:
            return await call.tell(call.say("board-needs-server"))
        season = (await self.store.settings.of_server(call.guild_id)).season
        if isinstance(query.period, int) and query.period > season:
            return await call.tell(call.say("no-such-season", season=season))
        period = period_key(query.period, call.now, season)
        boards: dict[Section, Board] = {
            section: await self.store.boards.page(
                call.guild_id, period, section, query.by, query.page, call.user_id, query.style
            )
            for section in query.sections
        }
        pages = max(1, *(-(-board.players // PAGE_SIZE) for board in boards.values()))
        page = BoardPage(call.say, query, season, boards, pages, call.user_id)
        draw = partial(render.draw_leaderboard, page.title, page.subtitle, page.picture_sections())
        picture = await self.renderer.extra(draw)
        layout = Layout(page.text(), page.rows(), Upload.of(picture, page.alt_text()))
        if owner is None:
            call.make_public()
        await (call.update if owner == call.user_id else call.send)(layout)
        return None
