"""Keeps each channel's public tables so that everyone who wants to play is playing."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress
from weakref import WeakValueDictionary

from cachetools import LRUCache

from landlord.basics.actor import RETRY_SECONDS, Closing
from landlord.basics.clock import Clock, Timer
from landlord.basics.people import Asker, Person
from landlord.basics.refusals import Refusal, Stale
from landlord.basics.tasks import Tasks
from landlord.host.host import Host
from landlord.host.live import Listener, LiveTable
from landlord.host.refusals import NotWaiting, TableClosed
from landlord.host.regrouping import opened, regrouped
from landlord.host.state import room, rotation
from landlord.host.state.game import Game
from landlord.host.state.room import Regrouping, Room
from landlord.host.state.settings import TableSettings
from landlord.host.state.table import channel_slot
from landlord.host.storage import Storage

_MERGES_KEPT = 1024

_Plan = Callable[[Room], list[Game]]
"""Gives the tables that change, with the one that people come to last."""


class Rooms(Listener):
    """Seats newcomers, and moves people between tables. Each move is stored as one change."""

    def __init__(self, host: Host, storage: Storage, clock: Clock) -> None:
        self._host = host
        self._storage = storage
        self._clock = clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._tasks = Tasks()
        self._last_seen: dict[LiveTable, object] = {}
        self._due: dict[int, Timer] = {}
        """The channels that are to be put in order."""
        self.merged = LRUCache[int, bool](_MERGES_KEPT)
        """The ids of the tables whose people have lately gone to another."""
        host.listen(self)

    def table_changed(self, live: LiveTable) -> None:
        if not live.mode.public:
            return
        table, game = live.table, live.game
        seating_ = table.people, table.staying, table.invited, table.settings.locked
        seen = seating_, game.is_in_play, table.ready, table.merging
        if live.retired or seen != self._last_seen.get(live):
            self._last_seen[live] = seen
            self._settle_in(0, table.place.channel_id)
        if live.retired:
            del self._last_seen[live]
        if live.closed is Closing.MERGED:
            self.merged[live.id] = True

    def table_of(self, user_id: int, channel_id: int) -> LiveTable | None:
        return next((t for t in self._host.in_channel(channel_id) if t.table.has(user_id)), None)

    def lock(self, channel_id: int) -> asyncio.Lock:
        """While it is held, nobody in the channel changes tables."""
        return self._locks.setdefault(channel_id, asyncio.Lock())

    async def join(
        self,
        asker: Asker,
        settings: TableSettings,
        friends: Sequence[Person] = (),
        wanted_id: int | None = None,
    ) -> tuple[LiveTable, bool]:
        """Gives the person's table, and whether it was opened for them with these settings.

        `wanted_id` decides between tables at which they would play equally soon.
        """
        channel_id = asker.place.channel_id
        async with self.lock(channel_id):
            if not self._host.in_channel(channel_id):
                await self._host.find(channel_slot(channel_id))
            if friends:
                live, is_new = await self._join_with(asker, settings, friends)
            else:
                live, is_new = await self._join(asker, settings, wanted_id)
            await self._settle(channel_id)
            return self.table_of(asker.id, channel_id) or live, is_new

    async def play_now(self, live: LiveTable, person: Person) -> None:
        """Deals someone who is waiting in at a further table, with the AI."""

        def plan(games: Room) -> list[Game]:
            if not self._is_open(live):
                raise TableClosed("it closed while they waited their turn")
            table = live.table
            sits_out = not live.game.is_in_play and not rotation.plays_next(table, person.id)
            is_waiting = table.has(person.id) and (sits_out or table.seat_of(person.id) is None)
            if not is_waiting or table.is_mid_match_for(person.id):
                raise NotWaiting("they have a seat")
            return regrouped(games, room.playing_now(games, person), self._clock.now())

        async with self.lock(live.place.channel_id):
            await self._carry_out(live.place.channel_id, plan)
            await self._settle(live.place.channel_id)

    async def fill(self, live: LiveTable) -> None:
        """Before a deal is asked for: those who wait elsewhere take the seats of the AI."""
        if live.mode.public and room.free_seats(live.table):
            async with self.lock(live.place.channel_id):
                plan = self._planning(
                    lambda games: room.fill(games, live.game) if self._is_open(live) else None
                )
                await self._carry_out(live.place.channel_id, plan)

    async def agree_to_merge(self, live: LiveTable, user_id: int, stamp: str) -> None:
        async with self.lock(live.place.channel_id):
            if room.merge_target(self._games(live.place.channel_id), live.game) is None:
                raise Stale("no table has room for them any more")
            await live.agree_to_merge(user_id, stamp)
            await self._settle(live.place.channel_id)

    async def end_as_manager(self, channel_id: int, user_id: int) -> int:
        """Ends all of the channel's tables, and says how many there were."""
        async with self.lock(channel_id):
            tables = self._host.in_channel(channel_id)
            for live in sorted(tables, key=lambda live: live.table.is_first):
                with suppress(TableClosed):
                    await live.end_as_manager(user_id)
            return len(tables)

    async def close(self) -> None:
        await self._tasks.close(0)
        for timer in self._due.values():
            timer.cancel()

    async def _join(
        self, asker: Asker, settings: TableSettings, wanted_id: int | None
    ) -> tuple[LiveTable, bool]:
        channel_id = asker.place.channel_id
        tables, own = self._host.in_channel(channel_id), self.table_of(asker.id, channel_id)
        inviting = next((live for live in tables if live.table.invites(asker.id)), None)
        if own and inviting and not _is_bound(own.game, asker.id):
            moving = Regrouping((asker.person,), inviting.id)
            await self._carry_out(channel_id, self._planning(lambda _: moving))
            return inviting, False
        # A hand that was left can be taken up again.
        left = (t for t in tables if t.game.is_in_play and t.table.seat_of(asker.id) is not None)
        best = room.table_for(self._games(channel_id), asker.id, wanted_id)
        if live := own or next(left, None) or (best and self._host.tables[best.table.id]):
            await live.join(asker.person)
            return live, False
        return await self._open(asker, settings, ()), True

    async def _join_with(
        self, asker: Asker, settings: TableSettings, friends: Sequence[Person]
    ) -> tuple[LiveTable, bool]:
        """At the person's own table or a friend's if it has the seats, and else at a new one."""
        channel_id = asker.place.channel_id
        own, party = self.table_of(asker.id, channel_id), {asker.id, *(each.id for each in friends)}
        if own and _is_bound(own.game, asker.id):
            await own.invite(asker.id, friends)
            return own, False
        for live in [own] if own else self._host.in_channel(channel_id):
            if room.suits(live.table, asker.id, party):
                await live.join(asker.person)
                await live.invite(asker.id, friends)
                return live, False
        return await self._open(asker, settings, friends), True

    async def _open(
        self, asker: Asker, settings: TableSettings, friends: Sequence[Person]
    ) -> LiveTable:
        def plan(games: Room) -> list[Game]:
            return opened(games, asker, settings, friends, self._clock.now())

        live = await self._carry_out(asker.place.channel_id, plan)
        assert live is not None
        return live

    def _settle_in(self, seconds: float, channel_id: int) -> None:
        async def settle() -> None:
            async with self.lock(channel_id):
                await self._settle(channel_id)

        def begin() -> None:
            del self._due[channel_id]
            self._tasks.start(settle())

        if earlier := self._due.get(channel_id):
            earlier.cancel()
        self._due[channel_id] = self._clock.call_later(seconds, begin)

    async def _settle(self, channel_id: int) -> None:
        """Only with the channel's lock. Whatever cannot be done now is tried again."""
        try:
            while await self._carry_out(channel_id, self._planning(room.next_regrouping)):
                pass
        except Refusal:
            self._settle_in(RETRY_SECONDS, channel_id)
        tables = self._host.in_channel(channel_id)
        try:
            if tables and not any(live.table.is_first for live in tables):
                await tables[0].become_first()
        except Refusal:
            self._settle_in(RETRY_SECONDS, channel_id)
        games = self._games(channel_id)
        are_waiting = room.has_people_to_spare(games)
        for live in self._host.in_channel(channel_id):
            live.others_are_waiting = are_waiting
            live.look_around(room.neighbours(games, live.game))

    def _is_open(self, live: LiveTable) -> bool:
        return live in self._host.in_channel(live.place.channel_id)

    def _games(self, channel_id: int) -> Room:
        return [live.game for live in self._host.in_channel(channel_id)]

    def _planning(self, choose: Callable[[Room], Regrouping | None]) -> _Plan:
        def plan(games: Room) -> list[Game]:
            found = choose(games)
            return regrouped(games, found, self._clock.now()) if found else []

        return plan

    async def _carry_out(self, channel_id: int, plan: _Plan) -> LiveTable | None:
        """Gives the table that people came to. Play goes on at those that are not concerned."""
        concerned: set[LiveTable] = set()
        while True:
            async with AsyncExitStack() as held:
                for live in sorted(concerned, key=lambda live: live.id):
                    with suppress(TableClosed, Stale):  # It is then in no plan.
                        await held.enter_async_context(live.held())
                changed = plan(self._games(channel_id))
                tables = [self._host.tables.get(game.table.id) for game in changed]
                if concerned.issuperset(filter(None, tables)):
                    return await self._store(tables, changed) if changed else None
                concerned.update(filter(None, tables))

    async def _store(self, tables: list[LiveTable | None], changed: list[Game]) -> LiveTable:
        *sources, target = tables
        changes = [(t.saved if t else None, game) for t, game in zip(tables, changed, strict=True)]
        with self._host.room_for(0 if target else 1):
            *left, arrived = await self._storage.save_together(changes, self._clock.now())
        # Listeners hear of the arrival first, so that they know where the others have gone.
        if target:
            target.go_on_from(arrived)
        else:
            target = self._host.run_new(arrived)
            if not target.table.is_first:  # Its opener's request is answered with its message.
                self._host.table_changed(target)
        for source, saved in zip(sources, left, strict=True):
            assert source is not None
            source.go_on_from(saved)
        return target


def _is_bound(game: Game, user_id: int) -> bool:
    """Whether the person would give up a hand or a match by going to another table."""
    has_cards = game.is_in_play and game.table.seat_of(user_id) is not None
    return has_cards or game.table.is_mid_match_for(user_id)
