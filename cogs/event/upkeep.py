"""Keeps the schedule running, and Discord in line with each server's event."""

from dataclasses import dataclass, field
from functools import partial

import discord
from discord.ext import commands

from cogs.event.crowning import Crowning
from cogs.event.listing import Listing
from cogs.event.notices import Notices
from cogs.event.page import why_no_role
from cogs.event.requests import NotThrough
from cogs.event.venues import DiscordVenues
from cogs.kit.delivery.shared import Delivery
from data.store import Store
from landlord.basics.errands import RETRY_SECONDS, Errands
from landlord.events.plan import Plan
from landlord.events.schedule import Schedule
from landlord.tournament.live import LiveTournament
from landlord.tournament.tournaments import Tournaments


@dataclass(eq=False)
class EventUpkeepCog(commands.Cog):
    """It runs apart from the schedule, so that Discord can never hold up a start."""

    delivery: Delivery
    store: Store
    tournaments: Tournaments
    schedule: Schedule
    venues: DiscordVenues
    notices: Notices
    listing: Listing
    crowning: Crowning
    _servers: set[int] = field(default_factory=set)
    """Those that have, or have had, an event."""
    _just_crowned: dict[int, int] = field(default_factory=dict)
    """By server, the tournament whose champion has yet to be given the role."""

    async def cog_load(self) -> None:
        self._errands = Errands(self.delivery.clock, self.delivery.tasks, self._keep_up)
        self._servers.update(await self.store.events.servers())
        self.schedule.listen(self._event_changed)
        self.tournaments.listen(self._tournament_changed)
        self.store.zones.listen(self._look)
        self.store.champions.listen(
            lambda given: self.delivery.tasks.start(self.crowning.take_from_erased(given))
        )

    async def cog_unload(self) -> None:
        self.schedule.close()
        self._errands.close()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild in self.delivery.client.guilds:
            self._look(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._look(guild.id)

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        """The bot may have been given what it lacked."""
        self._look(after.guild.id)

    @commands.Cog.listener()
    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        """With no privileged intent, Discord sends only the bot's own."""
        self._look(after.guild.id)

    def _look(self, guild_id: int) -> None:
        if guild_id in self._servers:
            self.schedule.look(guild_id)

    def _event_changed(self, guild_id: int) -> None:
        self._servers.add(guild_id)
        self._errands.do(guild_id)

    def _tournament_changed(self, live: LiveTournament) -> None:
        if live.retired and live.tournament.occasion and live.tournament.champions:
            self._just_crowned[live.place.guild_id] = live.id
            self._errands.do(live.place.guild_id)

    async def _keep_up(self, guild_id: int) -> float | None:
        """Each part is tried even if another does not get through."""
        if (guild := self.delivery.client.get_guild(guild_id)) is None or guild.unavailable:
            return None
        event, retry_at = await self.schedule.of(guild_id), None
        open_ones = [live.tournament for live in self.tournaments.events_on(guild_id)]
        under_way = [each.occasion.due_at for each in open_ones if each.occasion]
        parts = [partial(self.notices.tell_if_skipped, guild, event)]
        if event.plan:
            waiting = (each for each in open_ones if each.awaits_its_time)
            parts += [partial(self.notices.call_players, guild, event.plan, t) for t in waiting]
            parts.append(partial(self._explain_missing_role, guild, event.plan))
        parts.append(partial(self.crowning.keep_up, guild, event.plan))
        parts.append(partial(self.listing.keep_up, guild, event, under_way))
        for part in parts:
            try:
                await part()
            except NotThrough:
                retry_at = self.delivery.clock.now() + RETRY_SECONDS
        return retry_at

    async def _explain_missing_role(self, guild: discord.Guild, plan: Plan) -> None:
        """Under the final standings, since no manager may look at the event for weeks."""
        tournament_id = self._just_crowned.get(guild.id)
        if tournament_id and plan.champion_role_id:
            say = await self.venues.say(guild.id)
            if why := why_no_role(say, guild, plan.champion_role_id):
                await self.notices.post(guild, plan, f"⚠️ {why}", about=f"role {tournament_id}")
        if tournament_id:
            self._just_crowned.pop(guild.id, None)
