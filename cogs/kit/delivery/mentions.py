"""Mentions: the one way that a bot can make a phone buzz."""

import contextlib
from collections.abc import Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import discord

from cogs.kit.delivery.errors import SEND_FAILURES
from cogs.kit.delivery.shared import Delivery
from cogs.kit.layout import Layout, Rows
from landlord.basics.clock import Timer

_Delete = Callable[[], Coroutine[Any, Any, None]]


class Mention(NamedTuple):
    """A line for some people, sent if it is still wanted after `delay` seconds."""

    user_ids: Sequence[int]
    text: str
    delay: float
    rows: Rows = ()


@dataclass(eq=False)
class _Planned:
    mention: Mention
    timer: Timer | None = None
    is_sent: bool = False
    delete: _Delete | None = None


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
        if planned.delete:
            self._tasks.start(planned.delete())

    async def _send(self, occasion: Occasion, planned: _Planned) -> None:
        await self._rate_limiter.wait()
        if self._planned.get(occasion) is not planned:
            return
        planned.is_sent = True
        user_ids = planned.mention.user_ids
        text = " ".join([*(f"<@{id_}>" for id_ in user_ids), planned.mention.text])
        layout = Layout(text, planned.mention.rows)
        lacks_bot = self._chat.tokens.are_needed_in(self._channel.id)
        with contextlib.suppress(*SEND_FAILURES):
            planned.delete = await (self._follow_up if lacks_bot else self._post)(layout, user_ids)
            if self._planned.get(occasion) is not planned:
                self._withdraw(planned)

    async def _post(self, layout: Layout, user_ids: Sequence[int]) -> _Delete:
        message = await self._channel.send(**layout.for_sending(user_ids))
        self._chat.ignore(message.id)
        return partial(self._delete, message)

    async def _follow_up(self, layout: Layout, user_ids: Sequence[int]) -> _Delete | None:
        """It is left out where no token can spare it."""
        now = self._clock.monotonic()
        if (token := self._chat.token_to_spare(self._channel.id, now)) is None:
            return None
        posted = await self._chat.post_on(token, now, layout, user_ids)
        self._chat.ignore(posted.message_id)
        if posted.is_hidden:
            await posted.tidy(None)
            return None
        return partial(posted.tidy, None)

    async def _delete(self, message: discord.Message) -> None:
        await self._rate_limiter.wait()
        with contextlib.suppress(*SEND_FAILURES):
            await message.delete()
