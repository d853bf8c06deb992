"""The Discord client, wired to the game."""

import gc
import logging
import sys
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.command_sync import sync_if_changed
from bot.compiling import BotBrain
from bot.identify_queue import IdentifyQueue
from bot.settings import Settings
from bot.system_clock import SystemClock
from cogs.call import Call
from cogs.command_text import CommandTranslator
from cogs.features import FEATURES
from cogs.router import UnknownControl
from cogs.services import Services
from cogs.tasks import Tasks
from data.store import Store
from data.weights import load_weights
from landlord.ai import Brain

log = logging.getLogger(__name__)

_SWITCH_SECONDS = 0.001
# By default a click's objects outlive two collections, and so bring on full ones every few seconds.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def _freeze_heap() -> None:
    gc.collect()
    gc.freeze()


class DouDizhuBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings, store: Store, brain: Brain | None = None) -> None:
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
        self.services = Services(
            self,
            store,
            brain or BotBrain(load_weights()),
            SystemClock(),
            pace=settings.pace,
            max_tables=settings.max_tables,
            share_of_shards=len(settings.shard_ids or ()) / (settings.shard_count or 1) or 1.0,
            fetch_avatars=settings.api_url is None,
            recordings=settings.sounds,
        )
        self._watchers = Tasks()
        self.identify_queue = IdentifyQueue(settings)
        self.tree.error(self._on_command_error)
        self._watch_last_messages()
        self._watch_ready()

    async def setup_hook(self) -> None:
        for feature in FEATURES:
            await self.add_cog(feature(self.services))
        await self.tree.set_translator(CommandTranslator())
        await sync_if_changed(self, self.services.store)
        await self.services.start(self._is_ours)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self.settings.shard_ids is None:
            await super().before_identify_hook(shard_id, initial=initial)
        else:
            await self.identify_queue.wait_for_turn()

    def tune_process(self) -> None:
        """For a process that does nothing but run this bot."""
        self._watchers.start(self.services.renderer.supervisor.run())
        self._watchers.start(self.services.store.database.watch())
        # A worker thread may wait this long each time that it needs the GIL back.
        sys.setswitchinterval(_SWITCH_SECONDS)
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        # Once the AI is loaded, the collector need never again walk the libraries' objects.
        self.services.ai.when_warm(_freeze_heap)

    async def close(self) -> None:
        await self.services.close()
        await self._watchers.close(0)
        await super().close()

    def _is_ours(self, guild_id: int) -> bool:
        shards, count = self.settings.shard_ids, self.settings.shard_count
        return shards is None or count is None or (guild_id >> 22) % count in shards

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """A command that Discord still lists in an older form never reaches its handler."""
        log.warning("A command could not be read: %s", error)

        async def refuse(call: Call) -> None:
            raise UnknownControl("the command is out of date")

        if interaction.type is discord.InteractionType.application_command:
            await self.services.router.serve(interaction, refuse)

    def _watch_ready(self) -> None:
        parsers = self._connection.parsers
        parse = parsers["READY"]
        first = (self.settings.shard_ids or (0,))[0]

        def parse_afresh(data: dict[str, Any]) -> None:
            # The field is optional, and a proxy may drop it, but the library insists on it.
            data = {"shard": [first, self.shard_count], **data}
            # The library would keep the servers that removed the bot between two sessions.
            listed = {int(guild["id"]) for guild in data["guilds"]}
            for guild in list(self.guilds):
                if guild.shard_id == data["shard"][0] and guild.id not in listed:
                    self._connection._remove_guild(guild)
            parse(data)

        parsers["READY"] = parse_afresh

    def _watch_last_messages(self) -> None:
        """The library drops an interaction's `last_message_id` when it has the channel cached."""
        parsers = self._connection.parsers
        parse = parsers["INTERACTION_CREATE"]

        def parse_and_notice(data: dict[str, Any]) -> None:
            channel = data.get("channel") or {}
            last = channel.get("last_message_id")
            if last and (presenter := self.services.presenters.in_channel(int(channel["id"]))):
                presenter.notice_last_message(int(last))
            parse(data)

        parsers["INTERACTION_CREATE"] = parse_and_notice
