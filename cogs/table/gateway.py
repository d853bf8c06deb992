"""Gateway events: clicks, and the loss of a table's channel or server."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

import discord
from discord.ext import commands

from cogs.kit.delivery.public_address import Subject
from cogs.kit.router import Router
from cogs.table.presenters import Presenters
from cogs.table.voice import Voices
from landlord.basics.actor import Closing
from landlord.host.host import Host
from landlord.host.state.table import Table
from landlord.host.state.tournament import Tournament
from landlord.rules import Refusal
from landlord.tournament.tournaments import Tournaments

log = logging.getLogger(__name__)


@dataclass(eq=False)
class GatewayCog(commands.Cog):
    """Passes clicks to the router, and ends the games of a channel or server that has gone."""

    router: Router
    host: Host
    tournaments: Tournaments
    presenters: Presenters
    voices: Voices

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.router.click(interaction)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._close(lambda table: table.place.guild_id == guild.id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        for presenter in list(self.presenters.by_table.values()):
            if presenter.public and await presenter.public.address.server_is_gone():
                presenter.public.try_again()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        threads = (thread.id for thread in channel.guild.threads if thread.parent_id == channel.id)
        gone = {channel.id, *threads}
        await self._close(lambda table: table.place.channel_id in gone)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close(lambda table: table.place.channel_id == event.thread_id)

    @commands.Cog.listener()
    async def on_voice_state_update(
        self, member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        await self.voices.on_voice_state_update(member, before, after)

    async def _close(self, is_gone: Callable[[Table | Tournament], bool]) -> None:
        tables = (live for live in self.host.tables.values() if live.table.mode.public)
        gone: list[Subject] = [live for live in tables if is_gone(live.table)]
        gone += [live for live in self.tournaments.by_id.values() if is_gone(live.tournament)]
        for live in gone:
            try:
                await live.end(Closing.UNREACHABLE)
            except Refusal as refusal:
                # Its clocks run on, so it plays itself out and expires.
                log.warning("A game lost its channel but could not close: %s", refusal)
