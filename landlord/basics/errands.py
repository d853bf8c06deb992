"""Work that comes round again for each server."""

import logging
from collections.abc import Awaitable, Callable

from landlord.basics.clock import Clock, Timer
from landlord.basics.refusals import Refusal
from landlord.basics.tasks import Tasks

log = logging.getLogger(__name__)

RETRY_SECONDS = 30.0
# A timer does not notice the date being set, or the machine having slept.
_LONGEST_WAIT_SECONDS = 600.0


class Errands:
    """Does a server's errand when asked, and again when that says so, but never twice at once."""

    def __init__(
        self, clock: Clock, tasks: Tasks, errand: Callable[[int], Awaitable[float | None]]
    ) -> None:
        """`errand` returns the date on which it is next due, if any. If it fails, it is retried."""
        self._clock = clock
        self._tasks = tasks
        self._errand = errand
        self._timers: dict[int, Timer] = {}
        self._running: set[int] = set()
        self._asked: set[int] = set()
        self._is_closed = False

    def do(self, guild_id: int) -> None:
        if timer := self._timers.pop(guild_id, None):
            timer.cancel()
        self._asked.add(guild_id)
        if guild_id not in self._running and not self._is_closed:
            self._running.add(guild_id)
            self._tasks.start(self._run(guild_id))

    def close(self) -> None:
        self._is_closed = True
        for timer in self._timers.values():
            timer.cancel()

    async def _run(self, guild_id: int) -> None:
        due = None
        while guild_id in self._asked and not self._is_closed:
            self._asked.remove(guild_id)
            due = await self._attempt(guild_id)
        self._running.remove(guild_id)
        if due is not None and not self._is_closed:
            self._wait_for(guild_id, due)

    async def _attempt(self, guild_id: int) -> float | None:
        try:
            return await self._errand(guild_id)
        except Refusal:
            return self._clock.now() + RETRY_SECONDS
        except Exception:
            log.exception("Work for server %d failed, and will be tried again", guild_id)
            return self._clock.now() + _LONGEST_WAIT_SECONDS

    def _wait_for(self, guild_id: int, due: float) -> None:
        left = due - self._clock.now()
        if left <= 0:
            self.do(guild_id)
        else:
            self._timers[guild_id] = self._clock.call_later(
                min(left, _LONGEST_WAIT_SECONDS), lambda: self._wait_for(guild_id, due)
            )
