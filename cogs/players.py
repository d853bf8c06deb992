"""What is kept in memory about each player, so that a tap reads nothing from disk."""

import asyncio
import contextlib
from collections.abc import Callable
from weakref import WeakValueDictionary

from cachetools import LRUCache

from data.store import Store
from data.store.settings import Preferences
from landlord.host.refusals import NotSaved

_KEPT = 8192


class Players:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[int, Preferences] = {}
        self._noted = LRUCache[int, bool](_KEPT)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def in_order(self, user_id: int) -> asyncio.Lock:
        """Held while a click takes effect, so that none overtakes the same person's last."""
        return self._locks.setdefault(user_id, asyncio.Lock())

    def first_note(self, user_id: int) -> bool:
        """True once for each person, while this process runs."""
        first, self._noted[user_id] = user_id not in self._noted, True
        return first

    def remembered(self, user_id: int) -> Preferences:
        return self._known.get(user_id) or Preferences()

    async def get(self, user_id: int, *, fresh: bool) -> Preferences:
        """A command asks for `fresh`, since another process may have changed them."""
        if fresh or user_id not in self._known:
            with contextlib.suppress(NotSaved):
                self._remember(user_id, await self._store.settings.of_player(user_id))
        return self.remembered(user_id)

    async def change(
        self, user_id: int, change: Callable[[Preferences], Preferences]
    ) -> Preferences:
        self._remember(user_id, await self._store.settings.change_player(user_id, change))
        return self._known[user_id]

    def forget(self, user_id: int) -> None:
        self._known.pop(user_id, None)

    def _remember(self, user_id: int, preferences: Preferences) -> None:
        self.forget(user_id)
        self._known[user_id] = preferences
        if len(self._known) > _KEPT:
            self.forget(next(iter(self._known)))
