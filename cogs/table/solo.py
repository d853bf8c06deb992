"""`/solo`."""

from dataclasses import dataclass, replace

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit import command_text
from cogs.kit.call import Call
from cogs.kit.router import Router
from cogs.play.panels import Panels
from cogs.table.home_controls import HomeSoloButton
from cogs.table.lesson_controls import FirstHandButton
from cogs.table.lessons import offer_lessons
from cogs.table.page import TablePage
from data.lessons import graduate
from data.store import Store
from data.store.settings import Preferences
from landlord.ai import Level
from landlord.host.modes.standard import Solo
from landlord.players.games import Games
from landlord.rules import Style


@dataclass(eq=False)
class SoloCog(commands.Cog):
    """Opens solo games, and offers a newcomer the lessons."""

    router: Router
    store: Store
    games: Games
    panels: Panels

    async def cog_load(self) -> None:
        self.router.add(FirstHandButton, self._first_hand)
        self.router.add(HomeSoloButton, lambda call, _: self._solo(call, None))

    @app_commands.command(**command_text.named("solo"))
    @command_text.options(level=Level, style=Style)
    async def solo(
        self, interaction: discord.Interaction, level: str | None = None, style: str | None = None
    ) -> None:
        await self.router.serve(interaction, self._solo, level, style)

    async def _solo(self, call: Call, level: str | None, style: str | None = None) -> None:
        def choose(own: Preferences) -> Preferences:
            solo = own.solo.having("style", Style(style or own.solo.rules.style))
            return replace(own, solo=replace(solo, level=Level(level or solo.level)))

        if level or style:
            await call.prefer(choose)
        game = await self.games.open_private(Solo(), call.asker)

        async def explain(page: TablePage) -> None:
            await offer_lessons(self.store.history, call, page)
            view = game.view
            if style and view and view.rules.style != style:
                page.notices.note(
                    call.say("style-from-next-hand", style=call.say(f"style-{style}"))
                )
            elif level and any(seat.level not in (None, level) for seat in game.live.table.seats):
                page.notices.note(call.say("from-next-hand"))

        await self.panels.open(call, game, explain)

    async def _first_hand(self, call: Call, _: FirstHandButton) -> None:
        await graduate(self.games, self.store.history, call.asker, call.prefer)
        await self._solo(call, Level.EASY)
