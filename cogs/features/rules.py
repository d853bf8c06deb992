"""`/rules`: the game and its controls, a page at a time."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs import command_text
from cogs.call import Call
from cogs.controls.base import Colour
from cogs.controls.club import RULES_PAGES, RulesTab
from cogs.messages.layout import Layout, lines
from cogs.router import Router


@dataclass(eq=False)
class RulesCog(commands.Cog):
    """Shows the pages that teach the game."""

    router: Router

    async def cog_load(self) -> None:
        self.router.add(RulesTab, self._show)

    @app_commands.command(**command_text.named("rules"))
    async def rules(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._show, RulesTab(0))

    async def _show(self, call: Call, shown: RulesTab) -> None:
        say = call.say
        tabs = [
            RulesTab(page).draw(say, colour=Colour.BLUE if page == shown.page else None)
            for page in range(len(RULES_PAGES))
        ]
        text = lines(f"## {shown.label(say)}", say(f"rules-{RULES_PAGES[shown.page]}"))
        await call.show(Layout(text, [tabs]))
