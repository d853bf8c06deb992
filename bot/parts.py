"""Builds the game's parts and its features, and starts and stops them."""

from collections.abc import Callable
from contextlib import ExitStack
from importlib import import_module

import discord
from discord.ext import commands

from bot.settings import Settings
from bot.web_port import open_port
from cogs.kit.delivery.avatars import Avatars
from cogs.kit.delivery.chat import Chat
from cogs.kit.delivery.rate_limiter import RateLimiter
from cogs.kit.delivery.shared import Delivery
from cogs.kit.delivery.uploads import Uploads
from cogs.kit.managers import admin_group
from cogs.kit.router import Router
from cogs.play.panels import Panels
from cogs.play.services import Services
from cogs.table.wiring import table_screen
from data.puzzles import collection
from data.store import Store
from data.store.preference_cache import PreferenceCache
from landlord.ai import Brain
from landlord.basics.clock import Clock
from landlord.basics.load import Load
from landlord.basics.tasks import Tasks
from landlord.host.ai_runner import AiRunner
from landlord.host.host import Host
from landlord.host.rooms import Rooms
from landlord.players.games import Games
from landlord.players.presence import Presence
from landlord.players.puzzles import Puzzles
from landlord.puzzles.runner import CoachRunner
from landlord.talk.table_talk import TableTalk
from landlord.tournament.tournaments import Tournaments
from render.workers.renderer import Renderer
from web.server import WebServer
from web.table.visits import Visits

# Each is a folder of `cogs` with a `wiring.py`, and comes after those that it builds on.
FEATURES = (
    "play",
    "settings",
    "table",
    "club",
    "tournament",
    "puzzle",
    "browser",
    "home",
    "event",
)

_LAST_ANSWERS_SECONDS = 1.0
_LAST_EDITS_SECONDS = 1.5


class Parts:
    """One of each part of a running bot. Nothing below `bot` is given the whole."""

    def __init__(
        self,
        client: discord.AutoShardedClient,
        settings: Settings,
        store: Store,
        brain: Brain,
        clock: Clock,
    ) -> None:
        self._settings = settings
        self.store = store
        self.clock = clock
        self.tasks = Tasks()
        self._starting = Tasks()
        self._ports = ExitStack()
        self.load = Load(clock.monotonic)
        self.ai = AiRunner(brain, self.load)
        self.renderer = Renderer(self.load)
        self.preferences = preferences = PreferenceCache(store.settings)

        self.host = Host(
            clock,
            store.tables,
            self.ai,
            self.load,
            pace=settings.pace,
            max_tables=settings.max_tables,
        )
        self.tournaments = Tournaments(self.host, store.tournaments, clock)
        self._coach = CoachRunner(self.host.is_strained)
        self.rooms = Rooms(self.host, store.tables, clock)
        self.games = games = Games(
            self.host,
            self.rooms,
            TableTalk(self.host, clock),
            self.tournaments,
            Puzzles(collection, store.puzzles, self._coach, clock),
            self.ai,
            clock,
            lambda user_id: preferences.remembered(user_id).solo,
        )
        self.presence = Presence(clock)
        self.web: WebServer | None = None
        if settings.web_url:
            visits = Visits(games, preferences, store, clock)
            self.web = WebServer(
                settings.web_url, visits, store.web_sessions, self.presence, clock, settings.sounds
            )

        share_of_shards = len(settings.shard_ids or ()) / (settings.shard_count or 1) or 1.0
        self.delivery = Delivery(
            client,
            clock,
            self.tasks,
            self.load,
            settings.pace,
            self.renderer,
            Avatars(clock, self.tasks, enabled=settings.api_url is None),
            Uploads(clock.monotonic),
            Chat(),
            RateLimiter(clock, share_of_shards),
            has_web=self.web is not None,
        )
        self.router = Router(self.delivery, preferences)
        self._panels = Panels(self.router, games, self.presence)
        self.admin = admin_group()
        services = Services(
            client,
            self.admin,
            self.router,
            self._panels,
            self.delivery,
            games,
            self.ai,
            store,
            preferences,
            settings.sounds,
            self.presence,
            settings.web_url,
        )
        self.cogs: list[commands.Cog] = [
            cog for name in FEATURES for cog in import_module(f"cogs.{name}.wiring").cogs(services)
        ]
        self.table_screen = table_screen(self._panels)

    async def start(self, is_ours: Callable[[int], bool]) -> None:
        # A port that is taken stops the start before any clock runs, but no page is served until
        # its game is back.
        port = self._ports.enter_context(open_port(self._settings)) if self.web else None
        self.ai.warm_up()
        self.host.grace.awaits_ai = True
        self._starting.start(self._wait_for_ai())
        self.renderer.warm_up()
        await self.host.resume(is_ours)
        await self.tournaments.resume(is_ours)
        if self.web and port:
            await self.web.start(port)

    async def close(self) -> None:
        await self._starting.close(0)
        if self.web:
            await self.web.close()
        self._ports.close()
        await self.router.close(_LAST_ANSWERS_SECONDS)
        await self.tournaments.close()
        await self.rooms.close()
        await self.host.close()
        await self._panels.close()
        await self.tasks.close(_LAST_EDITS_SECONDS)
        self.ai.close()
        self._coach.close()
        self.renderer.close()

    async def _wait_for_ai(self) -> None:
        await self.ai.warmed()
        self.tournaments.ai_has_started()
