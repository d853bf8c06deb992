"""A running tournament. Its tables run themselves; it deals to them and scores them."""

from __future__ import annotations

import asyncio
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from operator import attrgetter

from landlord.basics.actor import Actor, Closing
from landlord.basics.clock import Clock
from landlord.basics.people import Person
from landlord.basics.places import Place
from landlord.host.host import Host
from landlord.host.live import LiveTable
from landlord.host.refusals import TournamentOver
from landlord.host.state.settings import TableSettings
from landlord.host.state.tournament import (
    DEALS_A_ROUND,
    EXPERTS_TABLE,
    Occasion,
    Tournament,
    TournamentSnapshot,
)
from landlord.tournament import steps, tables
from landlord.tournament.draw import draw
from landlord.tournament.scoring import SeatScore, score_deal
from landlord.tournament.storage import SavedTournament, TournamentChange, TournamentStorage

ENTRY_SECONDS = 2 * 3600.0
BETWEEN_DEALS_SECONDS = 20.0
# How long an ended tournament is kept for a channel that will not take its last message.
_ANNOUNCING_SECONDS = 3600.0
_STAGE = attrgetter("dealt", "scored", "closed")


class LiveTournament(Actor):
    """One tournament, with its timer. Each method either stores a change or raises `Refusal`."""

    def __init__(
        self,
        saved: SavedTournament,
        host: Host,
        storage: TournamentStorage,
        clock: Clock,
        on_change: Callable[[LiveTournament], None],
    ) -> None:
        super().__init__(saved.tournament.id, clock, host.load, on_change)
        self._saved = saved
        self._host = host
        self._storage = storage
        self._deadline: float | None = None
        self._date_of_deadline: float | None = None
        self._is_announced = False
        self._restart_countdown()
        self._tell_tables()
        self._look_again()

    @property
    def place(self) -> Place:
        return self.tournament.place

    @property
    def message_id(self) -> int | None:
        return self.tournament.message_id

    @property
    def tournament(self) -> Tournament:
        return self._saved.tournament

    @property
    def closed(self) -> Closing | None:
        return self.tournament.closed

    @property
    def tables(self) -> dict[int, LiveTable]:
        """By number."""
        awake = self._host.tables
        return {n: awake[id_] for n, id_ in enumerate(self.tournament.table_ids) if id_ in awake}

    def snapshot(self) -> TournamentSnapshot:
        tournament, awake = self.tournament, self.tables
        still_playing = tuple(
            tournament.people_at(number)
            for number in range(tournament.tables)
            if number != EXPERTS_TABLE and not self._has_finished(awake.get(number))
        )
        deadline = None if self.closed else self._date_of_deadline
        is_in_play = tournament.scored < tournament.dealt and not self.closed
        awaits_ai = is_in_play and self._host.grace.awaits_ai
        return TournamentSnapshot(tournament, still_playing, deadline, awaits_ai)

    def table_of(self, user_id: int) -> LiveTable | None:
        number = self.tournament.table_of(user_id)
        live = self._host.tables.get(self.tournament.table_ids[number]) if number else None
        return live if live and live.table.has(user_id) else None

    async def join(self, person: Person) -> None:
        async with self._changing():
            await self._save(steps.join(self.tournament, person))

    async def leave(self, user_id: int) -> None:
        async with self._changing():
            tournament, has_finished = self.tournament, self._has_finished(self.table_of(user_id))
            deals = tournament.dealt if has_finished else tournament.scored
            await self._save(steps.leave(tournament, user_id, deals))

    async def take_back(self, user_id: int) -> None:
        """Gives someone who was away their seat again."""
        live = self.table_of(user_id)
        if live and all(person.id != user_id for person in live.table.away):
            return
        # Under the lock, or a deal that is being made could seat them as still away.
        async with self._changing():
            if live := self.table_of(user_id):
                await live.take_back(user_id)

    @asynccontextmanager
    async def forgetting(self, user_id: int) -> AsyncIterator[TournamentChange]:
        """Holds it still while the caller stores the change. If that raises, none is made."""
        async with self._changing(even_if_closed=True):
            change = TournamentChange(self._saved, steps.forget(self.tournament, user_id))
            yield change
            self._go_on_from(change.saved)

    async def start(self, user_id: int | None) -> None:
        """Takes room for all its tables now. `user_id` is None for a manager of the server."""
        async with self._changing():
            steps.require_start(self.tournament, user_id)
            first = await self._next_deal()
            with self._host.room_for(first.tables):
                await self._save(first)
                if first.occasion:
                    self._host.grace.hold_clocks(first.table_ids)
                await self._move_on()

    async def rearrange(self, occasion: Occasion, settings: TableSettings, rounds: int) -> None:
        """Follows a change to its event. Once it has started, the game stays as it is."""
        async with self._changing():
            tournament = replace(self.tournament, occasion=occasion)
            if not tournament.has_started:
                tournament = replace(tournament, settings=steps.with_clock(settings), rounds=rounds)
            await self._save(tournament)

    async def call_off(self, reason: Closing, occasion: Occasion) -> None:
        """Ends an event's entries. `occasion` says what becomes of it."""
        async with self._changing():
            await self._save(replace(self.tournament, closed=reason, occasion=occasion))

    @asynccontextmanager
    async def moving(self, occasion: Occasion) -> AsyncIterator[TournamentChange]:
        """As `call_off`, but the caller stores the change. If that raises, none is made."""
        async with self._changing():
            ended = replace(self.tournament, closed=Closing.ADMIN, occasion=occasion)
            yield (change := TournamentChange(self._saved, ended))
            self._go_on_from(change.saved)

    async def end(self, reason: Closing) -> None:
        async with self._changing(even_if_closed=reason is Closing.UNREACHABLE):
            await self._save(replace(self.tournament, closed=self.closed or reason))
            self._is_announced |= reason is Closing.UNREACHABLE  # There is nowhere to announce it.

    async def end_as_manager(self, user_id: int) -> None:
        async with self._changing():
            await self._save(steps.end_as_manager(self.tournament, user_id))

    async def remember_message(self, message_id: int) -> None:
        async with self._changing(even_if_closed=True):
            await self._save(replace(self.tournament, message_id=message_id))

    def note_announced(self) -> None:
        """Until the channel has been shown the end, the tournament outlives a restart."""
        self._is_announced = True
        self._look_again()

    def notice(self, live: LiveTable) -> None:
        """Hears of each change at one of its tables."""
        if live.retired and not live.closed:
            self.retire()
        elif (live.game.is_finished or live.closed) and not self._lock.locked():
            self._look_again()  # Whoever holds the lock looks at the tables last of all.

    def ai_has_started(self) -> None:
        self._publish()

    @asynccontextmanager
    async def _changing(self, *, even_if_closed: bool = False) -> AsyncIterator[None]:
        async with self._lock:
            if self.retired or (self.closed and not even_if_closed):
                raise TournamentOver("it has ended")
            try:
                yield
            finally:
                await self._move_on()

    async def _save(self, after: Tournament, scores: Sequence[SeatScore] = ()) -> None:
        if after != self.tournament:
            self._go_on_from(await self._stored(self._storage.save(self._saved, after, scores)))

    def _go_on_from(self, saved: SavedTournament) -> None:
        before, after, self._saved = self.tournament, saved.tournament, saved
        has_new_entry = len(after.entrants) > len(before.entrants) and not after.has_started
        if _STAGE(after) != _STAGE(before) or has_new_entry:
            self._restart_countdown()
        self._tell_tables()

    def _has_finished(self, live: LiveTable | None) -> bool:
        return (
            live is not None and live.table.deals == self.tournament.dealt and live.game.is_finished
        )

    def _restart_countdown(self) -> None:
        tournament, clock = self.tournament, self._clock
        if tournament.closed:
            seconds = _ANNOUNCING_SECONDS
        elif tournament.scored < tournament.dealt or tournament.awaits_its_time:
            self._deadline = self._date_of_deadline = None
            return
        else:
            seconds = BETWEEN_DEALS_SECONDS if tournament.has_started else ENTRY_SECONDS
        self._deadline, self._date_of_deadline = clock.monotonic() + seconds, clock.now() + seconds

    def _look_again(self) -> None:
        self._must_look = True
        self._plan()

    def _next_due(self) -> float | None:
        return self._clock.monotonic() if self._must_look else self._deadline

    async def _do_what_is_due(self) -> None:
        async with self._lock:
            await self._take_steps()

    async def _move_on(self) -> None:
        """Only under the lock. What cannot be done now is tried again, so it raises nothing."""
        self._plan(retry=not await self._attempt(self._take_steps()))

    async def _take_steps(self) -> None:
        self._must_look = False
        try:
            while not self.retired and await self._step():
                pass
        finally:
            self._publish()

    async def _step(self) -> bool:
        """Says whether the tournament changed, and its tables must follow."""
        await self._direct_tables()
        tournament, playing = self.tournament, list(self.tables.values())
        is_due = self._deadline is not None and self._has_come(self._deadline)
        if tournament.closed:
            if is_due or self._is_announced or tournament.closed is Closing.UNREACHABLE:
                await self._storage.discard(tournament.id)
                self.retire()
        elif not tournament.has_started:
            await self._save(replace(tournament, closed=Closing.EXPIRED if is_due else None))
        elif tournament.scored < tournament.dealt:
            if tournament.ended_by is not None:
                await _all(live.play_out(tournament.ended_by) for live in playing)
            if len(playing) == tournament.tables and all(map(self._has_finished, playing)):
                await self._save(*score_deal(tournament, [live.game for live in playing]))
        elif is_due or _all_ready(playing):
            await self._save(await self._next_deal())
        return self.tournament is not tournament

    async def _next_deal(self) -> Tournament:
        tournament, drawn = self.tournament, None
        if tournament.dealt % DEALS_A_ROUND == 0:
            people = [person.id for person in tournament.people]
            drawn = await asyncio.to_thread(draw, people, tournament.seatings, random.Random())
        seats = [seat for live in self.tables.values() for seat in live.table.seats]
        return steps.next_deal(tournament, seats, drawn)

    async def _direct_tables(self) -> None:
        tournament, awake = self.tournament, self.tables
        catch_up = partial(
            tables.caught_up,
            tournament=tournament,
            secret=self._saved.secret,
            now=self._clock.now(),
        )
        is_in_play = tournament.scored < tournament.dealt and not tournament.closed
        missing = [n for n in range(tournament.tables) if is_in_play and n not in awake]
        await _all(
            [
                *(live.direct(catch_up) for live in awake.values()),
                *(
                    self._host.open_given(catch_up(tables.empty_table(tournament, n)))
                    for n in missing
                ),
            ]
        )
        self._publish()  # Panels follow their players before the tables that they left close.
        close = partial(tables.closed_if_spare, tournament=tournament)
        await _all(live.direct(close) for live in self.tables.values())

    def _tell_tables(self) -> None:
        snapshot = self.snapshot()
        for live in self.tables.values():
            live.follow(snapshot)

    def _publish(self) -> None:
        if not self.retired:
            self._tell_tables()
            self._announce()


def _all_ready(playing: Sequence[LiveTable]) -> bool:
    """Those who are away are not waited for."""
    votes = [person.id in live.table.ready for live in playing for person in live.table.staying]
    return bool(votes) and all(votes)


async def _all(work: Iterable[Awaitable[object]]) -> None:
    """Together, so that they share one wait for the disk. All end before a failure is raised."""
    for outcome in await asyncio.gather(*work, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome
