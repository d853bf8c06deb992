"""A cache for slow work, which also covers the time that the work takes."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

_T = TypeVar("_T")


class Once(Generic[_T]):
    """Keeps the latest results. Work that raises or gives None is left to the next to ask."""

    def __init__(self, kept: int) -> None:
        self._results = LRUCache[Hashable, _T](kept)
        self._working = WeakValueDictionary[Hashable, asyncio.Lock]()

    async def get(self, key: Hashable, work: Callable[[], Awaitable[_T]]) -> _T:
        async with self._working.setdefault(key, asyncio.Lock()):
            if (result := self._results.get(key)) is None:
                self._results[key] = result = await work()
            return result
