"""discord.py's gate on requests made with the bot token, which it closes during a global 429.

The request that met the 429 sleeps and then reopens the gate. If it is cancelled in that sleep,
the gate stays closed, and every later request hangs for good.
"""

import asyncio
from collections.abc import Coroutine
from typing import Any

import discord


class GlobalGate:
    """Waits for the library's gate, and times requests out without leaving it closed."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    @property
    def _is_closed(self) -> bool:
        gate = self._client.http._global_over  # The library makes it when it logs in over HTTP.
        return bool(gate) and not gate.is_set()

    async def wait(self) -> None:
        if self._is_closed:
            await self._client.http._global_over.wait()

    async def within(self, seconds: float, request: Coroutine[Any, Any, None]) -> None:
        """As `asyncio.wait_for`, but a request is given longer while the gate is closed."""
        sending = asyncio.create_task(request)
        try:
            while not sending.done():
                await asyncio.wait([sending], timeout=seconds)
                if not sending.done() and not self._is_closed:
                    raise TimeoutError
        finally:
            sending.cancel()
        sending.result()
