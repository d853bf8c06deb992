"""The Vibration setting: a mention is the one way that a bot can make a phone buzz."""

import contextlib
from collections.abc import Callable
from dataclasses import InitVar, dataclass

import discord

from cogs.delivery.errors import SEND_FAILURES
from cogs.delivery.rate_limiter import RateLimiter
from landlord.host.clock import Clock
from landlord.host.tasks import Tasks

_PATIENCE_SECONDS = 6.0


@dataclass(eq=False)
class Ping:
    """One turn's mention: sent if the player has not acted soon, and deleted once they have."""

    _channel: discord.PartialMessageable
    _user_id: int
    _text: str
    _on_sent: Callable[[int], None]
    _rate_limiter: RateLimiter
    _tasks: Tasks
    clock: InitVar[Clock]
    _message: discord.Message | None = None
    _withdrawn: bool = False

    def __post_init__(self, clock: Clock) -> None:
        self._timer = clock.call_later(_PATIENCE_SECONDS, lambda: self._tasks.start(self._send()))

    def withdraw(self) -> None:
        self._withdrawn = True
        self._timer.cancel()
        message, self._message = self._message, None
        if message:
            self._tasks.start(self._delete(message))

    async def _send(self) -> None:
        user_id, text = self._user_id, self._text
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
