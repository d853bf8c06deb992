"""Sends one message's edits one at a time, since two in flight can land in either order."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from landlord.basics.clock import Clock

_BRIEF_WAIT_SECONDS = 0.1
_STALLED_SECONDS = 2.0


class SendQueue:
    """Gives turns in the order asked for. A send that stalls is no longer waited for."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last_done: asyncio.Event | None = None

    @asynccontextmanager
    async def turn(self, on_long_wait: Callable[[], None] = lambda: None) -> AsyncIterator[None]:
        ahead, done = self._last_done, asyncio.Event()
        self._last_done = done
        timer = None
        try:
            if ahead and not ahead.is_set():
                timer = self._clock.call_later(_BRIEF_WAIT_SECONDS, on_long_wait)
                await ahead.wait()
                timer.cancel()
            timer = self._clock.call_later(_STALLED_SECONDS, done.set)
            yield
        finally:
            done.set()
            if timer:
                timer.cancel()
