"""The file behind the open connections, which SQLite would go on writing after it was deleted."""

import logging
import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from data.store import files

log = logging.getLogger(__name__)

_HEADER_BYTES = 44


class _Header(NamedTuple):
    """The parts of SQLite's file header that tell one database from a copy put over it."""

    format: bytes
    """Ends by saying that the file is in WAL mode, which a backup is not."""
    age: tuple[bytes, bytes]
    """The schema's version and the count of pages. Together they never fall, even in a VACUUM."""


class OpenFile:
    """Notices when the database is deleted or replaced, and saves what is still open."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._log = Path(f"{path.resolve()}-wal")
        # Kept open: closing any descriptor of the file would drop SQLite's locks on it.
        self._file = path.open("rb", buffering=0)
        self._header = self._read_header()
        self._log_stat = self._log.stat()
        self.rescued = False

    def is_in_place(self) -> bool:
        try:
            same_log = os.path.samestat(self._log.stat(), self._log_stat)
            if not same_log or self._has_moved():
                return False
            header = self._read_header()
        except OSError:
            return False
        if header.format != self._header.format or header.age < self._header.age:
            return False
        self._header = header
        return True

    def require_in_place(self, writer: sqlite3.Connection) -> None:
        if self.is_in_place():
            self.rescued = False
            return
        if not self.rescued:
            self.rescued = True
            self._rescue(writer)
        raise sqlite3.OperationalError("its file was deleted or replaced")

    def close(self) -> None:
        self._file.close()

    def _read_header(self) -> _Header:
        self._file.seek(0)
        header = self._file.read(_HEADER_BYTES)
        return _Header(header[:20], (header[40:44], header[28:32]))

    def _has_moved(self) -> bool:
        return not (
            self._path.exists()
            and os.path.samestat(self._path.stat(), os.fstat(self._file.fileno()))
        )

    def _rescue(self, writer: sqlite3.Connection) -> None:
        lost = f"The database {self._path} was deleted or replaced, so moves are refused."
        try:
            copy = files.rescue(writer, self._path)
        except (files.StoreError, OSError) as error:
            log.error("%s No copy could be saved, so use `doudizhu restore`. %s", lost, error)
            return
        log.error(
            "%s Every move so far is saved in %s. Stop the bot, and run `doudizhu restore` on it.",
            lost,
            copy,
        )
        # The next start would apply this file's log to whatever has taken its place.
        with suppress(sqlite3.Error, OSError):
            if self._has_moved():
                writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
