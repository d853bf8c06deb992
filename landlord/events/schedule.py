"""Opens, starts and calls off each server's weekly tournament.

Each step is decided afresh from what is stored, so a restart at any point only repeats it.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol
from zoneinfo import ZoneInfo

from landlord.basics.actor import Closing
from landlord.basics.clock import Clock
from landlord.basics.errands import RETRY_SECONDS, Errands
from landlord.basics.places import Place
from landlord.basics.tasks import Tasks
from landlord.events.plan import ENTRY_SECONDS, LATEST_START_SECONDS, Event, Night, Plan
from landlord.host.state.settings import TableSettings
from landlord.host.state.tournament import FEWEST_PEOPLE, Occasion
from landlord.tournament.live import LiveTournament
from landlord.tournament.tournaments import Tournaments

SHORTEST_ENTRY_SECONDS = 10 * 60.0
"""An event is not called off until people have been able to join for this long."""
# Those who have joined stay in if a manager puts the start off by no more than this.
_LONGEST_DELAY_SECONDS = 2 * 3600.0


class EventStorage(Protocol):
    """A night is marked as past in the transaction that starts or ends its tournament."""

    async def of(self, guild_id: int) -> Event: ...

    async def change(self, guild_id: int, change: Callable[[Event], Event]) -> Event: ...


class Venues(Protocol):
    """What the schedule must know of a server."""

    def is_reachable(self, guild_id: int) -> bool:
        """Whether this process serves it, and people there can reach the bot just now."""

    async def zone(self, guild_id: int) -> ZoneInfo: ...

    async def place(self, guild_id: int, plan: Plan) -> Place: ...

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
        self._stages: dict[int, tuple[bool, Closing | None]] = {}
        tournaments.listen(self._tournament_changed)

    def listen(self, listener: Callable[[int], None]) -> None:
        """It is given a server whose event may have moved on, and must return at once."""
        self._listeners.append(listener)

    def look(self, guild_id: int) -> None:
        """Call it when a server can be reached again, or its time zone has changed."""
        self._errands.do(guild_id)

    def close(self) -> None:
        self._errands.close()

    async def of(self, guild_id: int) -> Event:
        event, zone = await self._storage.of(guild_id), await self._venues.zone(guild_id)
        if event.plan is None or event.zone.key == zone.key:
            return event
        return await self._storage.change(guild_id, lambda e: e.in_zone(zone, self._clock.now()))

    async def plan(self, guild_id: int, change: Callable[[Plan | None], Plan | None]) -> Event:
        zone, now = await self._venues.zone(guild_id), self._clock.now()
        event = await self._storage.change(
            guild_id, lambda event: event.in_zone(zone, now).planned(change(event.plan), now)
        )
        self.look(guild_id)
        return event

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
        here = self._tournaments.events_on(guild_id)
        waiting = next((live for live in here if live.tournament.awaits_its_time), None)
        event = await self._skip_what_was_missed(guild_id, waiting)
        plan, night, now = event.plan, event.next_night, self._clock.now()
        for live in here:
            if live.tournament.has_started:
                await _tell_of_next(live, night)
        if waiting and (reason := _why_called_off(_occasion_of(waiting), event, now)):
            await waiting.end(reason)
            return now
        if plan is None or night is None:
            return None
        if waiting:
            return await self._take_entries(waiting, event, plan, night)
        if now < night.at - ENTRY_SECONDS:
            return night.at - ENTRY_SECONDS
        place = await self._venues.place(guild_id, plan)
        settings = await self._venues.settings(guild_id, plan)
        self._joinable_since[guild_id] = now
        starts_at = night.at if now < night.at else now + SHORTEST_ENTRY_SECONDS
        occasion = _occasion(event, plan, night, starts_at)
        await self._tournaments.open_event(place, occasion, settings, plan.rounds)
        return starts_at

    async def _skip_what_was_missed(self, guild_id: int, waiting: LiveTournament | None) -> Event:
        event, now = await self.of(guild_id), self._clock.now()
        # A start that was put off so that people could join is not late.
        put_off_until = _occasion_of(waiting).starts_at if waiting else 0.0
        is_on_time = now < put_off_until + SHORTEST_ENTRY_SECONDS
        too_late = now - LATEST_START_SECONDS
        if is_on_time or event.skipping_until(too_late) == event:
            return event
        return await self._storage.change(guild_id, lambda event: event.skipping_until(too_late))

    async def _take_entries(
        self, live: LiveTournament, event: Event, plan: Plan, night: Night
    ) -> float:
        guild_id, before, now = live.place.guild_id, _occasion_of(live), self._clock.now()
        starts_at = before.starts_at if before.due_at == night.at else night.at
        closes_at = self._joinable_since.setdefault(guild_id, now) + SHORTEST_ENTRY_SECONDS
        has_enough = len(live.tournament.people) >= FEWEST_PEOPLE
        if starts_at <= now < min(closes_at, night.at + LATEST_START_SECONDS) and not has_enough:
            starts_at = closes_at
        settings = await self._venues.settings(guild_id, plan)
        await live.rearrange(_occasion(event, plan, night, starts_at), settings, plan.rounds)
        if now < starts_at:
            return starts_at
        if len(live.tournament.people) >= FEWEST_PEOPLE:
            await live.start(None)
        else:
            await live.end(Closing.EXPIRED)
        del self._joinable_since[guild_id]
        return now


def _occasion(event: Event, plan: Plan, night: Night, starts_at: float) -> Occasion:
    following = event.night_after(night.at)
    return Occasion(plan.name, night.day, night.at, starts_at, following and following.at)


def _occasion_of(live: LiveTournament) -> Occasion:
    assert live.tournament.occasion is not None
    return live.tournament.occasion


def _why_called_off(occasion: Occasion, event: Event, now: float) -> Closing | None:
    if event.skipped_at is not None and event.skipped_at >= occasion.due_at:
        return Closing.EXPIRED
    night = event.next_night
    is_still_on = night is not None and night.at - now <= ENTRY_SECONDS + _LONGEST_DELAY_SECONDS
    return None if is_still_on else Closing.ADMIN


async def _tell_of_next(live: LiveTournament, night: Night | None) -> None:
    occasion = replace(_occasion_of(live), next_at=night.at if night else None)
    await live.rearrange(occasion, live.tournament.settings, live.tournament.rounds)
