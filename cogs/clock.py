"""The host's clock, in real time."""

import asyncio
from collections.abc import Callable

import discord


class WallClock:
    def now(self) -> float:
        # The library's own clock, so that tokens and turns age together.
        return discord.utils.utcnow().timestamp()

    def call_later(self, seconds: float, callback: Callable[[], None], /) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, callback)
