"""Puts live messages together from their parts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord

from cogs.delivery.avatars import Avatars
from cogs.delivery.live_message import Address, Content, LiveMessage
from cogs.delivery.live_picture import LivePicture
from cogs.delivery.panel import Panel
from cogs.delivery.panel_address import PanelAddress
from cogs.delivery.pings import Ping
from cogs.delivery.rate_limiter import RateLimiter
from cogs.delivery.redraw_timer import RedrawTimer
from cogs.delivery.table_address import TableAddress
from cogs.delivery.table_message import Audience, TableMessage
from cogs.delivery.uploads import Uploads
from data.locales import Catalogue
from data.store.settings import Preferences
from landlord.host.ai_runner import AiRunner
from landlord.host.clock import Clock
from landlord.host.live import LiveTable
from landlord.host.load import Load
from landlord.host.tasks import Tasks
from render.workers.renderer import Renderer


@dataclass(frozen=True)
class MessageFactory:
    """Makes panels, table messages and pings, and hands each part only what it needs."""

    client: discord.Client
    clock: Clock
    tasks: Tasks
    load: Load
    pace: float
    ai: AiRunner
    renderer: Renderer
    avatars: Avatars
    uploads: Uploads
    rate_limiter: RateLimiter

    def panel(
        self,
        live: LiveTable,
        user_id: int,
        say: Catalogue,
        preferences: Preferences,
        on_lost: Callable[[], None],
    ) -> Panel:
        address = PanelAddress(self.uploads, self.clock, self.tasks, on_lost)
        new_message = partial(self._live_message, live.stamp)
        return Panel(live, user_id, say, preferences, self.ai, address, new_message)

    def table_message(self, live: LiveTable, audience: Audience) -> TableMessage:
        limiter, warn = self.rate_limiter, audience.warn_of_block
        address = TableAddress(
            live, self.client, limiter, self.uploads, self.clock, self.tasks, warn
        )
        return TableMessage(live, audience, address, partial(self._live_message, live.stamp))

    def ping(self, channel_id: int, panel: Panel, on_sent: Callable[[int], None]) -> Ping:
        channel, text = self.client.get_partial_messageable(channel_id), panel.say("ping")
        return Ping(
            channel, panel.user_id, text, on_sent, self.rate_limiter, self.tasks, self.clock
        )

    def _live_message(self, stamp: str, content: Content, address: Address) -> LiveMessage:
        clock, tasks = self.clock, self.tasks
        picture = LivePicture(self.renderer, self.avatars, self.uploads, clock, tasks, stamp)
        timer = RedrawTimer(clock, self.load, self.pace)
        return LiveMessage(content, address, picture, timer, clock, tasks)
