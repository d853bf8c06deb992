"""`/admin`, for those who manage the server."""

import discord
from discord import app_commands

from cogs import command_text
from cogs.call import Call
from cogs.features.feature import Feature
from cogs.messages.layout import Colour, Layout, button, route
from cogs.messages.settings import server_page
from cogs.router import Router, number
from landlord.host.table import Closing
from landlord.rules import Refusal


class NotManager(Refusal):
    code = "not_manager"


def require_manager(call: Call) -> None:
    """Discord's own check is only a default, and does not cover buttons."""
    if not call.manages_server:
        raise NotManager("Manage Server is needed")


class Admin(Feature):
    admin = app_commands.Group(
        **command_text.named("admin"),
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    def add_routes(self, router: Router) -> None:
        router.add("season", self._start_season, number)

    @admin.command(**command_text.named("admin-settings"))
    async def settings(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._settings)

    @admin.command(**command_text.named("admin-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._end)

    @admin.command(**command_text.named("admin-season"))
    async def season(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._offer_season)

    async def _settings(self, call: Call) -> None:
        require_manager(call)
        server = await self.store.settings.of_server(call.guild_id)
        await call.send(server_page(call.say, server.settings))

    async def _end(self, call: Call) -> None:
        require_manager(call)
        live = self.host.in_channel(call.interaction.channel_id or 0)
        if live:
            await live.end(Closing.ADMIN)
        await call.tell(call.say("admin-ended" if live else "admin-no-table"))

    async def _offer_season(self, call: Call) -> None:
        require_manager(call)
        season = (await self.store.settings.of_server(call.guild_id)).season
        confirm = button(
            call.say("season-start", season=season + 1), route("season", season), Colour.RED
        )
        await call.send(Layout(call.say("season-confirm", season=season), [[confirm]]))

    async def _start_season(self, call: Call, ending: int) -> None:
        require_manager(call)
        await self.store.settings.end_season(call.guild_id, ending)
        season = (await self.store.settings.of_server(call.guild_id)).season
        await call.show(Layout(call.say("season-started", season=season)))
