"""The parts that the features work with, and their starting and stopping."""

from collections.abc import Callable
from pathlib import Path

import discord

from cogs.clock import WallClock
from cogs.delivery.allowance import Allowance
from cogs.delivery.avatars import Avatars
from cogs.delivery.global_gate import GlobalGate
from cogs.delivery.painter import Painter
from cogs.delivery.screen import Backstage
from cogs.delivery.stage import Stage
from cogs.delivery.uploads import Uploads
from cogs.players import Players
from cogs.router import Router
from cogs.tasks import Tasks
from cogs.voice import Voices
from data.store import Store
from landlord.ai import Brain
from landlord.host.host import Host
from landlord.host.load import Load
from landlord.host.ports import Surroundings
from landlord.host.thinker import Thinker

_LAST_ANSWERS_SECONDS = 1.0
_LAST_EDITS_SECONDS = 1.5


class Services:
    def __init__(
        self,
        client: discord.AutoShardedClient,
        store: Store,
        brain: Brain,
        *,
        pace: float,
        max_tables: int,
        share_of_shards: float,
        fetch_avatars: bool,
        recordings: Path | None,
    ) -> None:
        self.client = client
        self.store = store
        self.clock = WallClock()
        self.load = Load(self.clock.monotonic)
        self.thinker = Thinker(brain, self.load)
        self.painter = Painter(self.load)
        self.tasks = Tasks()
        self.avatars = Avatars(self.tasks, enabled=fetch_avatars)
        self.voices = Voices(recordings, on_lost=self._sound_lost)
        self.players = Players(store)
        around = Surroundings(self.clock, store.tables, self.thinker, self.load, pace)
        allowance = Allowance(self.clock.monotonic, share_of_shards)
        self.uploads = Uploads(self.clock.monotonic)
        backstage = Backstage(
            around,
            self.painter,
            self.avatars,
            self.tasks,
            allowance,
            GlobalGate(client),
            self.uploads,
        )
        self.stage = Stage(backstage, client, self.voices)
        self.host = Host(around, self.stage.publish, max_tables)
        self.router = Router(around, self.players, self.uploads)

    def _sound_lost(self, table_id: int) -> None:
        if live := self.host.tables.get(table_id):
            self.stage.publish(live)

    async def start(self, is_ours: Callable[[int], bool]) -> None:
        self.thinker.warm_up()
        self.painter.warm_up()
        for live in await self.host.resume(is_ours):
            self.stage.publish(live)

    async def close(self) -> None:
        await self.router.close(_LAST_ANSWERS_SECONDS)
        await self.host.close()
        self.stage.close()
        await self.tasks.close(_LAST_EDITS_SECONDS)
        await self.voices.close()
        self.thinker.close()
        self.painter.close()
