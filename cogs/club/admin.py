"""`/admin`, for those who manage the server."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.club.controls import MOST_SEASONS, SeasonButton, StrikeButton
from cogs.club.seasons import Seasons
from cogs.kit import command_text
from cogs.kit.call import Call
from cogs.kit.layout import lines
from cogs.kit.managers import require_manager
from cogs.kit.router import Router
from cogs.settings.pages import server_page
from data.store import Store
from landlord.host.rooms import Rooms
from landlord.tournament.tournaments import Tournaments


@dataclass(eq=False)
class AdminCog(commands.Cog):
    """A server's settings, its seasons, and ending a channel's tables or a tournament."""

    admin: app_commands.Group
    router: Router
    store: Store
    rooms: Rooms
    tournaments: Tournaments

    def __post_init__(self) -> None:
        self._seasons = Seasons(self.store)

    async def cog_load(self) -> None:
        self.router.add(SeasonButton, self._seasons.end)
        self.router.add(StrikeButton, self._seasons.change_strike)
        self.admin.command(**command_text.named("admin-settings"))(self.settings)
        self.admin.command(**command_text.named("admin-end"))(self.end)
        self.admin.command(**command_text.named("admin-season"))(self.season)
        add_strike = self.admin.command(**command_text.named("admin-strike"))
        add_strike(self.strike).autocomplete("player")(self._suggest)

    async def settings(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._settings)

    async def end(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._end)

    async def season(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._seasons.offer_to_end)

    @app_commands.rename(
        player=command_text.text("option-player"), season=command_text.text("option-season")
    )
    @app_commands.describe(
        player=command_text.text("command-admin-strike.player"),
        season=command_text.text("command-admin-strike.season"),
    )
    async def strike(
        self,
        interaction: discord.Interaction,
        player: str,
        season: app_commands.Range[int, 1, MOST_SEASONS] | None = None,
    ) -> None:
        await self.router.serve(interaction, self._seasons.strike, player, season)

    async def _suggest(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        # An option that is still being typed has not been checked.
        season = interaction.namespace.season
        is_season = isinstance(season, int) and 1 <= season <= MOST_SEASONS
        call = self.router.new_call(interaction)
        return await self._seasons.suggest(call, typed, season if is_season else None)

    async def _settings(self, call: Call) -> None:
        require_manager(call)
        server = await self.store.settings.of_server(call.guild_id)
        await call.send(server_page(call.say, server.settings))

    async def _end(self, call: Call) -> None:
        require_manager(call)
        say, tournament = call.say, self.tournaments.in_channel(call.channel_id)
        call.defer()
        if ended := await self.rooms.end_as_manager(call.channel_id, call.user_id):
            again = say("admin-end-again") if tournament else None
            await call.tell(lines(say("admin-ended", count=ended), again))
        elif tournament:
            await tournament.end_as_manager(call.user_id)
            others = self.tournaments.events_on(call.guild_id)
            event = any(e is not tournament and e.place == tournament.place for e in others)
            await call.tell(
                lines(say("admin-ended-tournament"), say("admin-end-event") if event else None)
            )
        else:
            await call.tell(say("admin-no-table"))
