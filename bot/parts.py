"""Builds the game's parts, hands each cog those that it needs, and starts and stops them."""

from collections.abc import Callable

import discord
from discord.ext import commands

from bot.settings import Settings
from cogs.club.admin import AdminCog
from cogs.club.daily import DailyCog
from cogs.club.history import HistoryCog
from cogs.club.leaderboard import LeaderboardCog
from cogs.club.removals import RemovalsCog
from cogs.club.review import ReviewCog
from cogs.club.rules import RulesCog
from cogs.club.sharing import Sharing
from cogs.club.stats import StatsCog
from cogs.kit.delivery.avatars import Avatars
from cogs.kit.delivery.chat import Chat
from cogs.kit.delivery.rate_limiter import RateLimiter
from cogs.kit.delivery.uploads import Uploads
from cogs.kit.router import Router
from cogs.play.panels import Panels
from cogs.play.typed import TypedPlaysCog
from cogs.puzzle.choosing import PuzzlesCog
from cogs.puzzle.moves import PuzzleMovesCog
from cogs.puzzle.screen import PuzzlePanels
from cogs.settings.commands import SettingsCog
from cogs.settings.privacy import PrivacyCog
from cogs.table.factory import MessageFactory
from cogs.table.gateway import GatewayCog
from cogs.table.leaving import LeavingCog
from cogs.table.lessons import LessonsCog
from cogs.table.opening import TablesCog
from cogs.table.presenters import Presenters
from cogs.table.turns import TurnsCog
from cogs.table.voice import Voices
from cogs.tournament.entering import TournamentsCog
from cogs.tournament.results import TournamentResultsCog
from data.store import Store
from data.store.preference_cache import PreferenceCache
from landlord.ai import Brain
from landlord.basics.clock import Clock
from landlord.basics.load import Load
from landlord.basics.tasks import Tasks
from landlord.host.abandoned import AbandonedGames
from landlord.host.ai_runner import AiRunner
from landlord.host.host import Host
from landlord.host.reviews import Reviews
from landlord.puzzles.runner import CoachRunner
from landlord.tournament.erasing import Eraser
from landlord.tournament.tournaments import Tournaments
from render.workers.renderer import Renderer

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
        self._client = client
        self.store = store
        self.clock = clock
        self.tasks = Tasks()
        self._starting = Tasks()
        self.load = Load(clock.monotonic)
        self.ai = AiRunner(brain, self.load)
        self.renderer = Renderer(self.load)
        self.avatars = Avatars(clock, self.tasks, enabled=settings.api_url is None)
        self.voices = Voices(settings.sounds, on_lost=self._sound_lost)
        self.preferences = PreferenceCache(store.settings)
        self.chat = Chat()
        self.uploads = Uploads(clock.monotonic)
        share_of_shards = len(settings.shard_ids or ()) / (settings.shard_count or 1) or 1.0
        factory = MessageFactory(
            client,
            clock,
            self.tasks,
            self.load,
            settings.pace,
            self.renderer,
            self.avatars,
            self.uploads,
            self.chat,
            RateLimiter(clock, share_of_shards),
        )
        self.presenters = Presenters(factory, self.voices, self.tasks)
        self.host = Host(
            clock,
            store.tables,
            self.ai,
            self.load,
            pace=settings.pace,
            max_tables=settings.max_tables,
        )
        self.tournaments = Tournaments(self.host, store.tournaments, clock)
        self.host.listen(self.presenters)
        self.tournaments.listen(self.presenters.publish_tournament)
        self.coach = CoachRunner(self.host.is_strained)
        self.puzzle_panels = PuzzlePanels(store.puzzles, factory, self.coach)
        self.router = Router(clock, self.preferences, self.uploads, self.chat)

    def cogs(self) -> list[commands.Cog]:
        router, store, host, preferences = self.router, self.store, self.host, self.preferences
        tournaments = self.tournaments
        puzzles = self.puzzle_panels
        panels = Panels(host, tournaments, self.presenters, self.avatars, puzzles)
        sharing = Sharing(store.shares)
        eraser = Eraser(host, tournaments, store.privacy, self.clock)
        abandoned = AbandonedGames(host, store.tables, self.ai, self.clock)
        return [
            TablesCog(
                router, store, host, tournaments, panels, preferences, self.presenters, self.voices
            ),
            LeavingCog(router, store, host, tournaments, panels, puzzles),
            TournamentsCog(router, store, tournaments, panels, self.presenters),
            TournamentResultsCog(router, store, self.renderer),
            TurnsCog(router, panels, preferences, self.ai),
            TypedPlaysCog(router, panels, puzzles, preferences),
            SettingsCog(router, store, host, panels, preferences, self.presenters),
            AdminCog(router, store, host, tournaments),
            RulesCog(router, store, host, tournaments, panels, self.renderer, self.uploads),
            PrivacyCog(router, store, host, tournaments, eraser, preferences, self.avatars),
            LeaderboardCog(router, store, self.renderer),
            StatsCog(router, store, self.renderer),
            HistoryCog(router, store, self.renderer),
            ReviewCog(router, store, host, panels, Reviews(self.ai), self.renderer, self.uploads),
            DailyCog(router, store, host, panels, self.ai, self.renderer, sharing),
            LessonsCog(router, store.lessons, host, panels, preferences),
            PuzzlesCog(router, store.puzzles, puzzles, sharing),
            PuzzleMovesCog(router, puzzles, self.coach),
            GatewayCog(router, host, tournaments, self.presenters, self.voices),
            RemovalsCog(self._client, store, abandoned, self.clock, self.tasks),
        ]

    async def start(self, is_ours: Callable[[int], bool]) -> None:
        self.ai.warm_up()
        self.host.grace.awaits_ai = True
        self._starting.start(self._wait_for_ai())
        self.renderer.warm_up()
        await self.host.resume(is_ours)
        await self.tournaments.resume(is_ours)

    async def close(self) -> None:
        await self._starting.close(0)
        await self.router.close(_LAST_ANSWERS_SECONDS)
        await self.tournaments.close()
        await self.host.close()
        self.presenters.close()
        await self.tasks.close(_LAST_EDITS_SECONDS)
        await self.voices.close()
        self.ai.close()
        self.coach.close()
        self.renderer.close()

    async def _wait_for_ai(self) -> None:
        await self.ai.warmed()
        self.tournaments.ai_has_started()

    def _sound_lost(self, table_id: int) -> None:
        if live := self.host.tables.get(table_id):
            self.presenters.table_changed(live)
