"""Two connections: one that writes in shared transactions, and one that reads beside it."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from landlord.host.refusals import NotSaved

log = logging.getLogger(__name__)

_T = TypeVar("_T")
Connection = aiosqlite.Connection
_Write = tuple[Callable[[Connection], Awaitable[Any]], "asyncio.Future[Any]"]

# A click must be answered in 3 s, and may wait behind one other transaction.
_BUSY_SECONDS = 1.0


async def rows(connection: Connection, sql: str, *values: object) -> Sequence[Any]:
    """Runs a statement in a single trip to the connection's thread."""
    return list(await connection.execute_fetchall(sql, values))


class Database:
    def __init__(self, writer: Connection, reader: Connection) -> None:
        self._writer = writer
        self._reader = reader
        self._waiting: list[_Write] = []
        self._committing: asyncio.Task[None] | None = None
        self.failing = False
        """Whether the last write was refused by SQLite."""

    @classmethod
    async def connect(cls, path: Path) -> Database:
        writer = await aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
        await writer.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        )
        reader = await aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
        await reader.executescript("PRAGMA query_only = ON")
        return cls(writer, reader)

    async def read(self, sql: str, *values: object) -> Sequence[Any]:
        try:
            return await rows(self._reader, sql, *values)
        except sqlite3.OperationalError as error:
            log.warning("The database cannot be read: %s", error)
            raise NotSaved(str(error)) from None

    async def write(self, job: Callable[[Connection], Awaitable[_T]]) -> _T:
        """Returns once the job is on disk. It may be run twice, and only the last run counts."""
        result: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, result))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_all())
        return await result

    async def execute(self, sql: str, *values: object) -> Sequence[Any]:
        return await self.write(lambda connection: rows(connection, sql, *values))

    async def close(self) -> None:
        if self._committing:
            await self._committing
        await self._reader.close()
        await self._writer.close()

    async def _commit_all(self) -> None:
        """Jobs that arrive during one commit share the next, and so share its wait for the disk."""
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._commit(batch)
        finally:
            self._committing = None

    async def _commit(self, batch: list[_Write]) -> None:
        values: list[Any] = []
        try:
            await rows(self._writer, "BEGIN IMMEDIATE")
            for job, _ in batch:
                values.append(await job(self._writer))
            await rows(self._writer, "COMMIT")
        except Exception as error:
            with contextlib.suppress(sqlite3.Error, ValueError):
                await self._writer.rollback()
            if isinstance(error, sqlite3.OperationalError) or len(values) == len(batch):
                self._refuse(batch, error)
            else:
                # One job's fault is no reason to refuse the others.
                _, result = batch.pop(len(values))
                if not result.done():
                    result.set_exception(error)
                self._waiting[:0] = batch
            return
        self.failing = False
        for (_, result), value in zip(batch, values, strict=True):
            if not result.done():
                result.set_result(value)

    def _refuse(self, batch: list[_Write], error: Exception) -> None:
        if not self.failing:
            log.warning("The database is refusing writes, so play is held: %s", error)
        self.failing = True
        for _, result in batch:
            if not result.done():
                result.set_exception(NotSaved(str(error)))
