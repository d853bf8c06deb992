"""Makes each day's copy of the database, expires old copies, and takes erasures to the rest."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from filelock import BaseFileLock, FileLock

from data.store import copies, drafts, erasures, files, late_erasing, ledger, room, scrubbing
from data.store.copies import Copy
from data.store.database import Database
from data.store.erasures import Erasure
from data.store.files import StoreError
from data.store.ledger import Ledger
from data.store.pacing import Pace
from landlord.basics.clock import day_of
from landlord.basics.refusals import NotSaved

log = logging.getLogger(__name__)

_T = TypeVar("_T")


def lock(database: Path) -> BaseFileLock:
    """Held while the copies are changed. Taking it raises `filelock.Timeout` if another has it."""
    return FileLock(f"{database.resolve()}.backups.lock", timeout=0, thread_local=False)


class BackupStore:
    """Hold `lock` for each call that changes a copy. A failure is raised as `StoreError`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._path = database.path
        self._has_warned = False

    async def last(self) -> Copy | None:
        with _failing_to(f"read {copies.folder_of(self._path)}"):
            known = Ledger.from_rows(await self._database.read(ledger.READ))
            own, _ = await asyncio.to_thread(lambda: known.sort_out(copies.dailies(self._path)))
            return max(own, default=None)

    async def make_todays(self, now: float) -> Path | None:
        """Returns the new copy, unless today has one already."""
        with _failing_to(f"back up the database to {copies.folder_of(self._path)}"):
            await self._require_in_place()
            dailies = await asyncio.to_thread(self._tidy)
            known, own = await self._take_stock()
            made = None
            if day_of(now) not in {day_of(copy.made_at) for copy in dailies}:
                made = await self._make(now, known.last, known.expired(own, copies.KEPT - 1))
                known, own = await self._take_stock()
            if expired := known.expired(own):
                await _in_thread(partial(_delete, expired))
                await self._take_stock()
            return made

    async def scrub(self) -> None:
        """A copy that fails is no reason to leave the others, nor is a database or a list."""
        failures: list[StoreError] = []
        applied: list[Erasure] = []
        with _noting(failures), _failing_to(f"add to {erasures.list_of(self._path)}"):
            applied = await erasures.in_live(self._database)
            await erasures.catch_up(self._database)
        with _noting(failures), _failing_to(f"read {erasures.list_of(self._path)}"):
            await self._require_applied(await asyncio.to_thread(erasures.read, self._path))
        with _failing_to("take erasures to the backups"):
            known = erasures.merged(applied, await asyncio.to_thread(erasures.known, self._path))
            found = await asyncio.to_thread(copies.of, self._path) if known else []
        for copy in found:
            with _noting(failures), _failing_to(f"finish erasing from {copy.path}"):
                await _in_thread(partial(scrubbing.scrub_copy, copy, known))
        if failures:
            raise failures[0]

    async def _require_applied(self, listed: list[Erasure]) -> None:
        """The list may have been mended or brought since the start, when games were not open."""

        def look(pace: Pace) -> tuple[list[Erasure], bool]:
            with pace.connect(self._path, "ro") as live:
                due = erasures.not_applied(live, listed)
                return due, bool(due and late_erasing.people_of(live, due))

        if not listed or not await self._database.is_in_place():
            return
        due, names_someone = await _in_thread(look)
        if names_someone:
            raise StoreError(
                f"The database has someone whom {erasures.list_of(self._path)} lists as erased: "
                "restart the bot, which erases them."
            )
        if due:
            await self._database.write(lambda connection: erasures.note_applied(connection, due))

    async def _make(self, now: float, after: int, due: list[Copy]) -> Path:
        with drafts.draft_in(copies.folder_of(self._path)) as draft:
            await _in_thread(partial(self._write, draft, due))
            await self._require_in_place()
            target = copies.new_path(self._path, copies.DAILY, now, after)
            await _in_thread(lambda _: drafts.put_in_place(draft, target))
        return target

    def _tidy(self) -> list[Copy]:
        """Returns the daily copies."""
        drafts.clear_abandoned(beside=copies.make_folder(self._path) / self._path.name)
        return copies.dailies(self._path)

    async def _take_stock(self) -> tuple[Ledger, list[Copy]]:
        """Brings the ledger up to date. Returns it, with the database's own copies."""
        before = Ledger.from_rows(await self._database.read(ledger.READ))
        own, others = await asyncio.to_thread(lambda: before.sort_out(copies.of(self._path)))
        known = before.noting(own)
        if known != before or not known.places:
            await self._database.execute(ledger.WRITE, known.as_text())
        dailies = [copy for copy in others if copy.kind == copies.DAILY]
        if dailies and not self._has_warned:
            self._has_warned = True
            log.warning("%s", ledger.advice_on(dailies))
        return known, own

    def _write(self, draft: Path, due: list[Copy], pace: Pace) -> None:
        with pace.connect(self._path, "ro") as live:
            sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            (size,) = live.execute(sql).fetchone()
        needed = size + room.for_play(size)
        # What this copy would expire goes first, if only that makes room for it.
        if 0 < needed - room.free_beside(draft) <= sum(copy.path.stat().st_size for copy in due):
            _delete(due, pace)
        room.require_beside(draft, needed)
        pace.compact(self._path, draft, spare=room.for_play(size))
        with pace.connect(draft) as written:
            files.require_sound(written)

    async def _require_in_place(self) -> None:
        if not await self._database.is_in_place():
            raise sqlite3.OperationalError("its file was deleted or replaced")


def _delete(expired: list[Copy], pace: Pace) -> None:
    for copy in expired:
        with pace.freeing(copy.path):
            copy.delete()
        log.info("Deleted %s, which has expired.", copy.path)


async def _in_thread(work: Callable[[Pace], _T]) -> _T:
    """Cancelling it stops the work, and waits for that, so that no draft is left."""
    pace = Pace()
    working = asyncio.get_running_loop().run_in_executor(None, work, pace)
    try:
        return await asyncio.shield(working)
    except asyncio.CancelledError:
        pace.stop()
        with suppress(Exception):
            await working
        raise


@contextmanager
def _noting(failures: list[StoreError]) -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        failures.append(error)


@contextmanager
def _failing_to(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot {what}: {error.strerror or error}.") from None
    except (sqlite3.Error, NotSaved) as error:
        raise StoreError(f"Cannot {what}: {error}.") from None
    except UnicodeDecodeError:  # SQLite's own complaint quotes the damaged bytes.
        raise StoreError(f"Cannot {what}: it is damaged.") from None
