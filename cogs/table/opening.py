"""`/play` and `/solo`."""

import contextlib
from dataclasses import dataclass, replace
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit import command_text
from cogs.kit.call import Call
from cogs.kit.router import Router
from cogs.play.panels import Panels
from cogs.settings.pages import kept_despite
from cogs.table import channels
from cogs.table.lesson_controls import FirstHandButton
from cogs.table.page import TablePage
from cogs.table.screen import TableScreen
from data.locales import words
from data.store import Store
from data.store.settings import Preferences
from landlord.ai import Level
from landlord.basics.refusals import NotSaved
from landlord.host.modes.standard import Public, Solo
from landlord.host.state.settings import Length
from landlord.players.games import Games
from landlord.rules import Style


@dataclass(eq=False)
class TablesCog(commands.Cog):
    """Opens tables, and offers a newcomer the lessons."""

    router: Router
    store: Store
    games: Games
    panels: Panels
    screen: TableScreen

    async def cog_load(self) -> None:
        self.router.add(FirstHandButton, self._first_hand)

    @app_commands.command(**command_text.named("play"))
    @command_text.options("hands", level=Level, style=Style)
    async def play(
        self,
        interaction: discord.Interaction,
        level: str | None = None,
        hands: Literal[3, 6, 9, 12] | None = None,
        style: str | None = None,
    ) -> None:
        await self.router.serve(interaction, self._play, level, hands, style)

    @app_commands.command(**command_text.named("solo"))
    @command_text.options(level=Level, style=Style)
    async def solo(
        self, interaction: discord.Interaction, level: str | None = None, style: str | None = None
    ) -> None:
        await self.router.serve(interaction, self._solo, level, style)

    async def _play(
        self, call: Call, level: str | None, hands: int | None, style: str | None
    ) -> None:
        say = call.say
        if obstacle := await channels.obstacle(call):
            return await call.tell(obstacle)
        settings = await channels.starting_settings(self.store, call, level, style)
        settings = replace(settings, hands=Length(str(hands or settings.hands)))
        live, is_new = await self.games.host.open_public(Public(), call.asker, settings)
        game, public = self.games.at(live, call.user_id), self.screen.of(live).public
        assert public is not None
        if is_new and call.make_public():
            with self.panels.page(call, game).panel.on_its_way():
                await public.message.answer(call, in_place=False)

        async def explain(page: TablePage) -> None:
            await self._offer_lessons(call, page)
            if is_new:
                return
            asked = {"level": level, "hands": hands, "style": style}
            if kept := kept_despite(say, live.table.settings, asked):
                page.notices.warn(say("joined-other-rules", settings=words.SEPARATOR.join(kept)))
            else:
                is_seated = live.table.seat_of(call.user_id) is not None
                page.notices.note(say("joined-existing" if is_seated else "joined-queue"))

        return await self.panels.open(call, game, explain)

    async def _solo(self, call: Call, level: str | None, style: str | None = None) -> None:
        def choose(own: Preferences) -> Preferences:
            solo = own.solo.having("style", Style(style or own.solo.rules.style))
            return replace(own, solo=replace(solo, level=Level(level or solo.level)))

        if level or style:
            await call.prefer(choose)
        game = await self.games.open_private(Solo(), call.asker)

        async def explain(page: TablePage) -> None:
            await self._offer_lessons(call, page)
            view = game.view
            if style and view and view.rules.style != style:
                page.notices.note(
                    call.say("style-from-next-hand", style=call.say(f"style-{style}"))
                )
            elif level and any(seat.level not in (None, level) for seat in game.live.table.seats):
                page.notices.note(call.say("from-next-hand"))

        await self.panels.open(call, game, explain)

    async def _first_hand(self, call: Call, _: FirstHandButton) -> None:
        await call.prefer(lambda own: replace(own, lesson=0))
        # The lessons were offered on a hand that had been dealt, and which is still waiting.
        waiting = await self.games.host.private_table(Solo, call.asker)
        if waiting and not await self.store.history.has_played(call.user_id):
            await waiting.change_opponents(Level.EASY)
        await self._solo(call, Level.EASY)

    async def _offer_lessons(self, call: Call, page: TablePage) -> None:
        """Once, and only to someone who has never finished a hand."""
        page.offer_lessons(False)
        if call.preferences.told_about_lessons:
            return
        with contextlib.suppress(NotSaved):
            is_new = not await self.store.history.has_played(call.user_id)
            # A hand in play leaves no room for it, so it is then kept for next time.
            if page.offer_lessons(is_new) or not is_new:
                await call.prefer(lambda own: replace(own, told_about_lessons=True))
