"""Keeps track of the servers that remove the bot, and has their data deleted in time."""

import contextlib
import logging

import discord
from discord.ext import commands

from cogs.features.feature import Feature
from cogs.services import Services
from landlord.host.clock import Timer
from landlord.host.refusals import NotSaved

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 6 * 3600


class ServerRemovals(Feature):
    """A sweep at each start, and a few a day, finds what no event announced."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._timer: Timer | None = None

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with contextlib.suppress(NotSaved):
            await self.store.removals.note(guild.id, self.services.clock.now())

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.services.clock.call_later(_SWEEP_SECONDS, self._sweep_again)
        self.services.tasks.start(self._sweep())

    async def cog_unload(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _sweep_again(self) -> None:
        self.services.tasks.start(self.on_ready())

    async def _sweep(self) -> None:
        with contextlib.suppress(NotSaved):
            now = self.services.clock.now()
            for guild_id in await self.store.removals.sweep(self._has_bot, now):
                log.info("Deleted the data of server %d, which had removed the bot.", guild_id)

    def _has_bot(self, guild_id: int) -> bool | None:
        """A server in an outage is still listed. Only a connected shard speaks for its servers."""
        client = self.services.client
        shard = client.get_shard((guild_id >> 22) % (client.shard_count or 1))
        if shard is None or shard.is_closed():
            return None
        return client.get_guild(guild_id) is not None
