"""`/admin`, for those who manage the server."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs import command_text
from cogs.call import Call
from cogs.controls.settings import SeasonButton
from cogs.messages.layout import Layout
from cogs.messages.settings import server_page
from cogs.router import Router
from data.store import Store
from landlord.host.host import Host
from landlord.host.table import Closing
from landlord.rules import Refusal


class NotManager(Refusal):
    """The person may not manage this server."""

    code = "not_manager"


def require_manager(call: Call) -> None:
    """Discord's own check is only a default, and does not cover buttons."""
    if not call.manages_server:
        raise NotManager("Manage Server is needed")


@dataclass(eq=False)
class AdminCog(commands.Cog):
    """A server's settings, its seasons, and ending a table."""

    router: Router
    store: Store
    host: Host

    admin = app_commands.Group(
        **command_text.named("admin"),
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    async def cog_load(self) -> None:
        self.router.add(SeasonButton, self._start_season)

    @admin.command(**command_text.named("admin-settings"))
    async def settings(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._settings)

    @admin.command(**command_text.named("admin-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._end)

    @admin.command(**command_text.named("admin-season"))
    async def season(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._offer_season)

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
        confirm = SeasonButton(season).draw(call.say)
        await call.send(Layout(call.say("season-confirm", season=season), [[confirm]]))

    async def _start_season(self, call: Call, button: SeasonButton) -> None:
        require_manager(call)
        await self.store.settings.end_season(call.guild_id, button.ending)
        season = (await self.store.settings.of_server(call.guild_id)).season
        await call.show(Layout(call.say("season-started", season=season)))
