"""`/admin channel`."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.home.upkeep import HomeUpkeepCog
from cogs.kit import command_text, permissions
from cogs.kit.call import Call
from cogs.kit.delivery.errors import SEND_FAILURES
from cogs.kit.layout import lines, small
from cogs.kit.managers import require_manager
from cogs.kit.router import Router
from data.store.homes import HomeStore

# A thread is left out because Discord archives it, and then its buttons stop working.
_KINDS = [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.voice]


class _ChannelId(app_commands.Transformer[discord.Client]):
    """The library's own fails on a server without the bot, before anyone can be told why."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return _KINDS

    async def transform(
        self, interaction: discord.Interaction, value: app_commands.AppCommandChannel, /
    ) -> int:
        return value.id


@dataclass(eq=False)
class ChoosingCog(commands.Cog):
    """Gives the game a home, moves it or ends it."""

    admin: app_commands.Group
    router: Router
    homes: HomeStore
    upkeep: HomeUpkeepCog

    async def cog_load(self) -> None:
        self.admin.command(**command_text.named("admin-channel"))(self.channel)

    @command_text.options("home_channel", "home_off")
    async def channel(
        self,
        interaction: discord.Interaction,
        home_channel: app_commands.Transform[int, _ChannelId] | None = None,
        home_off: bool = False,
    ) -> None:
        await self.router.serve(interaction, self._choose, home_channel, home_off)

    async def _choose(self, call: Call, channel_id: int | None, switches_off: bool) -> None:
        require_manager(call)
        if not call.place.has_bot:
            link = permissions.invite_link(call.interaction.application_id)
            answer = call.say("home-needs-bot", link=link)
        elif channel_id and switches_off:
            answer = call.say("home-on-or-off")
        elif switches_off:
            answer = await self._end(call)
        else:
            answer = await self._settle_in(call, channel_id or call.channel_id)
        await call.tell(answer)

    async def _settle_in(self, call: Call, channel_id: int) -> str:
        say, guild, link = call.say, call.interaction.guild, f"<#{channel_id}>"
        assert guild is not None
        channel = guild.get_channel(channel_id)
        if channel is None or channel.type not in _KINDS:
            return say("home-wrong-kind")
        is_here = channel_id == call.channel_id
        allowed = call.interaction.app_permissions if is_here else channel.permissions_for(guild.me)
        if missing := permissions.missing_for_home(channel, allowed):
            names = permissions.named(say, missing)
            return say("home-needs-permissions", channel=link, names=names)
        old_id = await self.homes.channel_of(guild.id)
        try:
            is_tidy = await self.upkeep.keeper_of(guild.id).settle_in(channel_id)
        except SEND_FAILURES:
            return say("home-not-posted", channel=link)
        self.upkeep.look_later(guild.id)
        left_behind = None if is_tidy else say("home-left-behind", channel=f"<#{old_id}>")
        return lines(say("home-chosen", channel=link), left_behind, small(say("home-pin")))

    async def _end(self, call: Call) -> str:
        say, old_id = call.say, await self.homes.channel_of(call.guild_id)
        is_tidy = await self.upkeep.keeper_of(call.guild_id).end()
        left_behind = None if is_tidy else say("home-left-behind", channel=f"<#{old_id}>")
        return lines(say("home-ended"), left_behind)
