"""The host's clock, in real time."""

import asyncio
import time
from collections.abc import Callable

import discord


class WallClock:
    def now(self) -> float:
        # The library's own clock, which a simulated Discord can move.
        return discord.utils.utcnow().timestamp()

    def monotonic(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], None], /) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, callback)
