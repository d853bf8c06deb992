"""The list of erasures, which lies beside the database so that it outlives a restore.

Each erasure has a random id, which a database holds in `meta` once the erasure has been applied to
it. So no clock decides whether a copy is from before an erasure, and whoever has come back since
keeps their new data. The person's hash is stored with the id in the erase's own transaction, and
moves to the list afterwards. A crash can thus neither lose an erasure nor list one that failed.
"""

import asyncio
import hashlib
import re
import secrets
from collections.abc import Iterable, Sequence
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from filelock import FileLock

from data.store import drafts
from data.store.database import Database, rows
from data.store.files import StoreError

_KEY = "erasure "
_IN_META = f"SELECT substr(key, {len(_KEY) + 1}), value FROM meta WHERE key GLOB '{_KEY}*'"
_UNLISTED = f"{_IN_META} AND value != ''"
_NOTE = f"INSERT OR REPLACE INTO meta (key, value) VALUES ('{_KEY}' || ?, ?)"
_LINE = re.compile(r"([0-9a-f]{16}) ([0-9a-f]{64})")
_PATIENCE_SECONDS = 2.0


class Erasure(NamedTuple):
    """One line of the list."""

    id: str
    mark: str
    """The hash of the person's id."""


def list_of(database: Path) -> Path:
    return Path(f"{database.resolve()}.erasures")


def mark_of(user_id: int) -> str:
    return hashlib.sha256(f"erased {user_id}".encode()).hexdigest()


def note(connection: Connection, user_id: int) -> None:
    """In the erase's own transaction."""
    rows(connection, _NOTE, secrets.token_hex(8), mark_of(user_id))


def note_applied(connection: Connection, erasures: Iterable[Erasure]) -> None:
    connection.executemany(_NOTE, [(erasure.id, "") for erasure in erasures])


def not_applied(connection: Connection, listed: Sequence[Erasure]) -> list[Erasure]:
    applied = {id_ for id_, _ in rows(connection, _IN_META)}
    return [erasure for erasure in listed if erasure.id not in applied]


def unlisted(connection: Connection) -> list[Erasure]:
    return [Erasure(*row) for row in rows(connection, _UNLISTED)]


async def catch_up(database: Database) -> None:
    """Moves new erasures to the list. Raises `NotSaved` or `OSError`, and can then be repeated."""
    if new := [Erasure(*row) for row in await database.read(_UNLISTED)]:
        await asyncio.to_thread(add, database.path, new)
        await database.write(lambda connection: note_applied(connection, new))


def add(database: Path, erasures: Sequence[Erasure]) -> None:
    """The list is replaced whole, so no crash leaves half a line."""
    file = list_of(database)
    with FileLock(f"{file}.lock", timeout=_PATIENCE_SECONDS):
        lines = _lines(file)
        new = [line for erasure in erasures if (line := " ".join(erasure)) not in lines]
        if new:
            with drafts.draft_of(file) as draft:
                draft.write_text("".join(f"{line}\n" for line in (*lines, *new)), "utf-8")


def read(database: Path) -> list[Erasure]:
    """Raises `StoreError` if it is damaged, since skipping a line would bring somebody back."""
    file, listed = list_of(database), []
    for number, line in enumerate(_lines(file), 1):
        if parts := _LINE.fullmatch(line):
            listed.append(Erasure(*parts.groups()))
        elif line:
            raise StoreError(f"Line {number} of {file} is damaged: mend it, or delete it.")
    return listed


def _lines(file: Path) -> list[str]:
    text = file.read_text("utf-8-sig", "replace") if file.exists() else ""
    return [line.strip() for line in text.splitlines()]
