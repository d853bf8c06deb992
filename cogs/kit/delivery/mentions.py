"""Mentions: the one way that a bot can make a phone buzz."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import discord

from cogs.kit.delivery.errors import SEND_FAILURES
from cogs.kit.delivery.shared import Delivery
from landlord.basics.clock import Timer


class Mention(NamedTuple):
    """A line for some people, sent if it is still wanted after `delay` seconds."""

    user_ids: Sequence[int]
    text: str
    delay: float


@dataclass(eq=False)
class _Planned:
    mention: Mention
    timer: Timer | None = None
    is_sent: bool = False
    message: discord.Message | None = None


Occasion = tuple[int, str]
"""A person or a deal, and what the mention is for."""


class Mentions:
    """Some mentions in one channel. Each is sent once, and deleted when it is no longer wanted."""

    def __init__(self, delivery: Delivery, channel_id: int) -> None:
        self._channel = delivery.client.get_partial_messageable(channel_id)
        self._chat, self._rate_limiter = delivery.chat, delivery.rate_limiter
        self._clock, self._tasks = delivery.clock, delivery.tasks
        self._planned: dict[Occasion, _Planned] = {}

    def keep_to(self, wanted: Mapping[Occasion, Mention]) -> None:
        for occasion in self._planned.keys() - wanted.keys():
            self._withdraw(self._planned.pop(occasion))
        for occasion, mention in wanted.items():
            if occasion in self._planned:
                planned = self._planned[occasion]
                planned.mention = planned.mention if planned.is_sent else mention
            else:
                self._plan(occasion, mention)

    def names(self, user_id: int) -> bool:
        """Whether a mention of the person stands, or is about to."""
        return any(user_id in planned.mention.user_ids for planned in self._planned.values())

    def _plan(self, occasion: Occasion, mention: Mention) -> None:
        planned = self._planned[occasion] = _Planned(mention)
        planned.timer = self._clock.call_later(
            mention.delay, lambda: self._tasks.start(self._send(occasion, planned))
        )

    def _withdraw(self, planned: _Planned) -> None:
        if planned.timer:
            planned.timer.cancel()
        if planned.message:
            self._tasks.start(self._delete(planned.message))

    async def _send(self, occasion: Occasion, planned: _Planned) -> None:
        await self._rate_limiter.wait()
        if self._planned.get(occasion) is not planned:
            return
        planned.is_sent = True
        users = [discord.Object(user_id) for user_id in planned.mention.user_ids]
        only = discord.AllowedMentions(everyone=False, roles=False, users=users)
        text = " ".join([*(f"<@{user.id}>" for user in users), planned.mention.text])
        with contextlib.suppress(*SEND_FAILURES):
            planned.message = await self._channel.send(text, allowed_mentions=only)
            self._chat.ignore(planned.message.id)
            if self._planned.get(occasion) is not planned:
                self._withdraw(planned)

    async def _delete(self, message: discord.Message) -> None:
        await self._rate_limiter.wait()
        with contextlib.suppress(*SEND_FAILURES):
            await message.delete()
