"""Puts live messages together from their parts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord

from cogs.kit.delivery.avatars import Avatars
from cogs.kit.delivery.chat import Chat
from cogs.kit.delivery.live_message import Address, Content, LiveMessage
from cogs.kit.delivery.live_picture import LivePicture
from cogs.kit.delivery.mentions import Mentions
from cogs.kit.delivery.panel_address import PanelAddress
from cogs.kit.delivery.public_address import PublicAddress, Subject
from cogs.kit.delivery.rate_limiter import RateLimiter
from cogs.kit.delivery.redraw_timer import RedrawTimer
from cogs.kit.delivery.uploads import Uploads
from cogs.puzzle.page import PuzzlePanel
from cogs.table.page import Panel
from cogs.table.public import Audience, TableMessage
from cogs.tournament.page import EntryPanel
from cogs.tournament.public import TournamentMessage
from data.locales import Catalogue
from data.store.settings import Preferences
from landlord.basics.clock import Clock
from landlord.basics.load import Load
from landlord.basics.tasks import Tasks
from landlord.host.live import LiveTable
from landlord.host.state.table import Table
from landlord.host.state.tournament import Tournament
from landlord.puzzles.attempt import Attempt
from landlord.tournament.live import LiveTournament
from render.workers.renderer import Renderer


@dataclass(frozen=True)
class MessageFactory:
    """Makes panels, public messages and mentions, and hands each part only what it needs."""

    client: discord.Client
    clock: Clock
    tasks: Tasks
    load: Load
    pace: float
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
        return Panel(live, user_id, say, preferences, self.uploads, address, new_message)

    def panel_after(
        self, earlier: Panel | EntryPanel, live: LiveTable, on_lost: Callable[[], None]
    ) -> Panel:
        """A panel for another table, in the same message."""
        earlier.address.on_lost = on_lost
        return Panel(
            live,
            earlier.user_id,
            earlier.say,
            earlier.preferences,
            self.uploads,
            earlier.address,
            lambda content, _: earlier.message.handed_to(content),
        )

    def entry_panel(
        self, live: LiveTournament, user_id: int, say: Catalogue, preferences: Preferences
    ) -> EntryPanel:
        address = PanelAddress(self.uploads, self.chat, self.clock, self.tasks, lambda: None)
        return EntryPanel(live, user_id, say, preferences, address, partial(self._live_message, ""))

    def puzzle_panel(self, guild_id: int, attempt: Attempt, say: Catalogue) -> PuzzlePanel:
        address = PanelAddress(self.uploads, self.chat, self.clock, self.tasks, lambda: None)
        new_message = partial(self._live_message, "")
        return PuzzlePanel(guild_id, attempt, say, self.uploads, address, new_message)

    def table_message(self, live: LiveTable, audience: Audience) -> TableMessage:
        address = self._public_address(live, live.table)
        address.on_blocked, address.on_posted = audience.warn_of_block, audience.move_panels_below
        new_message = partial(self._live_message, live.stamp)
        return TableMessage(live, audience, address, self.uploads, self.avatars, new_message)

    def tournament_message(self, live: LiveTournament) -> TournamentMessage:
        address = self._public_address(live, live.tournament)
        return TournamentMessage(live, address, self.avatars, partial(self._live_message, ""))

    def mentions(self, channel_id: int) -> Mentions:
        channel = self.client.get_partial_messageable(channel_id)
        return Mentions(channel, self.chat, self.rate_limiter, self.clock, self.tasks)

    def _public_address(self, subject: Subject, stored: Table | Tournament) -> PublicAddress:
        return PublicAddress(
            subject,
            stored.place.guild_id,
            stored.place.channel_id,
            stored.message_id,
            self.client,
            self.rate_limiter,
            self.uploads,
            self.chat,
            self.clock,
            self.tasks,
        )

    def _live_message(self, stamp: str, content: Content, address: Address) -> LiveMessage:
        clock, tasks = self.clock, self.tasks
        picture = LivePicture(
            self.renderer, self.avatars, self.uploads, self.load, clock, tasks, stamp
        )
        timer = RedrawTimer(clock, self.load, self.pace)
        return LiveMessage(content, address, picture, timer, clock, tasks)
