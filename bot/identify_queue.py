"""Discord lets a bot open one gateway session every five seconds, across all its processes."""

import asyncio
import contextlib

from filelock import FileLock, Timeout

from bot.process_lock import locks_folder
from bot.settings import Settings

IDENTIFY_SECONDS = 5.25
_POLL_SECONDS = 0.1


class IdentifyQueue:
    """Processes that share a database take turns, each holding a lock for those five seconds."""

    def __init__(self, settings: Settings) -> None:
        self._path = locks_folder(settings) / "identify"
        self.has_waited = False
        """Set at each moment spent in the queue. Whoever reads it may clear it."""

    async def wait_for_turn(self) -> None:
        lock = FileLock(self._path, timeout=0)
        while True:
            with contextlib.suppress(Timeout):
                lock.acquire()
                break
            self.has_waited = True
            await asyncio.sleep(_POLL_SECONDS)
        asyncio.get_running_loop().call_later(IDENTIFY_SECONDS, lock.release)
