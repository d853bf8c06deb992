"""Every tournament in this process: opening, finding and resuming them."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from dataclasses import replace

from landlord.basics.actor import Closing
from landlord.basics.clock import Clock
from landlord.basics.people import ERASED, Asker
from landlord.basics.places import Place
from landlord.basics.refusals import NotSaved, Stale
from landlord.host.host import Host
from landlord.host.live import Listener, LiveTable
from landlord.host.state.game import new_id
from landlord.host.state.settings import TableSettings
from landlord.host.state.tournament import Entrant, Occasion, Tournament
from landlord.rules import Refusal, new_seed
from landlord.tournament import steps
from landlord.tournament.live import LiveTournament
from landlord.tournament.storage import SavedTournament, TournamentChange, TournamentStorage

log = logging.getLogger(__name__)


class Tournaments(Listener):
    """A channel has one tournament at a time, and its event. Each stays awake until it ends."""

    def __init__(self, host: Host, storage: TournamentStorage, clock: Clock) -> None:
        self.by_id: dict[int, LiveTournament] = {}
        self._host = host
        self._storage = storage
        self._clock = clock
        self._listeners: list[Callable[[LiveTournament], None]] = []
        self._opening = asyncio.Lock()
        host.listen(self)

    def listen(self, listener: Callable[[LiveTournament], None]) -> None:
        """It hears of each change once that is stored, and must return at once."""
        self._listeners.append(listener)

    async def resume(self, is_ours: Callable[[int], bool]) -> None:
        """After the host has resumed its tables."""
        for saved in await self._storage.open_ones():
            if is_ours(saved.tournament.place.guild_id):
                # A new revision shuts out any earlier process that still holds it.
                with contextlib.suppress(NotSaved, Stale):
                    saved = await self._storage.save(saved, saved.tournament)
                self._host.grace.expect_back(saved.tournament.people)
                self._wake(saved)
        for live in list(self._host.tables.values()):
            if live.table.mode.directed and self.running(live.table.id) is None:
                with contextlib.suppress(Refusal):
                    await live.end(Closing.EMPTY)

    async def open(
        self, asker: Asker, settings: TableSettings, rounds: int
    ) -> tuple[LiveTournament, bool]:
        """Takes entries, or joins the channel's tournament. Says whether it is new."""
        async with self._opening:
            if (live := self._to_join(asker)) is None:
                first = self._new(asker.place, settings, rounds)
                entered = replace(first, organiser=asker.id, entrants=(Entrant(asker.person),))
                return await self._store_new(entered), True
        await live.join(asker.person)
        return live, False

    async def open_event(
        self, place: Place, occasion: Occasion, settings: TableSettings, rounds: int
    ) -> LiveTournament:
        """It opens beside any tournament that the channel has, so that nobody can block it."""
        async with self._opening:
            event = replace(self._new(place, settings, rounds), occasion=occasion)
            return await self._store_new(event)

    async def move_event(self, live: LiveTournament, place: Place, occasion: Occasion) -> None:
        """Its entries go on as a new tournament, since each keeps to the channel of its message."""
        async with live.moving(replace(occasion, moved_to=place.channel_id)) as ending:
            old = ending.after
            new = self._new(place, old.settings, old.rounds)
            new = replace(new, occasion=occasion, entrants=old.entrants)
            opening = TournamentChange(SavedTournament(new, new_seed()), new)
            await self._storage.hand_over(ending, opening)
            self._wake(opening.saved)

    def events_on(self, guild_id: int) -> list[LiveTournament]:
        """Those that have not ended."""
        here = (live for live in self.by_id.values() if live.place.guild_id == guild_id)
        return [live for live in here if live.tournament.occasion and not live.closed]

    def in_channel(self, channel_id: int) -> LiveTournament | None:
        return self._find(lambda each: each.place.channel_id == channel_id and not each.closed)

    def entered_by(self, user_id: int) -> LiveTournament | None:
        return self._find(lambda each: each.has(user_id) and not each.closed)

    async def has_entered(self, user_id: int) -> bool:
        """Whichever process runs the tournament."""
        return await self._storage.has_entered(user_id)

    async def runs_all_naming(self, user_id: int) -> bool:
        return all(each.id in self.by_id for each in await self._storage.naming(user_id))

    def running(self, table_id: int) -> LiveTournament | None:
        """The tournament that this table is, or was, a part of."""
        return self._find(lambda each: table_id in each.table_ids)

    def table_changed(self, live: LiveTable) -> None:
        if live.table.mode.directed and (tournament := self.running(live.table.id)):
            tournament.notice(live)

    def ai_has_started(self) -> None:
        self._host.ai_has_started()
        for live in list(self.by_id.values()):
            live.ai_has_started()

    async def close(self) -> None:
        await asyncio.gather(*(live.halt() for live in self.by_id.values()))

    def _to_join(self, asker: Asker) -> LiveTournament | None:
        """The channel's tournament that they are in, or else its event, or else its only one."""
        channel_id = asker.place.channel_id
        for live in (self.entered_by(asker.id), *self.events_on(asker.place.guild_id)):
            if live and live.place.channel_id == channel_id:
                return live
        return self.in_channel(channel_id)

    def _new(self, place: Place, settings: TableSettings, rounds: int) -> Tournament:
        id_ = new_id(self._clock.now())
        return Tournament(id_, place, ERASED, steps.with_clock(settings), rounds, ())

    async def _store_new(self, tournament: Tournament) -> LiveTournament:
        unsaved = SavedTournament(tournament, new_seed())
        return self._wake(await self._storage.save(unsaved, tournament))

    def _find(self, is_wanted: Callable[[Tournament], bool]) -> LiveTournament | None:
        return next((live for live in self.by_id.values() if is_wanted(live.tournament)), None)

    def _wake(self, saved: SavedTournament) -> LiveTournament:
        live = LiveTournament(saved, self._host, self._storage, self._clock, self._changed)
        self.by_id[saved.tournament.id] = live
        return live

    def _changed(self, live: LiveTournament) -> None:
        if live.retired:
            self.by_id.pop(live.tournament.id, None)
        for listener in self._listeners:
            try:
                listener(live)
            except Exception:
                log.exception("A listener failed on a change in tournament %x", live.id)
