"""`/rules`: the game and its controls, a page at a time."""

import discord
from discord import app_commands

from cogs import command_text
from cogs.call import Call
from cogs.features.feature import Feature
from cogs.messages.layout import Colour, Layout, button, lines, route
from cogs.router import Router, below

_PAGES = ("game", "plays", "scoring", "controls", "club")


class Rules(Feature):
    def add_routes(self, router: Router) -> None:
        router.add("rules", self._show, below(len(_PAGES)), commits=False)

    @app_commands.command(**command_text.named("rules"))
    async def rules(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._show, 0)

    async def _show(self, call: Call, shown: int) -> None:
        say, page = call.say, _PAGES[shown]
        tabs = [
            button(
                say(f"rules-{name}.tab"),
                route("rules", at),
                Colour.BLUE if at == shown else Colour.GREY,
            )
            for at, name in enumerate(_PAGES)
        ]
        await call.show(
            Layout(lines(f"## {say(f'rules-{page}.tab')}", say(f"rules-{page}")), [tabs])
        )
