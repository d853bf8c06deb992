"""Puts live messages together from their parts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord

from cogs.delivery.avatars import Avatars
from cogs.delivery.chat import Chat
from cogs.delivery.live_message import Address, Content, LiveMessage
from cogs.delivery.live_picture import LivePicture
from cogs.delivery.mentions import Mentions
from cogs.delivery.panel import Panel
from cogs.delivery.panel_address import PanelAddress
from cogs.delivery.public_address import PublicAddress
from cogs.delivery.rate_limiter import RateLimiter
from cogs.delivery.redraw_timer import RedrawTimer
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
    """Makes panels, table messages and mentions, and hands each part only what it needs."""

    client: discord.Client
    clock: Clock
    tasks: Tasks
    load: Load
    pace: float
    ai: AiRunner
    renderer: Renderer
    avatars: Avatars
    uploads: Uploads
    chat: Chat
    rate_limiter: RateLimiter

    def panel(
        self,
        live: LiveTable,
        user_id: int,
        say: Catalogue,
        preferences: Preferences,
        on_lost: Callable[[], None],
    ) -> Panel:
        address = PanelAddress(self.uploads, self.chat, self.clock, self.tasks, on_lost)
        new_message = partial(self._live_message, live.stamp)
        return Panel(live, user_id, say, preferences, self.ai, self.uploads, address, new_message)

    def table_message(self, live: LiveTable, audience: Audience) -> TableMessage:
        table = live.table
        address = PublicAddress(
            live,
            table.guild_id,
            table.channel_id,
            table.message_id,
            self.client,
            self.rate_limiter,
            self.uploads,
            self.chat,
            self.clock,
            self.tasks,
            audience.warn_of_block,
            audience.move_panels_below,
        )
        new_message = partial(self._live_message, live.stamp)
        return TableMessage(live, audience, address, self.uploads, self.avatars, new_message)

    def mentions(self, channel_id: int) -> Mentions:
        channel = self.client.get_partial_messageable(channel_id)
        return Mentions(channel, self.chat, self.rate_limiter, self.clock, self.tasks)

    def _live_message(self, stamp: str, content: Content, address: Address) -> LiveMessage:
        clock, tasks = self.clock, self.tasks
        picture = LivePicture(
            self.renderer, self.avatars, self.uploads, self.load, clock, tasks, stamp
        )
        timer = RedrawTimer(clock, self.load, self.pace)
        return LiveMessage(content, address, picture, timer, clock, tasks)
