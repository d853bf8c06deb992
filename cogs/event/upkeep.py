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
from landlord.events.entries import occasion_of
from landlord.events.plan import Plan
from landlord.events.schedule import Schedule
from landlord.host.state.tournament import Tournament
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
    _just_ended: dict[int, list[Tournament]] = field(default_factory=dict)
    """By server, the events' tournaments about whose end something may have to be said."""

    async def cog_load(self) -> None:
        self._errands = Errands(self.delivery.clock, self.delivery.tasks, self._keep_up)
        self._servers.update(await self.store.events.servers())
        self.schedule.listen(self._event_changed)
        self.tournaments.listen(self._tournament_changed)
        self.store.zones.listen(self._look)
        self.store.homes.listen(self._look)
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

    @commands.Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        self._look(after.guild.id)

    def _look(self, guild_id: int) -> None:
        if guild_id in self._servers:
            self.schedule.look(guild_id)

    def _event_changed(self, guild_id: int) -> None:
        self._servers.add(guild_id)
        self._errands.do(guild_id)

    def _tournament_changed(self, live: LiveTournament) -> None:
        # It retires once its last message has been shown, so anything more comes below that.
        if live.retired and live.closed and live.tournament.occasion:
            self._just_ended.setdefault(live.place.guild_id, []).append(live.tournament)
            self._errands.do(live.place.guild_id)

    async def _keep_up(self, guild_id: int) -> float | None:
        """Each part is tried even if another does not get through."""
        if (guild := self.delivery.client.get_guild(guild_id)) is None or guild.unavailable:
            self._just_ended.pop(guild_id, None)
            return None
        event, retry_at = await self.schedule.of(guild_id), None
        open_ones = [live.tournament for live in self.tournaments.events_on(guild_id)]
        waiting = next((each for each in open_ones if each.awaits_its_time), None)
        under_way = [occasion_of(each).due_at for each in open_ones]
        for part in (
            partial(self.notices.tell_if_skipped, guild, event),
            partial(self.notices.call_players, guild, event.plan, waiting),
            partial(self._explain_ends, guild, event.plan),
            partial(self.crowning.keep_up, guild, event.champion_role_id),
            partial(self.listing.keep_up, guild, event, under_way),
        ):
            try:
                await part()
            except NotThrough:
                retry_at = self.delivery.clock.now() + RETRY_SECONDS
        return retry_at

    async def _explain_ends(self, guild: discord.Guild, plan: Plan | None) -> None:
        just_ended = self._just_ended.get(guild.id, [])
        while just_ended:
            ended = just_ended[0]
            if ended.champions and plan:
                await self._explain_missing_role(guild, plan, ended)
            elif ended.people and not ended.has_started:
                await self.notices.tell_entrants(guild, plan, ended)
            del just_ended[0]

    async def _explain_missing_role(
        self, guild: discord.Guild, plan: Plan, won: Tournament
    ) -> None:
        """Under the final standings, since no manager may look at the event for weeks."""
        say = await self.venues.say(guild.id)
        if plan.champion_role_id and (why := why_no_role(say, guild, plan.champion_role_id)):
            await self.notices.post(guild, plan, f"⚠️ {why}", about=f"role {won.id}")
