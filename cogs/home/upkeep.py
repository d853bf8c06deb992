"""Decides when each home is looked at.

The bot hears of no messages, since it would then be sent every one on every server. So it asks.
"""

import contextlib
import math
from collections.abc import Callable
from dataclasses import dataclass, field

import discord
from discord.ext import commands

from cogs.home.keeper import Keeper
from cogs.home.standing import BUTTON_IDS, is_standing
from cogs.kit.call import Call
from cogs.kit.router import Router
from cogs.settings.controls import Scope, SettingControl
from data.store.homes import Home, HomeStore
from landlord.basics.clock import Clock, Timer
from landlord.basics.refusals import NotSaved
from landlord.basics.tasks import Tasks

_LOOK_EVERY_SECONDS = 300
_LOOKS_APART_SECONDS = 10
# With many homes each is looked at less often, so that looking never crowds out the tables.
_SECONDS_A_HOME = 1


@dataclass(eq=False)
class HomeUpkeepCog(commands.Cog):
    """Looks at a start, every few minutes, and sooner on a server where commands are used."""

    client: discord.Client
    router: Router
    homes: HomeStore
    clock: Clock
    tasks: Tasks
    new_keeper: Callable[[int], Keeper]
    _keepers: dict[int, Keeper] = field(default_factory=dict)
    _timers: dict[int, Timer] = field(default_factory=dict)
    """For each server that has a home."""
    _looked_at: dict[int, float] = field(default_factory=dict)

    async def cog_load(self) -> None:
        self.router.afterwards.append(self._hear)

    async def cog_unload(self) -> None:
        while self._timers:
            self._timers.popitem()[1].cancel()

    def keeper_of(self, guild_id: int) -> Keeper:
        if guild_id not in self._keepers:
            self._keepers[guild_id] = self.new_keeper(guild_id)
        return self._keepers[guild_id]

    def look_later(self, guild_id: int) -> None:
        self._look_in(max(_LOOK_EVERY_SECONDS, len(self._timers) * _SECONDS_A_HOME), guild_id)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild in self.client.guilds:
            await self.on_guild_join(guild)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with contextlib.suppress(NotSaved):
            if await self.homes.of(guild.id):
                self._look_in(len(self._timers) * _SECONDS_A_HOME, guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._stop_looking(guild.id)

    @commands.Cog.listener()
    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        if before.preferred_locale != after.preferred_locale:
            self._look_now(after.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        with contextlib.suppress(NotSaved):
            if await self.homes.channel_of(channel.guild.id) == channel.id:
                self._look_now(channel.guild.id)

    async def _hear(self, call: Call) -> None:
        guild_id = call.guild_id
        if _is_on_standing_message(call):
            clicked = Home(call.channel_id, call.clicked_id or 0)
            self.tasks.start(self.keeper_of(guild_id).delete_if_stray(clicked))
        if guild_id not in self._timers:
            return
        self.keeper_of(guild_id).note_use(call.channel_id)
        if call.clicked_id is None:
            since = self.clock.monotonic() - self._looked_at.get(guild_id, -math.inf)
            self._look_in(max(0, _LOOKS_APART_SECONDS - since), guild_id)
        elif call.manages_server and _sets_language(self.router.read(call.custom_id)):
            self._look_now(guild_id)

    def _look_now(self, guild_id: int) -> None:
        if guild_id in self._timers:
            self._looked_at[guild_id] = self.clock.monotonic()
            self.look_later(guild_id)
            self.tasks.start(self._look(guild_id))

    def _look_in(self, seconds: float, guild_id: int) -> None:
        self._stop_looking(guild_id)
        self._timers[guild_id] = self.clock.call_later(seconds, lambda: self._look_now(guild_id))

    def _stop_looking(self, guild_id: int) -> None:
        if timer := self._timers.pop(guild_id, None):
            timer.cancel()

    async def _look(self, guild_id: int) -> None:
        if not await self.keeper_of(guild_id).look():
            self._stop_looking(guild_id)


def _is_on_standing_message(call: Call) -> bool:
    """The id alone would not do: a forged one could have any message of the bot's deleted."""
    clicked = call.interaction.message
    is_ours = call.custom_id in BUTTON_IDS and clicked is not None and is_standing(clicked)
    return is_ours and call.place.has_bot


def _sets_language(control: object) -> bool:
    if not isinstance(control, SettingControl):
        return False
    return (control.scope, control.setting) == (Scope.SERVER, "language")
