"""The parts that the features work with, and their starting and stopping."""

from collections.abc import Callable
from pathlib import Path

import discord

from cogs.delivery.avatars import Avatars
from cogs.delivery.global_gate import GlobalGate
from cogs.delivery.live_message import Backstage
from cogs.delivery.presenters import Presenters
from cogs.delivery.rate_limiter import RateLimiter
from cogs.delivery.uploads import Uploads
from cogs.players import Players
from cogs.router import Router
from cogs.tasks import Tasks
from cogs.voice import Voices
from data.store import Store
from landlord.ai import Brain
from landlord.host.ai_runner import AiRunner
from landlord.host.clock import Clock
from landlord.host.host import Host
from landlord.host.load import Load
from render.workers.renderer import Renderer

_LAST_ANSWERS_SECONDS = 1.0
_LAST_EDITS_SECONDS = 1.5


class Services:
    def __init__(
        self,
        client: discord.AutoShardedClient,
        store: Store,
        brain: Brain,
        clock: Clock,
        *,
        pace: float,
        max_tables: int,
        share_of_shards: float,
        fetch_avatars: bool,
        recordings: Path | None,
    ) -> None:
        self.client = client
        self.store = store
        self.clock = clock
        self.load = Load(self.clock.monotonic)
        self.ai = AiRunner(brain, self.load)
        self.renderer = Renderer(self.load)
        self.tasks = Tasks()
        self.avatars = Avatars(self.tasks, enabled=fetch_avatars)
        self.voices = Voices(recordings, on_lost=self._sound_lost)
        self.players = Players(store)
        rate_limiter = RateLimiter(self.clock.monotonic, share_of_shards)
        self.uploads = Uploads(self.clock.monotonic)
        backstage = Backstage(
            clock,
            self.ai,
            self.load,
            pace,
            self.renderer,
            self.avatars,
            self.tasks,
            rate_limiter,
            GlobalGate(client),
            self.uploads,
        )
        self.presenters = Presenters(backstage, client, self.voices)
        self.host = Host(
            clock,
            store.tables,
            self.ai,
            self.load,
            self.presenters.publish,
            pace=pace,
            max_tables=max_tables,
        )
        self.router = Router(clock, pace, self.players, self.uploads)

    def _sound_lost(self, table_id: int) -> None:
        if live := self.host.tables.get(table_id):
            self.presenters.publish(live)

    async def start(self, is_ours: Callable[[int], bool]) -> None:
        self.ai.warm_up()
        self.renderer.warm_up()
        for live in await self.host.resume(is_ours):
            self.presenters.publish(live)

    async def close(self) -> None:
        await self.router.close(_LAST_ANSWERS_SECONDS)
        await self.host.close()
        self.presenters.close()
        await self.tasks.close(_LAST_EDITS_SECONDS)
        await self.voices.close()
        self.ai.close()
        self.renderer.close()
