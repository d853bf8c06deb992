"""`/learn`: short lessons on the real panel, which end in a hand against Easy."""

import contextlib
from dataclasses import dataclass, replace

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit import command_text
from cogs.kit.call import Call
from cogs.kit.router import Router
from cogs.play.panels import Panels
from cogs.table.lesson_controls import LearnButton, NextLessonButton
from cogs.table.page import Panel
from data.store.lessons import LessonStore
from data.store.preference_cache import PreferenceCache
from landlord.basics.refusals import NotSaved
from landlord.host.host import Host
from landlord.host.modes.lesson import Lesson
from landlord.lessons.scripts import LESSONS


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
        live = await self.host.open_private(
            Lesson(index), call.asker, own.solo, afresh=bool(number)
        )
        await self.panels.open(call, live, lambda panel: self._remember(call, panel))

    async def _next(self, call: Call, button: NextLessonButton) -> None:
        async def deal(panel: Panel) -> None:
            await panel.live.next_hand(call.asker, button.stamp)
            await self._remember(call, panel)

        await self.panels.click(call, button.table_id, deal)

    async def _remember(self, call: Call, panel: Panel) -> None:
        index = getattr(panel.live.mode, "index", 0)
        with contextlib.suppress(NotSaved):
            panel.preferences = await self.preferences.change(
                call.user_id, lambda own: replace(own, lesson=index, told_about_lessons=True)
            )
