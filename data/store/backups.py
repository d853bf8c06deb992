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

from data.store import copies, drafts, erasures, files, room, scrubbing
from data.store.copies import Copy
from data.store.database import Database
from data.store.files import StoreError
from data.store.pacing import Pace
from landlord.basics.clock import day_of
from landlord.basics.refusals import NotSaved

log = logging.getLogger(__name__)

_T = TypeVar("_T")

FIRST_OWN = "first_own_copy"
"""The key in `meta` of a copy's number. Earlier ones are of a database that this one replaced."""


def lock(database: Path) -> BaseFileLock:
    """Held while the copies are changed. Taking it raises `filelock.Timeout` if another has it."""
    return FileLock(f"{database.resolve()}.backups.lock", timeout=0, thread_local=False)


class BackupStore:
    """Hold `lock` for each call that changes a copy. A failure is raised as `StoreError`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._path = database.path

    async def last(self) -> Copy | None:
        with _failing_to(f"read {copies.folder_of(self._path)}"):
            return max(await asyncio.to_thread(copies.dailies, self._path), default=None)

    async def make_todays(self, now: float) -> Path | None:
        """Returns the new copy, unless today has one already."""
        with _failing_to(f"back up the database to {copies.folder_of(self._path)}"):
            await self._require_in_place()
            dailies = await asyncio.to_thread(self._tidy)
            first_own = await self._first_own(dailies)
            made = None
            if day_of(now) not in {day_of(copy.made_at) for copy in dailies}:
                made = await self._make(now, first_own)
            await _in_thread(lambda pace: _delete(copies.expired(self._own(first_own)), pace))
            return made

    async def scrub(self) -> None:
        """A copy that fails is no reason to leave the others, nor is a database that fails."""
        failures: list[StoreError] = []
        with _noting(failures), _failing_to(f"add to {erasures.list_of(self._path)}"):
            await erasures.catch_up(self._database)
        with _failing_to("take erasures to the backups"):
            listed = await asyncio.to_thread(erasures.read, self._path)
            found = await asyncio.to_thread(copies.of, self._path) if listed else []
        for copy in found:
            with _noting(failures), _failing_to(f"finish erasing from {copy.path}"):
                await _in_thread(partial(scrubbing.scrub_copy, copy, self._path, listed))
        if failures:
            raise failures[0]

    async def _make(self, now: float, first_own: int) -> Path:
        with drafts.draft_in(copies.folder_of(self._path)) as draft:
            await _in_thread(lambda pace: self._write(draft, first_own, pace))
            await self._require_in_place()
            target = copies.new_path(self._path, copies.DAILY, now)
            await _in_thread(lambda _: drafts.put_in_place(draft, target))
        return target

    def _tidy(self) -> list[Copy]:
        """Returns the daily copies."""
        drafts.clear_abandoned(beside=copies.make_folder(self._path) / self._path.name)
        return copies.dailies(self._path)

    async def _first_own(self, dailies: list[Copy]) -> int:
        """A bot that has started afresh by mistake must not expire the lost database's copies."""
        after_them = dailies[-1].number + 1 if dailies else 0
        found = await self._database.read("SELECT value FROM meta WHERE key = ?", FIRST_OWN)
        if found and int(found[0][0]) <= after_them:
            return int(found[0][0])
        sql = "INSERT OR REPLACE INTO meta (key, value) VALUES (?, ?)"
        await self._database.execute(sql, FIRST_OWN, after_them)
        if dailies and not found:
            log.warning(
                "This is not the database from which %s was copied. If that one was lost, stop "
                "the bot and run `doudizhu restore` on the copy. Its copies stay until you "
                "delete them.",
                dailies[-1].path,
            )
        return after_them

    def _write(self, draft: Path, first_own: int, pace: Pace) -> None:
        with pace.connect(self._path, "ro") as live:
            sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            (size,) = live.execute(sql).fetchone()
        needed = size + room.for_play(size)
        # What this copy would expire goes first, if only that makes room for it.
        due = copies.expired(self._own(first_own), copies.KEPT - 1)
        if 0 < needed - room.free_beside(draft) <= sum(copy.path.stat().st_size for copy in due):
            _delete(due, pace)
        room.require_beside(draft, needed)
        pace.compact(self._path, draft, spare=room.for_play(size))
        with pace.connect(draft) as written:
            files.require_sound(written)

    def _own(self, first_own: int) -> list[Copy]:
        return [copy for copy in copies.of(self._path) if copy.number >= first_own]

    async def _require_in_place(self) -> None:
        if not await self._database.is_in_place():
            raise sqlite3.OperationalError("its file was deleted or replaced")


def _delete(expired: list[Copy], pace: Pace) -> None:
    for copy in expired:
        with pace.freeing(copy.path):
            copy.delete()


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
    except FileExistsError:
        raise StoreError(f"Cannot {what}: it is not a folder.") from None
    except OSError as error:
        raise StoreError(f"Cannot {what}: {error.strerror or error}.") from None
    except (sqlite3.Error, NotSaved) as error:
        raise StoreError(f"Cannot {what}: {error}.") from None
    except UnicodeDecodeError:  # SQLite's own complaint quotes the damaged bytes.
        raise StoreError(f"Cannot {what}: it is damaged.") from None
