"""Every table in this process: opening, finding and resuming them."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Protocol
from weakref import WeakValueDictionary

from landlord.basics.clock import Clock
from landlord.basics.load import Load
from landlord.basics.refusals import NotSaved, Stale
from landlord.host.ai_runner import AiRunner
from landlord.host.grace import Grace
from landlord.host.live import LiveTable
from landlord.host.refusals import TableClosed, TooManyTables
from landlord.host.state import game as steps
from landlord.host.state.game import Game, new_id
from landlord.host.state.mode import Mode
from landlord.host.state.settings import TableSettings
from landlord.host.state.table import Closing, Person, Seat, Table, channel_slot, private_slot
from landlord.host.storage import SavedGame, Storage

log = logging.getLogger(__name__)

# With fewer than this, whatever is slowing the process is not its tables.
_FEW_TABLES = 20


class GivenDeal(Protocol):
    """The cards for a mode whose deals are not shuffled."""

    def first_hand(self, table: Table, now: float) -> Game: ...

    def replaces(self, table: Table) -> bool:
        """Whether a game that the person still has open in this mode gives way to this one."""


class Host:
    """Opens tables, and wakes stored ones when they are asked for."""

    def __init__(
        self,
        clock: Clock,
        storage: Storage,
        ai: AiRunner,
        load: Load,
        publish: Callable[[LiveTable], None],
        *,
        pace: float,
        max_tables: int,
    ) -> None:
        """`publish` hears of each change once it is stored, and must return at once."""
        self._clock = clock
        self._storage = storage
        self._ai = ai
        self._load = load
        self._pace = pace
        self._publish = publish
        self._max_tables = max_tables
        self._opening = 0
        self._is_ours: Callable[[int], bool] = lambda guild_id: True
        self._slot_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.tables: dict[int, LiveTable] = {}
        self.grace = Grace(clock)

    async def resume(self, is_ours: Callable[[int], bool]) -> list[LiveTable]:
        """Wakes the stored tables of the servers that `is_ours` accepts."""
        self._is_ours = is_ours
        stored = await self._storage.unattended()
        # A private hand that was left may have been in any process, so any process finishes it.
        ours = [s for s in stored if is_ours(s.game.table.guild_id) or s.game.table.mode.private]
        return [self._wake(saved) for saved in await asyncio.gather(*map(self._claim, ours))]

    def ai_has_started(self) -> None:
        self.grace.ai_has_started()
        for live in list(self.tables.values()):
            live.ai_has_started()

    async def get(self, table_id: int) -> LiveTable | None:
        """A private table sleeps in the store until it is asked for."""
        if live := self.tables.get(table_id):
            return live
        saved = await self._storage.load(table_id)
        if saved is None:
            return None
        table = saved.game.table
        follows_its_player = table.mode.private and table.people
        return self._wake(saved) if follows_its_player or self._is_ours(table.guild_id) else None

    def is_strained(self) -> bool:
        """Whether there are tables, and they are being kept waiting."""
        return len(self.tables) >= _FEW_TABLES and self._load.strained

    def in_channel(self, channel_id: int) -> LiveTable | None:
        here = (t for t in self.tables.values() if t.table.channel_id == channel_id)
        return next((t for t in here if t.table.slot == channel_slot(channel_id)), None)

    def tables_of(self, user_id: int) -> list[LiveTable]:
        return [live for live in self.tables.values() if live.table.has(user_id)]

    async def catch_up(self, user_id: int) -> None:
        """Reloads the person's private tables, which another process may have moved or closed."""
        for live in self.tables_of(user_id):
            if not live.table.mode.private:
                continue
            with contextlib.suppress(NotSaved):
                saved = await self._storage.load(live.table.id)
                if saved is None and not live.saving:
                    live.retire()
                elif saved and not live.retired:
                    self._wake(saved)

    async def private_table(self, mode: Mode, user_id: int, guild_id: int) -> LiveTable | None:
        # The store is asked every time, since another process may have played it on.
        return await self._find(private_slot(mode, user_id, guild_id))

    async def open_public(
        self, mode: Mode, person: Person, guild_id: int, channel_id: int, settings: TableSettings
    ) -> tuple[LiveTable, bool]:
        """Opens a lobby, or joins the channel's table. Says whether the table is new."""
        async with self._lock(channel_slot(channel_id)):
            if live := self.in_channel(channel_id) or await self._find(channel_slot(channel_id)):
                await live.join(person)
                return live, False
            table = self._new_table(mode, person, guild_id, settings)
            return await self._open(Game(replace(table, channel_id=channel_id))), True

    async def open_private(
        self,
        mode: Mode,
        person: Person,
        guild_id: int,
        own_settings: TableSettings,
        given: GivenDeal | None = None,
    ) -> LiveTable:
        """Resumes the person's game in this mode, or starts one."""
        settings = mode.settings_from(own_settings)
        async with self._lock(private_slot(mode, person.id, guild_id)):
            live = await self.private_table(mode, person.id, guild_id)
            if live and not (given and given.replaces(live.table)):
                # A full disk must not stop anyone from looking at their cards.
                with contextlib.suppress(NotSaved):
                    await live.configure(None, lambda _: settings)
                with contextlib.suppress(Stale):  # Its hand is still in play.
                    await live.next_hand(person, None, guild_id)
                return live
            if live:
                with contextlib.suppress(TableClosed):
                    await (live.leave(person.id) if mode.keeps_score else live.end(Closing.EMPTY))
            table, now = self._new_table(mode, person, guild_id, settings), self._clock.now()
            game = given.first_hand(table, now) if given else steps.deal(Game(table), now)
            return await self._open(game)

    @contextlib.contextmanager
    def room_for(self, tables: int) -> Iterator[None]:
        """Holds room for this many more tables while they are opened, or refuses them all."""
        open_ = len(self.tables) + self._opening
        if open_ + tables > self._max_tables or (open_ >= _FEW_TABLES and self._load.overloaded):
            raise TooManyTables("the bot is full")
        self._opening += tables
        try:
            yield
        finally:
            self._opening -= tables

    async def open_given(self, game: Game) -> LiveTable:
        """However full the bot is: the caller has asked for room already."""
        return self._wake(await self._storage.save(None, game, self._clock.now()), resumed=False)

    async def close(self) -> None:
        tables, self.tables = list(self.tables.values()), {}
        await asyncio.gather(*(live.halt() for live in tables))

    async def _find(self, slot: str) -> LiveTable | None:
        saved = await self._storage.find(slot)
        return self._wake(saved) if saved else None

    async def _claim(self, saved: SavedGame) -> SavedGame:
        """A new revision shuts out any earlier process that still holds the table."""
        with contextlib.suppress(NotSaved, Stale):
            return await self._storage.save(saved, saved.game, self._clock.now())
        return saved

    def _lock(self, slot: str) -> asyncio.Lock:
        return self._slot_locks.setdefault(slot, asyncio.Lock())

    def _new_table(
        self, mode: Mode, person: Person, guild_id: int, settings: TableSettings
    ) -> Table:
        table_id = new_id(self._clock.now())
        return Table(table_id, mode, guild_id, 0, person.id, settings, (Seat(person),))

    async def _open(self, game: Game) -> LiveTable:
        with self.room_for(1):
            return await self.open_given(game)

    def _wake(self, saved: SavedGame, *, resumed: bool = True) -> LiveTable:
        table = saved.game.table
        if live := self.tables.get(table.id):
            # A save of our own may be one step ahead of or behind what was read.
            if live.revision >= saved.revision or live.saving:
                return live
            live.retire()
        if resumed and table.mode.in_tournament:
            self.grace.expect_back(table.people)
        live = LiveTable(
            saved,
            self._clock,
            self._storage,
            self._ai,
            self._load,
            self.grace,
            self._changed,
            pace=self._pace,
            resumed=resumed,
        )
        self.tables[table.id] = live
        return live

    def _changed(self, live: LiveTable) -> None:
        if live.retired and self.tables.get(live.table.id) is live:
            del self.tables[live.table.id]
        try:
            self._publish(live)
        except Exception:
            log.exception("Table %x could not be published", live.table.id)
