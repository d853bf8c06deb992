"""Opens, starts and calls off each server's weekly tournament.

Each step is decided afresh from what is stored, so a restart at any point only repeats it.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol
from zoneinfo import ZoneInfo

from landlord.basics.actor import Closing
from landlord.basics.clock import Clock
from landlord.basics.errands import RETRY_SECONDS, Errands
from landlord.basics.places import Place
from landlord.basics.tasks import Tasks
from landlord.events import entries
from landlord.events.entries import SHORTEST_ENTRY_SECONDS, occasion_of
from landlord.events.plan import ENTRY_SECONDS, LATEST_START_SECONDS, Event, Night, Plan
from landlord.host.state.settings import TableSettings
from landlord.host.state.tournament import FEWEST_PEOPLE
from landlord.tournament.live import LiveTournament
from landlord.tournament.tournaments import Tournaments


class EventStorage(Protocol):
    """A night is marked as past in the transaction that starts or ends its tournament."""

    async def of(self, guild_id: int) -> Event: ...

    async def change(self, guild_id: int, change: Callable[[Event], Event]) -> Event: ...


class Venues(Protocol):
    """What the schedule must know of a server."""

    def is_reachable(self, guild_id: int) -> bool:
        """Whether this process serves it, and people there can reach the bot just now."""

    async def zone(self, guild_id: int) -> ZoneInfo: ...

    async def place(self, guild_id: int, plan: Plan) -> Place | None:
        """None while it has no channel to be held in."""

    async def settings(self, guild_id: int, plan: Plan) -> TableSettings: ...


class Schedule:
    """Keeps each server's tournaments in line with its event."""

    def __init__(
        self,
        tournaments: Tournaments,
        storage: EventStorage,
        venues: Venues,
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        self._tournaments = tournaments
        self._storage = storage
        self._venues = venues
        self._clock = clock
        self._errands = Errands(clock, tasks, self._look)
        self._listeners: list[Callable[[int], None]] = []
        self._joinable_since: dict[int, float] = {}
        """By server, while its event takes entries."""
        self._opened_at: dict[int, float] = {}
        self._stages: dict[int, tuple[bool, Closing | None]] = {}
        tournaments.listen(self._tournament_changed)

    def listen(self, listener: Callable[[int], None]) -> None:
        """It is given a server whose event may have moved on, and must return at once."""
        self._listeners.append(listener)

    def look(self, guild_id: int) -> None:
        """Call it when a server can be reached again, or its time zone or channels have changed."""
        self._errands.do(guild_id)

    def close(self) -> None:
        self._errands.close()

    async def of(self, guild_id: int) -> Event:
        event, zone = await self._storage.of(guild_id), await self._venues.zone(guild_id)
        if event.plan is None or event.zone.key == zone.key:
            return event
        since = self._changes_count_from(guild_id)
        return await self._storage.change(guild_id, lambda event: event.in_zone(zone, since))

    async def plan(self, guild_id: int, change: Callable[[Plan | None], Plan | None]) -> Event:
        zone, since = await self._venues.zone(guild_id), self._changes_count_from(guild_id)
        event = await self._storage.change(
            guild_id, lambda event: event.in_zone(zone, since).planned(change(event.plan), since)
        )
        self.look(guild_id)
        return event

    def _changes_count_from(self, guild_id: int) -> float:
        """While entries are open, a start that is moved to just now is meant for tonight."""
        now = self._clock.now()
        if self._waiting(guild_id):
            return now - LATEST_START_SECONDS + SHORTEST_ENTRY_SECONDS
        return now

    def _waiting(self, guild_id: int) -> LiveTournament | None:
        here = self._tournaments.events_on(guild_id)
        return next((live for live in here if live.tournament.awaits_its_time), None)

    def _tournament_changed(self, live: LiveTournament) -> None:
        stage = live.tournament.has_started, live.closed
        if live.retired:
            self._stages.pop(live.id, None)
        elif live.tournament.occasion and self._stages.get(live.id) != stage:
            self._stages[live.id] = stage
            self.look(live.place.guild_id)

    async def _look(self, guild_id: int) -> float | None:
        """Returns when to look again."""
        if not self._venues.is_reachable(guild_id):
            self._joinable_since.pop(guild_id, None)
            return self._clock.now() + RETRY_SECONDS
        try:
            return await self._take_steps(guild_id)
        finally:
            for listener in self._listeners:
                listener(guild_id)

    async def _take_steps(self, guild_id: int) -> float | None:
        waiting = self._waiting(guild_id)
        event = await self._skip_what_was_missed(guild_id, waiting)
        plan, night, now = event.plan, event.next_night, self._clock.now()
        for live in self._tournaments.events_on(guild_id):
            if live.tournament.has_started:
                await _tell_of_next(live, night)
        if waiting and (why := entries.why_called_off(occasion_of(waiting.tournament), event, now)):
            await waiting.call_off(*why)
            return now
        if plan is None or night is None:
            return None
        if waiting:
            return await self._take_entries(waiting, event, plan, night)
        if now < night.at - ENTRY_SECONDS:
            return night.at - ENTRY_SECONDS
        place = await self._venues.place(guild_id, plan)
        # A channel that has gone unnoticed ends each tournament as soon as it opens.
        since_opened = self._clock.monotonic() - self._opened_at.get(guild_id, -math.inf)
        if place is None or since_opened < RETRY_SECONDS:
            return now + RETRY_SECONDS
        occasion = entries.occasion_for(event, plan, night, entries.first_start(night, now))
        settings = await self._venues.settings(guild_id, plan)
        self._opened_at[guild_id], self._joinable_since[guild_id] = self._clock.monotonic(), now
        await self._tournaments.open_event(place, occasion, settings, plan.rounds)
        return occasion.starts_at

    async def _skip_what_was_missed(self, guild_id: int, waiting: LiveTournament | None) -> Event:
        event, now = await self.of(guild_id), self._clock.now()
        # A start that was put off so that people could join is not late.
        put_off_until = occasion_of(waiting.tournament).starts_at if waiting else 0.0
        is_on_time = now < put_off_until + SHORTEST_ENTRY_SECONDS
        too_late = now - LATEST_START_SECONDS
        if is_on_time or event.skipping_until(too_late) == event:
            return event
        return await self._storage.change(guild_id, lambda event: event.skipping_until(too_late))

    async def _take_entries(
        self, live: LiveTournament, event: Event, plan: Plan, night: Night
    ) -> float:
        guild_id, now = live.place.guild_id, self._clock.now()
        joinable_since = self._joinable_since.setdefault(guild_id, now)
        starts_at = entries.start_for(live.tournament, night, joinable_since, now)
        occasion = entries.occasion_for(event, plan, night, starts_at)
        if (place := await self._venues.place(guild_id, plan)) and place != live.place:
            self._joinable_since[guild_id] = now
            await self._tournaments.move_event(live, place, occasion)
            return now
        await live.rearrange(occasion, await self._venues.settings(guild_id, plan), plan.rounds)
        if now < starts_at:
            return starts_at
        if len(live.tournament.people) >= FEWEST_PEOPLE:
            await live.start(None)
        else:
            await live.end(Closing.EXPIRED)
        return now


async def _tell_of_next(live: LiveTournament, night: Night | None) -> None:
    occasion = replace(occasion_of(live.tournament), next_at=night.at if night else None)
    await live.rearrange(occasion, live.tournament.settings, live.tournament.rounds)
