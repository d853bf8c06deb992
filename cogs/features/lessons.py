"""`/learn`: short lessons on the real panel, which end in a hand against Easy."""

import contextlib
from dataclasses import dataclass, replace

import discord
from discord import app_commands
from discord.ext import commands

from cogs import command_text
from cogs.call import Call
from cogs.controls.lesson import LearnButton, NextLessonButton
from cogs.delivery.panel import Panel
from cogs.panels import Panels
from cogs.router import Router
from data.store.lessons import LessonStore
from data.store.preference_cache import PreferenceCache
from landlord.host.host import Host
from landlord.host.lessons import LESSONS
from landlord.host.modes import LESSON
from landlord.host.practice import ChosenLesson
from landlord.host.refusals import NotSaved


@dataclass(eq=False)
class LessonsCog(commands.Cog):
    """Opens a table of lessons, and notes how far its player has got in case they leave it."""

    router: Router
    store: LessonStore
    host: Host
    panels: Panels
    preferences: PreferenceCache

    async def cog_load(self) -> None:
        self.router.add(LearnButton, lambda call, _: self._learn(call, None))
        self.router.add(NextLessonButton, self._next)

    @app_commands.command(**command_text.named("learn"))
    @command_text.options("lesson")
    async def learn(
        self,
        interaction: discord.Interaction,
        lesson: app_commands.Range[int, 1, len(LESSONS)] | None = None,
    ) -> None:
        await self.router.serve(interaction, self._learn, lesson)

    async def _learn(self, call: Call, number: int | None) -> None:
        own = call.preferences
        index = number - 1 if number else await self.store.due(call.user_id, own.lesson)
        chosen = ChosenLesson(index, restarts=number is not None)
        live = await self.host.open_private(LESSON, call.person, call.guild_id, own.solo, chosen)
        await self.panels.open(call, live, lambda panel: self._remember(call, panel))

    async def _next(self, call: Call, button: NextLessonButton) -> None:
        async def deal(panel: Panel) -> None:
            await panel.live.next_hand(call.person, button.stamp, call.guild_id)
            await self._remember(call, panel)

        await self.panels.click(call, button.table_id, deal)

    async def _remember(self, call: Call, panel: Panel) -> None:
        index = panel.live.table.lesson or 0
        with contextlib.suppress(NotSaved):
            panel.preferences = await self.preferences.change(
                call.user_id, lambda own: replace(own, lesson=index, told_about_lessons=True)
            )
