"""`/learn`: short lessons on the real panel, which end in a hand against Easy."""

import contextlib
from dataclasses import dataclass, replace
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit import command_text
from cogs.kit.call import Call
from cogs.kit.router import Router
from cogs.play.panels import Panels
from cogs.table.home_controls import HomeLearnButton
from cogs.table.lesson_controls import LearnButton, NextLessonButton
from cogs.table.page import TablePage
from data.lessons import remember_lesson
from data.store.history import HistoryStore
from data.store.lessons import LessonStore
from landlord.basics.refusals import NotSaved
from landlord.host.modes.lesson import Lesson
from landlord.lessons.scripts import LESSONS
from landlord.players.games import Games


@dataclass(eq=False)
class LessonsCog(commands.Cog):
    """Opens a table of lessons, and notes how far its player has got in case they leave it."""

    router: Router
    store: LessonStore
    games: Games
    panels: Panels

    async def cog_load(self) -> None:
        self.router.add(LearnButton, lambda call, _: self._learn(call, None))
        self.router.add(HomeLearnButton, lambda call, _: self._learn(call, None))
        self.panels.add(NextLessonButton, self._next, TablePage)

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
        game = await self.games.open_private(Lesson(index), call.asker, afresh=number is not None)
        await self.panels.open(call, game, partial(self._remember, call))

    async def _next(self, call: Call, button: NextLessonButton, page: TablePage) -> None:
        await page.game.next_hand(call.asker, button.stamp)
        await self._remember(call, page)

    async def _remember(self, call: Call, page: TablePage) -> None:
        await remember_lesson(page.game, call.prefer)


async def offer_lessons(history: HistoryStore, call: Call, page: TablePage) -> None:
    """Once, and only to someone who has never finished a hand."""
    page.offer_lessons(False)
    if call.preferences.told_about_lessons:
        return
    with contextlib.suppress(NotSaved):
        is_new = not await history.has_played(call.user_id)
        # A hand in play leaves no room for it, so it is then kept for next time.
        if page.offer_lessons(is_new) or not is_new:
            await call.prefer(lambda own: replace(own, told_about_lessons=True))
