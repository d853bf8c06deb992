"""Keeps track of the servers that remove the bot, and has their data deleted in time."""

import contextlib
import logging
from dataclasses import dataclass

import discord
from discord.ext import commands

from data.store.removals import RemovalStore
from landlord.host.clock import Clock, Timer
from landlord.host.refusals import NotSaved
from landlord.host.tasks import Tasks

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 6 * 3600


@dataclass(eq=False)
class RemovalsCog(commands.Cog):
    """A sweep at each start, and a few a day, finds what no event announced."""

    client: discord.AutoShardedClient
    removals: RemovalStore
    clock: Clock
    tasks: Tasks
    _timer: Timer | None = None

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with contextlib.suppress(NotSaved):
            await self.removals.note(guild.id, self.clock.now())

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.clock.call_later(
            _SWEEP_SECONDS, lambda: self.tasks.start(self.on_ready())
        )
        self.tasks.start(self._sweep())

    async def cog_unload(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def _sweep(self) -> None:
        with contextlib.suppress(NotSaved):
            now = self.clock.now()
            for guild_id in await self.removals.sweep(self._has_bot, now):
                log.info("Deleted the data of server %d, which had removed the bot.", guild_id)

    def _has_bot(self, guild_id: int) -> bool | None:
        """A server in an outage is still listed. Only a connected shard speaks for its servers."""
        shard = self.client.get_shard((guild_id >> 22) % (self.client.shard_count or 1))
        if shard is None or shard.is_closed():
            return None
        return self.client.get_guild(guild_id) is not None
