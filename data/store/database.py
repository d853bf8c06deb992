"""Two connections: one that writes in shared transactions, and one that reads beside it."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from data.store import files
from data.store.open_file import OpenFile
from landlord.basics.refusals import NotSaved

log = logging.getLogger(__name__)

_T = TypeVar("_T")
_Job = Callable[[sqlite3.Connection], _T]

# A click must be answered in 3 s, and may wait behind one other transaction.
_BUSY_SECONDS = 1.0
_CHECKPOINT_SECONDS = 0.1
_LOCK_POLL_SECONDS = 0.002
_WATCH_SECONDS = 5.0
_FIRST_PAGES = """
    SELECT 'SELECT ' || group_concat(printf('EXISTS (SELECT * FROM "%w" NOT INDEXED)', name))
    FROM sqlite_master WHERE type = 'table'
"""


def rows(connection: sqlite3.Connection, sql: str, *values: object) -> Sequence[Any]:
    return connection.execute(sql, values).fetchall()


class Database:
    """Runs SQL off the event loop. An outage is raised as `NotSaved`."""

    def __init__(
        self, path: Path, writer: sqlite3.Connection, reader: aiosqlite.Connection
    ) -> None:
        self.path = path
        self._file = OpenFile(path)
        self._lock = files.write_lock(path, _BUSY_SECONDS)
        self._log_holds_erased = False
        self._writer = writer
        self._reader = reader
        self._thread = ThreadPoolExecutor(1, "database")
        self._waiting: list[tuple[_Job[Any], asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._closed = False
        self.failing = False
        """Whether the last write was refused by SQLite."""
        self.is_damaged = False
        """Whether SQLite has met damage. Other pages may work, so no success unsays it."""
        self._failed_read: tuple[Any, ...] | None = None

    @property
    def is_well(self) -> bool:
        return not (self.failing or self.is_damaged or self._failed_read)

    @classmethod
    async def connect(cls, path: Path) -> Database:
        writer = await asyncio.to_thread(_open_writer, path)
        reader = await aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
        reader.text_factory = _text
        await reader.executescript("PRAGMA query_only = ON")
        return cls(path, writer, reader)

    async def read(self, sql: str, *values: object) -> Sequence[Any]:
        # A closed connection raises ValueError, which a caller would take for a damaged row.
        self._require_open()
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.DatabaseError as error:
            if not _is_outage(error):
                raise
            log.warning("The database cannot be read: %s", error)
            self._note_damage(error)
            if _code(error) != sqlite3.SQLITE_ERROR:  # That is a fault in the one statement.
                self._failed_read = (sql, *values)
            raise NotSaved(str(error)) from None

    async def write(self, job: _Job[_T]) -> _T:
        """Runs the job on the writer's thread. Returns once all of it is on disk, or none is."""
        self._require_open()
        result: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, result))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_all())
        return await result

    async def execute(self, sql: str, *values: object) -> Sequence[Any]:
        return await self.write(lambda connection: rows(connection, sql, *values))

    async def empty_log(self) -> None:
        """Deleted rows stay in the file and its log until this. `check` retries if need be."""
        self._require_open()
        loop = asyncio.get_running_loop()
        self._log_holds_erased = not await loop.run_in_executor(self._thread, self._checkpoint)

    async def watch(self) -> None:
        """Runs until cancelled, so that a lost file is noticed even while nobody plays."""
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            await self.check()

    async def check(self) -> None:
        if self.failing or self._file.rescued or not await self.is_in_place():
            with contextlib.suppress(NotSaved):
                await self.write(_change_nothing)
        elif not self.is_damaged:
            with contextlib.suppress(NotSaved):
                await self._try_reading()
        if self._log_holds_erased:
            await self.empty_log()

    async def is_in_place(self) -> bool:
        """Whether the file at `path` is still the one that is open."""
        self._require_open()
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._file.is_in_place)

    async def close(self) -> None:
        self._closed = True
        if self._committing:
            await self._committing
        await self._reader.close()
        await asyncio.to_thread(self._writer.close)
        self._file.close()
        self._thread.shutdown(wait=False)

    def _require_open(self) -> None:
        if self._closed:
            raise NotSaved("the database is closed")

    async def _try_reading(self) -> None:
        """Each table's first page, from the disk, and then whatever last failed."""
        await self.read("PRAGMA shrink_memory")
        ((first_pages,),) = await self.read(_FIRST_PAGES)
        await self.read(first_pages)
        if self._failed_read:
            await self.read(*self._failed_read)
            self._failed_read = None

    async def _commit_all(self) -> None:
        """Jobs that arrive during one commit share the next, and so share its wait for the disk."""
        loop = asyncio.get_running_loop()
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                jobs = [job for job, _ in batch]
                try:
                    outcomes = await loop.run_in_executor(self._thread, self._commit, jobs)
                    self._set_failing(None)
                except (sqlite3.Error, OSError) as error:
                    outcomes = [NotSaved(str(error)) for _ in batch]
                    self._set_failing(error)
                    self._note_damage(error)
                for (_, result), outcome in zip(batch, outcomes, strict=True):
                    if not result.done():
                        failed = isinstance(outcome, Exception)
                        (result.set_exception if failed else result.set_result)(outcome)
        finally:
            self._committing = None

    def _commit(self, jobs: Sequence[_Job[Any]]) -> list[Any]:
        """One trip to the thread. A trip for each statement would wait on a busy loop each time."""
        self._file.require_in_place(self._writer)
        with self._lock.acquire(poll_interval=_LOCK_POLL_SECONDS):
            try:
                self._writer.execute("BEGIN IMMEDIATE")
                outcomes = [self._attempt(job) for job in jobs]
                self._writer.execute("COMMIT")
            except sqlite3.Error:
                with contextlib.suppress(sqlite3.Error):
                    self._writer.rollback()
                raise
        self._file.is_in_place()  # Notes how far a checkpoint has taken the file.
        return outcomes

    def _checkpoint(self) -> bool:
        """False if a reader, such as a backup, still needs the log."""
        try:
            with self._lock.acquire(poll_interval=_LOCK_POLL_SECONDS):
                # Every move waits meanwhile, so a long reader is not waited for.
                self._wait_at_most(_CHECKPOINT_SECONDS)
                try:
                    ((is_busy, _, _),) = rows(self._writer, "PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    self._wait_at_most(_BUSY_SECONDS)
        except (sqlite3.Error, OSError):
            return False
        return self._file.is_in_place() and not is_busy

    def _wait_at_most(self, seconds: float) -> None:
        rows(self._writer, f"PRAGMA busy_timeout = {round(1000 * seconds)}")

    def _attempt(self, job: _Job[Any]) -> Any:
        """The job's result or its error. One job's fault is no reason to refuse the others."""
        self._writer.execute("SAVEPOINT job")
        try:
            outcome = job(self._writer)
        except Exception as error:
            if _is_outage(error):
                raise
            self._writer.execute("ROLLBACK TO job")
            outcome = error
        self._writer.execute("RELEASE job")
        return outcome

    def _note_damage(self, error: Exception) -> None:
        if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) and not self.is_damaged:
            self.is_damaged = True
            log.warning("The database is damaged: stop the bot, and run `doudizhu restore`.")

    def _set_failing(self, error: Exception | None) -> None:
        if error and not self.failing:
            log.warning("The database is refusing writes, so play is held: %s", error)
        elif self.failing and not error:
            log.info("The database is taking writes again.")
        self.failing = error is not None


def _open_writer(path: Path) -> sqlite3.Connection:
    writer = sqlite3.connect(
        path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    writer.executescript(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        "PRAGMA temp_store = MEMORY;"
    )
    rows(writer, "PRAGMA user_version")  # The first read opens the log.
    return writer


def _change_nothing(connection: sqlite3.Connection) -> None:
    """It is still a write. An empty transaction would succeed on a full disk."""
    ((version,),) = rows(connection, "PRAGMA user_version")
    rows(connection, f"PRAGMA user_version = {version}")


def _text(stored: bytes) -> str:
    """One damaged value must spoil only its own row. The default fails the whole query."""
    return stored.decode(errors="replace")


def _code(error: Exception) -> int:
    """SQLite's kind of error, without the detail in its higher bytes."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_outage(error: Exception) -> bool:
    """Locked, full or unreadable, as against a fault in one statement."""
    return isinstance(error, sqlite3.OperationalError) or type(error) is sqlite3.DatabaseError
