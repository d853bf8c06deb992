"""The Discord client, wired to the game."""

import asyncio
import logging
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import collector
from bot.chores import Chores
from bot.command_places import offer_everywhere
from bot.command_sync import sync_if_changed
from bot.compiling import BotBrain
from bot.identify_queue import IdentifyQueue
from bot.parts import Parts
from bot.settings import Settings
from bot.system_clock import SystemClock
from cogs.kit import discord_internals
from cogs.kit.command_text import CommandTranslator
from cogs.kit.places import shard_of
from cogs.kit.router import refuse_as_unknown
from data.store import Store
from data.weights import load_weights
from landlord.ai import Brain
from landlord.basics.clock import Clock
from landlord.basics.tasks import Tasks

log = logging.getLogger(__name__)


class DouDizhuBot(commands.AutoShardedBot):
    """Connects the game's parts to Discord."""

    def __init__(
        self,
        settings: Settings,
        store: Store,
        brain: Brain | None = None,
        clock: Clock | None = None,
    ) -> None:
        # With no count the library asks Discord, and would then dial the gateway that it names.
        shards: dict[str, Any] = {
            "shard_count": settings.shard_count or (1 if settings.gateway_url else None),
            "shard_ids": list(settings.shard_ids) if settings.shard_ids else None,
        }
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, voice_states=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            chunk_guilds_at_startup=False,
            guild_ready_timeout=0.2 if settings.gateway_url else 2.0,
            **shards,
        )
        self.settings = settings
        brain = brain or BotBrain(load_weights())
        self.parts = Parts(self, settings, store, brain, clock or SystemClock())
        self.chores = Chores(self.parts)
        self.online = asyncio.Event()
        """Set once the gateway has answered each of this process's shards."""
        self._watchers = Tasks()
        self._strays: set[int] = set()
        """Servers of other processes' shards from which interactions come here all the same."""
        self.identify_queue = IdentifyQueue(settings)
        self.tree.error(self._on_command_error)
        discord_internals.watch_last_messages(self, self.parts.delivery.chat.notice)
        discord_internals.mend_ready(self, (settings.shard_ids or (0,))[0])

    async def setup_hook(self) -> None:
        for cog in self.parts.cogs:
            await self.add_cog(cog)
        self.tree.add_command(self.parts.admin)
        await self.tree.set_translator(CommandTranslator())
        offer_everywhere(self)
        await sync_if_changed(self, self.parts.store)
        await self.parts.start(self._is_ours)

    async def on_shard_connect(self, shard_id: int) -> None:
        # Shards are opened in turn, five seconds apart.
        if len(self.shards) == len(self.settings.shard_ids or range(self.shard_count)):
            self.online.set()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # Discord does not say which shard hears from a server that the bot is not in.
        if interaction.guild_id and not self._is_ours(interaction.guild_id):
            self._strays.add(interaction.guild_id)
        await self.parts.router.click(interaction)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self.settings.shard_ids is None:
            await super().before_identify_hook(shard_id, initial=initial)
        else:
            await self.identify_queue.wait_for_turn()

    def start_watchers(self) -> None:
        """Starts the picture process, and the checks on it and on the database's file."""
        self._watchers.start(self.parts.renderer.supervisor.run())
        self._watchers.start(self.parts.store.database.watch())
        self._watchers.start(collector.settle(self.parts.ai))

    async def close(self) -> None:
        await asyncio.gather(self.parts.close(), self.chores.close())
        await self._watchers.close(0)
        await super().close()

    def _is_ours(self, guild_id: int) -> bool:
        shards, count = self.settings.shard_ids, self.settings.shard_count
        if shards is None or count is None:
            return True
        return shard_of(guild_id, count) in shards or guild_id in self._strays

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """A command that Discord still lists in an older form never reaches its handler."""
        log.warning("A command could not be read: %s", error)
        if interaction.type is discord.InteractionType.application_command:
            await self.parts.router.serve(interaction, refuse_as_unknown)
