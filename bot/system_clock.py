"""Real time."""

import asyncio
import time
from collections.abc import Callable

import discord


class SystemClock:
    """The `Clock` that the bot runs on."""

    def now(self) -> float:
        # The library's own clock, which a simulated Discord can move.
        return discord.utils.utcnow().timestamp()

    def monotonic(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object], /) -> asyncio.Handle:
        loop = asyncio.get_running_loop()
        # A simulated Discord can turn a delay of 0 into a microsecond, and busy-wait for it.
        return loop.call_later(seconds, callback) if seconds > 0 else loop.call_soon(callback)

    async def sleep(self, seconds: float, /) -> None:
        await asyncio.sleep(seconds)

    def timeout(self, seconds: float, /) -> asyncio.Timeout:
        return asyncio.timeout(seconds)
