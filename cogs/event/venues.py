"""Where a server's event is held, and in what language."""

from dataclasses import dataclass, replace
from zoneinfo import ZoneInfo

import discord

from cogs.kit.server_language import language_of
from data.locales import Catalogue
from data.store import Store
from landlord.basics.places import Place
from landlord.events.plan import Plan
from landlord.host.state.settings import TableSettings


@dataclass(eq=False)
class DiscordVenues:
    """The schedule's `Venues`."""

    client: discord.AutoShardedClient
    store: Store

    def is_reachable(self, guild_id: int) -> bool:
        guild = self.client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return False
        shard = self.client.get_shard(guild.shard_id)
        return shard is not None and not shard.is_closed()

    async def zone(self, guild_id: int) -> ZoneInfo:
        return await self.store.zones.of(guild_id)

    async def place(self, guild_id: int, plan: Plan) -> Place | None:
        channel = await self.channel(guild_id, plan)
        return Place.on_server(guild_id, channel.id) if channel else None

    async def channel(self, guild_id: int, plan: Plan) -> discord.abc.GuildChannel | None:
        """The game's home, or else the event's own, if it is still there."""
        guild, home = self.client.get_guild(guild_id), await self.store.homes.channel_of(guild_id)
        found = (guild.get_channel(id_) for id_ in (home, plan.channel_id) if guild and id_)
        return next((each for each in found if isinstance(each, discord.abc.Messageable)), None)

    async def settings(self, guild_id: int, plan: Plan) -> TableSettings:
        settings = (await self.store.settings.of_server(guild_id)).settings
        settings = settings.having("style", plan.style or settings.rules.style)
        return replace(settings, language=(await self.say(guild_id)).code)

    async def say(self, guild_id: int) -> Catalogue:
        return await language_of(self.store, self.client, guild_id)
