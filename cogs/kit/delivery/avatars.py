"""Players' avatars, fetched in the background. Until one arrives, pictures show initials."""

import contextlib

import discord
from cachetools import LRUCache

from cogs.kit.delivery.errors import SEND_FAILURES, SEND_SECONDS
from landlord.basics.clock import Clock
from landlord.basics.tasks import Tasks

_KEPT = 1024


class Avatars:
    """The avatars of those who have lately clicked."""

    def __init__(self, clock: Clock, tasks: Tasks, *, enabled: bool) -> None:
        self._clock = clock
        self._tasks = tasks
        self._enabled = enabled
        self._known = LRUCache[int, tuple[str, bytes | None]](_KEPT)

    def of(self, user_id: int) -> bytes | None:
        return self._known.get(user_id, ("", None))[1]

    def notice(self, user: discord.abc.User) -> None:
        key, data = self._known.get(user.id, ("", None))
        if not self._enabled or user.avatar is None:
            self.forget(user.id)
        elif key != user.avatar.key:
            self._known[user.id] = (user.avatar.key, data)
            self._tasks.start(self._fetch(user.id, user.avatar))

    def forget(self, user_id: int) -> None:
        self._known.pop(user_id, None)

    async def _fetch(self, user_id: int, avatar: discord.Asset) -> None:
        with contextlib.suppress(*SEND_FAILURES):
            async with self._clock.timeout(SEND_SECONDS):
                data = await avatar.replace(size=128, format="webp").read()
            if user_id in self._known:
                self._known[user_id] = (avatar.key, data)
