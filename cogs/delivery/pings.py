"""The Vibration setting: a mention is the one way that a bot can make a phone buzz."""

import contextlib
from collections.abc import Callable

import discord

from cogs.delivery.edit_token import SEND_FAILURES
from cogs.delivery.live_message import Backstage
from landlord.host.clock import Timer

_PATIENCE_SECONDS = 6.0


class Ping:
    """One turn's mention: sent if the player has not acted soon, and deleted once they have."""

    def __init__(
        self,
        backstage: Backstage,
        channel: discord.PartialMessageable,
        user_id: int,
        text: str,
        on_sent: Callable[[int], None],
    ) -> None:
        self._tasks = backstage.tasks
        self._rate_limiter = backstage.rate_limiter
        self._channel = channel
        self._on_sent = on_sent
        self._message: discord.Message | None = None
        self._withdrawn = False
        self._timer: Timer = backstage.clock.call_later(
            _PATIENCE_SECONDS, lambda: self._begin(user_id, text)
        )

    def withdraw(self) -> None:
        self._withdrawn = True
        self._timer.cancel()
        message, self._message = self._message, None
        if message:
            self._tasks.start(self._delete(message))

    def _begin(self, user_id: int, text: str) -> None:
        self._tasks.start(self._send(user_id, text))

    async def _send(self, user_id: int, text: str) -> None:
        only = discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(user_id)])
        await self._rate_limiter.wait()
        if self._withdrawn:
            return
        with contextlib.suppress(*SEND_FAILURES):
            self._message = await self._channel.send(f"<@{user_id}> {text}", allowed_mentions=only)
            self._on_sent(self._message.id)
            if self._withdrawn:
                self.withdraw()

    async def _delete(self, message: discord.Message) -> None:
        await self._rate_limiter.wait()
        with contextlib.suppress(*SEND_FAILURES):
            await message.delete()
