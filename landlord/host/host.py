"""Every table in this process: opening, finding and resuming them."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from dataclasses import replace
from weakref import WeakValueDictionary

from landlord.host import game as steps
from landlord.host import seating
from landlord.host.daily import DailyDeal, daily_settings
from landlord.host.game import Game, HandLog, new_id
from landlord.host.live import LiveTable
from landlord.host.ports import SavedGame, Surroundings
from landlord.host.refusals import NotSaved, Stale, TableClosed, TooManyTables
from landlord.host.settings import TableSettings
from landlord.host.table import Closing, Person, Seat, Table, TableKind, channel_slot, private_slot
from landlord.rules import SEATS

log = logging.getLogger(__name__)

# With fewer than this, whatever is slowing the process is not its tables.
_FEW_TABLES = 20


class Host:
    def __init__(
        self, around: Surroundings, publish: Callable[[LiveTable], None], max_tables: int
    ) -> None:
        """`publish` hears of each change once it is stored, and must return at once."""
        self._around = around
        self._publish = publish
        self._max_tables = max_tables
        self._opening = 0
        self._is_ours: Callable[[int], bool] = lambda guild_id: True
        self._slot_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.tables: dict[int, LiveTable] = {}

    async def resume(self, is_ours: Callable[[int], bool]) -> list[LiveTable]:
        """Wakes the stored tables of the servers that `is_ours` accepts."""
        self._is_ours = is_ours
        stored = await self._around.storage.unattended()
        # A private hand that was left may have been in any process, so any process finishes it.
        ours = [s for s in stored if is_ours(s.game.table.guild_id) or not s.game.table.public]
        return [self._wake(saved) for saved in await asyncio.gather(*map(self._claim, ours))]

    async def get(self, table_id: int) -> LiveTable | None:
        """A private table sleeps in the store until it is asked for."""
        if live := self.tables.get(table_id):
            return live
        saved = await self._around.storage.load(table_id)
        if saved is None:
            return None
        table = saved.game.table
        follows_its_player = not table.public and table.people
        return self._wake(saved) if follows_its_player or self._is_ours(table.guild_id) else None

    def in_channel(self, channel_id: int) -> LiveTable | None:
        here = (t for t in self.tables.values() if t.table.channel_id == channel_id)
        return next((t for t in here if t.table.slot == channel_slot(channel_id)), None)

    def tables_of(self, user_id: int) -> list[LiveTable]:
        return [live for live in self.tables.values() if live.table.has(user_id)]

    async def catch_up(self, user_id: int) -> None:
        """Reloads the person's private tables, which another process may have moved or closed."""
        for live in self.tables_of(user_id):
            if live.table.public:
                continue
            with contextlib.suppress(NotSaved):
                saved = await self._around.storage.load(live.table.id)
                if saved is None and not live.saving:
                    live.retire()
                elif saved and not live.retired:
                    self._wake(saved)

    async def private_table(self, kind: TableKind, user_id: int, guild_id: int) -> LiveTable | None:
        # The store is asked every time, since another process may have played it on.
        return await self._find(private_slot(kind, user_id, guild_id))

    async def open_public(
        self, person: Person, guild_id: int, channel_id: int, settings: TableSettings
    ) -> tuple[LiveTable, bool]:
        """Opens a lobby, or joins the channel's table. Says whether the table is new."""
        async with self._lock(channel_slot(channel_id)):
            if live := self.in_channel(channel_id) or await self._find(channel_slot(channel_id)):
                await live.join(person)
                return live, False
            table = self._new_table(TableKind.PUBLIC, person, guild_id, settings)
            return await self._open(Game(replace(table, channel_id=channel_id))), True

    async def open_solo(self, person: Person, guild_id: int, settings: TableSettings) -> LiveTable:
        """Resumes the person's solo game, or deals one."""
        async with self._lock(private_slot(TableKind.SOLO, person.id, guild_id)):
            live = await self.private_table(TableKind.SOLO, person.id, guild_id)
            if live is None:
                table = self._new_table(TableKind.SOLO, person, guild_id, settings)
                return await self._open(steps.deal(Game(table), self._around.clock.now()))
            await live.configure(None, lambda _: settings)
            with contextlib.suppress(Stale):  # Its hand is still in play.
                await live.next_hand(person, None, guild_id)
            return live

    async def open_daily(
        self, person: Person, guild_id: int, settings: TableSettings, deal: DailyDeal
    ) -> LiveTable:
        """Resumes today's deal, or starts it. The store refuses a second try."""
        async with self._lock(private_slot(TableKind.DAILY, person.id, guild_id)):
            if live := await self.private_table(TableKind.DAILY, person.id, guild_id):
                if live.table.daily and live.table.daily.day >= deal.daily.day:
                    return live
                await live.leave(person.id)
            table = self._new_table(TableKind.DAILY, person, guild_id, daily_settings(settings))
            game = Game(replace(table, daily=deal.daily))
            return await self._open(steps.deal(game, self._around.clock.now(), deal.seed))

    async def open_practice(
        self, person: Person, guild_id: int, settings: TableSettings, past: HandLog, before: int
    ) -> LiveTable:
        """Replays a past hand up to its move number `before`, and seats the person there."""
        async with self._lock(private_slot(TableKind.PRACTICE, person.id, guild_id)):
            if live := await self.private_table(TableKind.PRACTICE, person.id, guild_id):
                with contextlib.suppress(TableClosed):
                    await live.end(Closing.EMPTY)
            table = self._new_table(TableKind.PRACTICE, person, guild_id, settings)
            seats = tuple(Seat(person if s == past.moves[before].seat else None) for s in SEATS)
            hand_log = replace(past.after_moves(before), id=new_id(self._around.clock.now()))
            table = seating.rotate(replace(table, seats=seats, deals=1))
            return await self._open(Game(table, hand_log))

    async def close(self) -> None:
        tables, self.tables = list(self.tables.values()), {}
        await asyncio.gather(*(live.halt() for live in tables))

    async def _find(self, slot: str) -> LiveTable | None:
        saved = await self._around.storage.find(slot)
        return self._wake(saved) if saved else None

    async def _claim(self, saved: SavedGame) -> SavedGame:
        """A new revision shuts out any earlier process that still holds the table."""
        with contextlib.suppress(NotSaved, Stale):
            return await self._around.storage.save(saved, saved.game, self._around.clock.now())
        return saved

    def _lock(self, slot: str) -> asyncio.Lock:
        return self._slot_locks.setdefault(slot, asyncio.Lock())

    def _new_table(
        self, kind: TableKind, person: Person, guild_id: int, settings: TableSettings
    ) -> Table:
        table_id = new_id(self._around.clock.now())
        return Table(table_id, kind, guild_id, 0, person.id, settings, (Seat(person),))

    async def _open(self, game: Game) -> LiveTable:
        open_ = len(self.tables) + self._opening
        if open_ >= self._max_tables or (open_ >= _FEW_TABLES and self._around.load.overloaded):
            raise TooManyTables("the bot is full")
        self._opening += 1
        try:
            saved = await self._around.storage.save(None, game, self._around.clock.now())
        finally:
            self._opening -= 1
        return self._wake(saved, resumed=False)

    def _wake(self, saved: SavedGame, *, resumed: bool = True) -> LiveTable:
        table = saved.game.table
        if live := self.tables.get(table.id):
            # A save of our own may be one step ahead of or behind what was read.
            if live.revision >= saved.revision or live.saving:
                return live
            live.retire()
        paused = resumed and table.public and not table.in_lobby
        live = LiveTable(saved, self._around, self._changed, paused=paused)
        self.tables[table.id] = live
        return live

    def _changed(self, live: LiveTable) -> None:
        if live.retired and self.tables.get(live.table.id) is live:
            del self.tables[live.table.id]
        try:
            self._publish(live)
        except Exception:
            log.exception("Table %x could not be published", live.table.id)
