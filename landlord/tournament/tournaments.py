"""Every tournament in this process: opening, finding and resuming them."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from dataclasses import replace

from landlord.basics.actor import Closing
from landlord.basics.clock import Clock
from landlord.basics.people import Asker
from landlord.basics.refusals import NotSaved, Stale
from landlord.host.host import Host
from landlord.host.live import Listener, LiveTable
from landlord.host.state.game import new_id
from landlord.host.state.settings import Length, Speed, TableSettings
from landlord.host.state.tournament import Entrant, Tournament
from landlord.rules import Refusal, new_seed
from landlord.tournament.live import LiveTournament
from landlord.tournament.storage import SavedTournament, TournamentStorage

log = logging.getLogger(__name__)


class Tournaments(Listener):
    """A channel has one tournament at a time, which stays awake until it ends."""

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
        # Everyone waits for the slowest table, so each must have a clock.
        speed = Speed.SLOW if settings.speed is Speed.NO_CLOCK else settings.speed
        settings = replace(settings, speed=speed, hands=Length.OPEN)
        async with self._opening:
            if (live := self.in_channel(asker.place.channel_id)) is None:
                id_, entrants = new_id(self._clock.now()), (Entrant(asker.person),)
                tournament = Tournament(id_, asker.place, asker.id, settings, rounds, entrants)
                unsaved = SavedTournament(tournament, new_seed())
                return self._wake(await self._storage.save(unsaved, tournament)), True
        await live.join(asker.person)
        return live, False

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
