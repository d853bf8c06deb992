"""`/leaderboard`."""

from functools import partial

import discord
from discord import app_commands

import render
from cogs import command_text
from cogs.call import Call
from cogs.features.feature import Feature
from cogs.messages.layout import Layout, Upload
from cogs.messages.leaderboard import Against, BoardPage, Query
from cogs.router import Router, UnknownControl, below, number
from data.store.boards import PAGE_SIZE, Board, Order, Period, Section, period_key
from landlord.host.table import NO_GUILD

_MOST_PAGES = 1_000_000


class Leaderboard(Feature):
    def add_routes(self, router: Router) -> None:
        router.add(
            "board",
            self._turn,
            number,
            Order,
            Period,
            Against,
            below(_MOST_PAGES),
            str,
            commits=False,
        )
        router.add("board-pick", self._pick, number, str, commits=False)

    @app_commands.command(**command_text.named("leaderboard"))
    @command_text.options(by=Order, period=Period, against=Against)
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        by: str | None = None,
        period: str | None = None,
        against: str | None = None,
    ) -> None:
        query = Query(
            Order(by or Order.POINTS),
            Period(period or Period.SEASON),
            Against(against or Against.BOTH),
        )
        await self.serve(interaction, self._show, None, query)

    async def _turn(
        self, call: Call, owner: int, by: Order, period: Period, against: Against, page: int, _: str
    ) -> None:
        await self._show(call, owner, Query(by, period, against, page))

    async def _pick(self, call: Call, owner: int, _menu: str) -> None:
        try:
            by, period, against = (call.picked or "").split(":")
            query = Query(Order(by), Period(period), Against(against))
        except ValueError:
            raise UnknownControl("no such board") from None
        await self._show(call, owner, query)

    async def _show(self, call: Call, owner: int | None, query: Query) -> None:
        """Whoever did not ask for this board gets a private one of their own."""
        if call.guild_id == NO_GUILD:
            return await call.tell(call.say("board-needs-server"))
        season = (await self.store.settings.of_server(call.guild_id)).season
        period = period_key(query.period, call.now, season)
        boards: dict[Section, Board] = {
            section: await self.store.boards.page(
                call.guild_id, period, section, query.by, query.page, call.user_id
            )
            for section in query.sections
        }
        pages = max(1, *(-(-board.players // PAGE_SIZE) for board in boards.values()))
        page = BoardPage(call.say, query, season, boards, pages, call.user_id)
        draw = partial(render.draw_leaderboard, page.title, page.subtitle, page.picture_sections())
        picture = await self.services.renderer.extra(draw)
        layout = Layout(page.text(), page.rows(), Upload.of(picture, page.alt_text()))
        if owner is None:
            call.make_public()
        await (call.update if owner == call.user_id else call.send)(layout)
        return None
