"""Keeps players' preferences in memory, so that a tap reads nothing from disk."""

import contextlib
from collections.abc import Callable

from cachetools import LRUCache

from data.store.settings import Preferences, SettingsStore
from landlord.basics.refusals import NotSaved

_KEPT = 8192


class PreferenceCache:
    """The preferences of those who have lately played. Changes go through to the store."""

    def __init__(self, settings: SettingsStore) -> None:
        self._settings = settings
        self._known = LRUCache[int, Preferences](_KEPT)

    def remembered(self, user_id: int) -> Preferences:
        return self._known.get(user_id) or Preferences()

    async def get(self, user_id: int, *, fresh: bool) -> Preferences:
        """A command asks for `fresh`, since another process may have changed them."""
        if fresh or user_id not in self._known:
            with contextlib.suppress(NotSaved):
                self._known[user_id] = await self._settings.of_player(user_id)
        return self.remembered(user_id)

    async def change(
        self, user_id: int, change: Callable[[Preferences], Preferences]
    ) -> Preferences:
        self._known[user_id] = await self._settings.change_player(user_id, change)
        return self._known[user_id]

    def forget(self, user_id: int) -> None:
        self._known.pop(user_id, None)
