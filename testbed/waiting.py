"""Waiting for something to be shown, without polling."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


async def until(
    watchers: set[asyncio.Event], found: Callable[[], T | None], seconds: float | None
) -> T:
    """Asks `found` each time that the watchers are set, until it is true. Raises TimeoutError."""
    changed = asyncio.Event()
    watchers.add(changed)
    try:
        async with asyncio.timeout(seconds):
            while not (result := found()):
                await changed.wait()
                changed.clear()
            return result
    finally:
        watchers.discard(changed)
