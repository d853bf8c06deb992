"""Beginning the daily deal."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol
from weakref import WeakValueDictionary

from landlord.basics.clock import Clock
from landlord.basics.days import Calendar
from landlord.basics.people import Asker
from landlord.basics.places import Place
from landlord.host.ai_runner import AiRunner
from landlord.host.modes.daily import DailyDeal, played_by_expert
from landlord.host.state.game import Move
from landlord.players.at_table import AtTable
from landlord.players.games import Games
from landlord.rules import new_seed


class DailyStorage(Protocol):
    """Keeps each server's deal of the day."""

    async def calendar(self, guild_id: int) -> Calendar: ...

    async def deal(self, guild_id: int, day: str) -> DailyDeal | None: ...

    async def offer(self, guild_id: int, deal: DailyDeal, experts: Sequence[Move]) -> DailyDeal:
        """The first deal offered for a day is the one that everyone gets."""


@dataclass(eq=False)
class Dailies:
    """A server's deal is made, and played by Expert, when someone first asks for it."""

    _games: Games
    _storage: DailyStorage
    _ai: AiRunner
    _clock: Clock
    _dealing: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def begin(self, asker: Asker, on_wait: Callable[[], None] = lambda: None) -> AtTable:
        """Or takes it up again. Raises `DailyPlayed` once the person has had their try."""
        today = await self.todays(asker.place, on_wait)
        return await self._games.open_private(today.daily, asker, today.deal)

    async def todays(self, place: Place, on_wait: Callable[[], None] = lambda: None) -> DailyDeal:
        """`on_wait` hears that it is yet to be made, which takes a while."""
        day = (await self._storage.calendar(place.guild_id)).day_at(self._clock.now())
        async with self._dealing.setdefault(place.guild_id, asyncio.Lock()):
            if deal := await self._storage.deal(place.guild_id, day):
                return deal
            on_wait()
            made = await self._ai.rehearse(partial(played_by_expert, self._ai, day, new_seed()))
            return await self._storage.offer(place.guild_id, *made)
