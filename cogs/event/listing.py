"""Shows the next night as a Discord Scheduled Event.

Each week has its own, since Discord's weekly repeat knows no time zone.
"""

import json
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

import discord

from cogs.event.requests import is_granted
from cogs.event.venues import DiscordVenues
from cogs.kit.delivery.shared import Delivery
from data.store.events import EventStore
from landlord.events.plan import Event

# Discord must be told the end, and ends the listing then by itself.
_A_ROUND = timedelta(minutes=10)
# Discord refuses a start that is past by the time that it hears of it.
_SOONEST_SECONDS = 30.0
_OPEN = (discord.EventStatus.scheduled, discord.EventStatus.active)


class _Details(NamedTuple):
    name: str
    description: str
    location: str
    start_time: datetime
    end_time: datetime


@dataclass(eq=False)
class Listing:
    """Asks Discord only when something has changed, so one that a moderator deletes stays away."""

    delivery: Delivery
    venues: DiscordVenues
    store: EventStore

    async def keep_up(self, guild: discord.Guild, event: Event, under_way: list[float]) -> None:
        """`under_way` has the times of the nights whose tournaments are open."""
        allowed = guild.me.guild_permissions
        # Discord's docs ask for Create Events. Manage Events used to be enough.
        if not (allowed.create_events or allowed.manage_events):
            return
        now = self.delivery.clock.now()
        wanted = await self._details(guild, event, now)
        begun = [at for at in under_way if at <= now + _SOONEST_SECONDS]
        summary = json.dumps([wanted, begun, allowed.create_events], default=str)
        if summary != (await self.store.told(guild.id)).listing:
            await is_granted(self.delivery, partial(self._list, guild, wanted, begun))
            await self.store.note_told(guild.id, listing=summary)

    async def _details(self, guild: discord.Guild, event: Event, now: float) -> _Details | None:
        plan, night = event.plan, event.night_after(max(event.due_after, now + _SOONEST_SECONDS))
        if plan is None or night is None:
            return None
        if (channel := await self.venues.channel(guild.id, plan)) is None:
            return None
        say = await self.venues.say(guild.id)
        start = datetime.fromtimestamp(night.at, UTC)
        description = say("event-description", rounds=plan.rounds)
        end = start + plan.rounds * _A_ROUND
        return _Details(plan.name, description, channel.jump_url, start, end)

    async def _list(
        self, guild: discord.Guild, wanted: _Details | None, begun: list[float]
    ) -> None:
        """Goes by what Discord has, so that an answer that was lost leaves no second listing."""
        for listed in await guild.fetch_scheduled_events(with_counts=False):
            is_ours = listed.creator_id == guild.me.id and listed.status in _OPEN
            if not is_ours or listed.start_time.timestamp() in begun:
                continue
            await self.delivery.rate_limiter.wait()
            is_to_come = listed.start_time.timestamp() > self.delivery.clock.now()
            if wanted and is_to_come and listed.status is discord.EventStatus.scheduled:
                await listed.edit(**wanted._asdict())  # Those who are interested stay so.
                wanted = None
            else:
                await listed.delete()
        if wanted:
            await self.delivery.rate_limiter.wait()
            await guild.create_scheduled_event(
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                **wanted._asdict(),
            )
