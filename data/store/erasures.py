"""The list of erasures, which lies beside the database so that it outlives a restore.

Each erasure has a random id and the person's hash, which a database holds in `meta` once the
erasure has been applied to it. So no clock decides whether a copy is from before an erasure, and
whoever has come back since keeps their new data. A list that is lost can be made again from the
database or any copy. A crash can neither lose an erasure nor list one that failed.
"""

import asyncio
import hashlib
import re
import secrets
from collections.abc import Iterable, Sequence
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from filelock import FileLock

from data.store import copies, drafts, glance
from data.store.database import Database, rows
from data.store.files import StoreError

_KEY = "erasure "
_IN_META = f"SELECT substr(key, {len(_KEY) + 1}), value FROM meta WHERE key GLOB '{_KEY}*'"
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
    connection.executemany(_NOTE, erasures)


def not_applied(connection: Connection, listed: Sequence[Erasure]) -> list[Erasure]:
    applied = {id_ for id_, _ in rows(connection, _IN_META)}
    return [erasure for erasure in listed if erasure.id not in applied]


def in_database(connection: Connection) -> list[Erasure]:
    return _sound(rows(connection, _IN_META))


async def in_live(database: Database) -> list[Erasure]:
    return _sound(await database.read(_IN_META))


async def catch_up(database: Database) -> None:
    """Adds what the list lacks. Raises `NotSaved` or `OSError`, and can then be repeated."""
    if applied := await in_live(database):
        await asyncio.to_thread(add, database.path, applied)


def known(database: Path) -> list[Erasure]:
    """Those in the automatic copies, and on the sound lines of the list."""
    listed = _sound(line.split(" ") for line in _lines(list_of(database)))
    return merged(listed, *(_in_copy(copy.path) for copy in copies.of(database)))


def beside(file: Path) -> list[Erasure]:
    """Those that came with a copy: in it, in its fellows and in a list. Raises as `read` does."""
    # A list that lies beside its own database is no part of this copy.
    owners = [each.with_suffix("") for each in file.parent.glob("*.erasures")]
    owners = [owner for owner in owners if owner == file or not owner.exists()]
    if (origin := copies.origin_of(file)) and file.parent.name == "backups":
        owners.append(origin)
    return merged(*map(read, owners), *map(_in_copy, (file, *copies.beside(file))))


def merged(*lists: Iterable[Erasure]) -> list[Erasure]:
    return list(dict.fromkeys(erasure for each in lists for erasure in each))


def add(database: Path, erasures: Sequence[Erasure]) -> None:
    """The list is replaced whole, so no crash leaves half a line."""
    file = list_of(database)
    with FileLock(f"{file}.lock", timeout=_PATIENCE_SECONDS):
        lines = _lines(file)
        if new := sorted({" ".join(erasure) for erasure in erasures}.difference(lines)):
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


def _in_copy(file: Path) -> list[Erasure]:
    return _sound(glance.in_copy(file, _IN_META))


def _sound(found: Iterable[Sequence[Any]]) -> list[Erasure]:
    return [Erasure(*row) for row in found if _LINE.fullmatch(" ".join(map(str, row)))]


def _lines(file: Path) -> list[str]:
    text = file.read_text("utf-8-sig", "replace") if file.exists() else ""
    return [line.strip() for line in text.splitlines()]
