"""Time, as something that is passed in, so that a test can move it."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from datetime import UTC, datetime
from typing import Any, Protocol


class Timer(Protocol):
    """A callback that is waiting for its time."""

    def cancel(self) -> None: ...


class Clock(Protocol):
    """Tells the time and waits. Every wait goes by `monotonic`."""

    def now(self) -> float:
        """Seconds since 1970, for dates. It jumps when the system's clock is set."""

    def monotonic(self) -> float:
        """Seconds since some fixed moment, for intervals."""

    def call_later(self, seconds: float, callback: Callable[[], object], /) -> Timer: ...

    async def sleep(self, seconds: float, /) -> None: ...

    def timeout(self, seconds: float, /) -> AbstractAsyncContextManager[object]:
        """As `asyncio.timeout`."""


def day_of(now: float) -> str:
    """In UTC. A server's own day comes from its `Calendar`."""
    return datetime.fromtimestamp(now, UTC).date().isoformat()


async def wait_up_to(clock: Clock, seconds: float, work: asyncio.Future[Any]) -> None:
    """The work goes on if it has not finished by then."""
    time_up = asyncio.get_running_loop().create_future()
    timer = clock.call_later(seconds, time_up.cancel)
    try:
        await asyncio.wait([work, time_up], return_when=asyncio.FIRST_COMPLETED)
    finally:
        timer.cancel()
