"""A clock that runs in real time, and that a test can also stop or move forward."""

import asyncio
import time
from contextlib import asynccontextmanager


class Timer:
    def __init__(self, pending, at, callback):
        self.pending, self.at, self.callback, self.handle = pending, at, callback, None

    def cancel(self):
        self.pending.discard(self)
        if self.handle:
            self.handle.cancel()

    def ring(self):
        self.cancel()
        self.callback()


class MovableClock:
    def __init__(self):
        self._skipped, self._stopped_at, self._pending = 0, None, set()

    def now(self):
        return time.time() + self._skipped

    def monotonic(self):
        return (self._stopped_at or time.monotonic()) + self._skipped

    def call_later(self, seconds, callback):
        timer = Timer(self._pending, self.monotonic() + seconds, callback)
        self._pending.add(timer)
        self._set(timer)
        return timer

    async def sleep(self, seconds):
        woken = asyncio.Event()
        self.call_later(seconds, woken.set)
        await woken.wait()

    @asynccontextmanager
    async def timeout(self, seconds):
        async with asyncio.timeout(None) as limit:
            timer = self.call_later(seconds, lambda: limit.reschedule(0))
            try:
                yield
            finally:
                timer.cancel()

    def stop(self):
        self._stopped_at = time.monotonic()
        self.skip(0)

    def skip(self, seconds):
        self._skipped += seconds
        for timer in sorted(self._pending, key=lambda timer: timer.at):
            self._set(timer)

    def _set(self, timer):
        if timer.handle:
            timer.handle.cancel()
        left = timer.at - self.monotonic()
        if left <= 0 or self._stopped_at is None:
            timer.handle = asyncio.get_running_loop().call_later(max(left, 0), timer.ring)
