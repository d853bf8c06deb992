"""`/rules`: the game and its controls, a page at a time."""

from dataclasses import dataclass
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from cogs import command_text
from cogs.call import Call
from cogs.controls.base import Colour
from cogs.controls.club import RULES_PAGES, RulesTab
from cogs.controls.lesson import LearnButton
from cogs.delivery.uploads import Uploads
from cogs.messages.layout import Layout, Upload, lines
from cogs.router import Router
from data.locales import Catalogue, words
from landlord.rules import Kind
from render import scenes
from render.combinations import EXAMPLES, draw_combinations
from render.workers.renderer import Renderer


@dataclass(eq=False)
class RulesCog(commands.Cog):
    """Shows the pages that teach the game."""

    router: Router
    renderer: Renderer
    uploads: Uploads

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
        name = RULES_PAGES[shown.page]
        as_text = call.preferences.text_only or not self.uploads.allowed_in(call.guild_id)
        uploads = await self._combinations(say) if name == "plays" and not as_text else ()
        text = lines(f"## {shown.label(say)}", say(f"rules-{name}"))
        rows = [tabs[:3], tabs[3:], *([[LearnButton().draw(say)]] if name == "game" else [])]
        await call.show(Layout(say("rules-plays-pictured") if uploads else text, rows, uploads))

    async def _combinations(self, say: Catalogue) -> tuple[Upload, ...]:
        names = {kind: say(f"kind-{kind}") for kind in Kind}
        draw = partial(draw_combinations, names, scenes.fixed_words(say))
        examples = (words.play(say, play) for row in EXAMPLES for play in row)
        return Upload.of(await self.renderer.extra(draw), words.SEPARATOR.join(examples))
