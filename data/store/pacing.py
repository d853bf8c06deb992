"""Long work on a copy of the database, done so that play does not notice it."""

import os
import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from data.store import room

# A move waits for the disk behind whatever is being flushed, so that is never more than this.
FLUSH_BYTES = 2 << 20
# Each look takes the interpreter's lock. This many of SQLite's steps take about 2 ms.
_STEPS_BETWEEN_LOOKS = 50_000
# An edit can change a page in every 20 steps.
_STEPS_BETWEEN_FLUSHES = 10_000
_FREED_AT_ONCE = 8 << 20
_PATIENCE_SECONDS = 2.0


class Pace:
    """Flushes a little at a time, and gives up when told to or when the disk is filling."""

    def __init__(self) -> None:
        self.is_stopped = False
        self._open: list[sqlite3.Connection] = []
        self._lock = threading.Lock()

    def stop(self) -> None:
        """From any thread. The work then fails with `sqlite3.OperationalError`."""
        with self._lock:
            self.is_stopped = True
            for connection in self._open:
                connection.interrupt()

    @contextmanager
    def connect(self, path: Path, mode: str = "rw") -> Iterator[sqlite3.Connection]:
        address = f"{path.resolve().as_uri()}?mode={mode}"
        with closing(
            sqlite3.connect(address, timeout=_PATIENCE_SECONDS, isolation_level=None, uri=True)
        ) as connection:
            # An interrupt that comes between two statements is lost.
            connection.set_progress_handler(lambda: self.is_stopped, _STEPS_BETWEEN_LOOKS)
            with self._lock:
                if self.is_stopped:
                    raise sqlite3.OperationalError("interrupted")
                self._open.append(connection)
            try:
                yield connection
            finally:
                with self._lock:
                    self._open.remove(connection)

    @contextmanager
    def edit(self, path: Path) -> Iterator[sqlite3.Connection]:
        """A connection whose large transaction leaves little for its commit to flush."""

        def look() -> bool:
            with suppress(OSError):  # A full disk fails the commit too.
                os.fsync(written.fileno())
            return self.is_stopped

        with path.open("r+b") as written, self.connect(path) as connection:
            connection.set_progress_handler(look, _STEPS_BETWEEN_FLUSHES)
            yield connection

    @contextmanager
    def freeing(self, path: Path) -> Iterator[None]:
        """For a block that deletes or replaces the file, whose room is then given back in pieces.

        A disk that is told of freed blocks can stall for most of a second over a large file.
        """
        # Windows cannot delete a file that is open.
        if sys.platform == "win32" or not os.access(path, os.W_OK):
            yield
            return
        with path.open("r+b") as file:
            yield
            left = os.fstat(file.fileno())
            if left.st_nlink:  # The operator has another name for it.
                return
            for size in range(left.st_size - _FREED_AT_ONCE, 0, -_FREED_AT_ONCE):
                if not self.is_stopped:
                    file.truncate(size)
                    os.fsync(file.fileno())

    def compact(self, source: Path, draft: Path, spare: int = 0) -> None:
        """Writes one state's rows to an empty file, and so nothing that was ever deleted.

        It stops rather than leave less than `spare` bytes free.
        """
        flushed = 0
        refusals: list[OSError] = []

        def look() -> bool:
            nonlocal flushed
            try:
                size = os.fstat(written.fileno()).st_size
                if size - flushed >= FLUSH_BYTES:
                    os.fsync(written.fileno())
                    flushed = size
                    room.require_beside(draft, spare)
            except OSError as error:  # SQLite would swallow it.
                refusals.append(error)
            return self.is_stopped or bool(refusals)

        with draft.open("r+b") as written, self.connect(source, "ro") as reader:
            reader.set_progress_handler(look, _STEPS_BETWEEN_LOOKS)
            try:
                reader.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(draft.absolute()),))
            except sqlite3.OperationalError:
                if refusals:
                    raise refusals[0] from None
                raise
