"""Carries erasures to the files that are from before them, down to the bytes."""

import logging
import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from data.store import drafts, erasures, files, late_erasing, names, room
from data.store.copies import Copy
from data.store.erasures import Erasure
from data.store.pacing import Pace

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 10.0


def scrub_copy(copy: Copy, listed: Sequence[Erasure], pace: Pace) -> None:
    """One that is too damaged to erase anyone from is deleted."""
    before = copy.path.stat()
    if copy.damaged_after is not None:
        if len(listed) > copy.damaged_after:
            _give_up(copy)
        return
    try:
        # Rows and names go at once, since that needs no room. A full disk delays only the rest.
        with pace.edit(copy.path) as connection:
            late_erasing.apply(connection, listed, copy.made_at)
        compact_if_owed(copy.path, pace, spare=room.for_play(before.st_size))
    except (sqlite3.Error, UnicodeDecodeError):
        if not _is_damaged(copy.path, pace):
            raise
        _give_up(copy)
    finally:
        with suppress(FileNotFoundError):
            if copy.path.stat().st_mtime_ns != before.st_mtime_ns:
                os.utime(copy.path, ns=(before.st_atime_ns, before.st_mtime_ns))


def compact_if_owed(path: Path, pace: Pace, spare: int = 0) -> None:
    """Deleting rows can leave pieces of them in other pages, so the file is written afresh."""
    with pace.connect(path, "ro") as connection:
        if not names.is_owed(connection):
            return
    room.require_beside(path, path.stat().st_size + spare)
    with pace.freeing(path), drafts.draft_of(path) as draft:
        pace.compact(path, draft, spare)
        with pace.connect(draft) as connection:
            names.note_overwritten(connection)
            files.require_sound(connection)


def scrub_at_start(database: Path) -> None:
    """For a database that was put in place by hand, or is new. Others have had every erasure."""
    try:
        known = erasures.known(database)
    except OSError:  # The first round of backups reports it, as it does a damaged line.
        return
    if not known:
        return
    with (
        files.opening(database),
        files.write_lock(database, _PATIENCE_SECONDS),
        Pace().connect(database) as connection,
    ):
        if people := late_erasing.apply(connection, known, time.time()):
            who = "1 person, who is" if people == 1 else f"{people:,} people, who are"
            log.warning("The database is from before an erase by %s now erased from it.", who)


def _is_damaged(path: Path, pace: Pace) -> bool:
    try:
        with pace.connect(path, "ro") as connection:
            files.require_sound(connection)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        return files.is_damage(error)
    return False


def _give_up(copy: Copy) -> None:
    copy.delete()
    log.warning("Deleted %s, which was too damaged for an erase to reach.", copy.path)
