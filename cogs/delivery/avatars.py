"""Players' avatars, fetched in the background. Until one arrives, pictures show initials."""

import asyncio
import contextlib

import discord

from cogs.delivery.edit_token import SEND_FAILURES
from cogs.tasks import Tasks

_KEPT = 1024


class Avatars:
    def __init__(self, tasks: Tasks, *, enabled: bool) -> None:
        self._tasks = tasks
        self._enabled = enabled
        self._known: dict[int, tuple[str, bytes | None]] = {}

    def of(self, user_id: int) -> bytes | None:
        return self._known.get(user_id, ("", None))[1]

    def notice(self, user: discord.abc.User) -> None:
        if not self._enabled:
            return
        key, data = self._known.pop(user.id, ("", None))
        if user.avatar is None:
            return
        self._known[user.id] = (user.avatar.key, data)
        if len(self._known) > _KEPT:
            del self._known[next(iter(self._known))]
        if key != user.avatar.key:
            self._tasks.start(self._fetch(user.id, user.avatar))

    def forget(self, user_id: int) -> None:
        self._known.pop(user_id, None)

    async def _fetch(self, user_id: int, avatar: discord.Asset) -> None:
        with contextlib.suppress(*SEND_FAILURES):
            async with asyncio.timeout(10):
                data = await avatar.replace(size=128, format="webp").read()
            if user_id in self._known:
                self._known[user_id] = (avatar.key, data)
