"""Where a public message is: edited by token where there is one, and else as the bot."""

import asyncio
import contextlib
from enum import Enum, auto
from typing import Protocol

from cogs.kit.delivery import errors
from cogs.kit.delivery.edit_token import EditToken
from cogs.kit.delivery.shared import Delivery
from cogs.kit.discord_internals import closed_gate
from cogs.kit.layout import Layout
from landlord.basics.actor import Actor, Closing
from landlord.basics.clock import wait_up_to
from landlord.basics.refusals import NotSaved, Refusal

_TOKEN_GAP_SECONDS = 0.5
# A channel takes five edits in five seconds.
_CHANNEL_GAP_SECONDS = 1.05
# Discord rations edits to a message over an hour old.
_REPOST_AFTER_SECONDS = 45 * 60
_REPOST_MID_HAND_AFTER_SECONDS = 59 * 60
_CLOSE_AGAIN_SECONDS = 2.0


class _Access(Enum):
    """Whether the bot can keep the message up."""

    OPEN = auto()
    BLOCKED = auto()
    """It lacks a permission, and sends nothing until it is told to try again."""
    GONE = auto()
    """The channel is."""


class _Position(Enum):
    """Whether the next edit posts a new message."""

    SETTLED = auto()
    MOVING = auto()
    STUCK = auto()
    """A new message was refused, so age alone does not move it again."""


class Watcher(Protocol):
    """Hears what becomes of a public message."""

    def access_changed(self) -> None:
        """The bot has lost, or may have regained, the right to keep it up."""

    def was_posted(self) -> None: ...


class PublicAddress:
    """Posts anew when the message is lost, old or buried. Ends its subject if the channel goes."""

    def __init__(self, delivery: Delivery, subject: Actor, watcher: Watcher) -> None:
        self._subject = subject
        self._watcher = watcher
        self._client, self._rate_limiter = delivery.client, delivery.rate_limiter
        self._uploads, self._chat = delivery.uploads, delivery.chat
        self._clock, self._tasks = delivery.clock, delivery.tasks
        self._guild_id = subject.place.guild_id
        self._channel = self._client.get_partial_messageable(subject.place.channel_id)
        self._access, self._position = _Access.OPEN, _Position.SETTLED
        self._posted_id = subject.message_id
        # An id's own time is by Discord's clock, so it serves only for a message from the store.
        age = errors.age_of(self._posted_id or 0, self._clock.now())
        self._posted_at = self._clock.monotonic() - age
        self._token: EditToken | None = None
        self._kept_text: str | None = None
        self._has_picture = False
        self.must_hide_names = False
        """Whether AutoMod has refused the message with them."""

    @property
    def message_id(self) -> int | None:
        return None if self._position is _Position.MOVING else self._posted_id

    @property
    def is_reachable(self) -> bool:
        return self._access is _Access.OPEN and self._subject.closed is not Closing.UNREACHABLE

    @property
    def is_blocked(self) -> bool:
        return self._access is _Access.BLOCKED

    @property
    def is_moving(self) -> bool:
        return self._position is _Position.MOVING and self.is_reachable

    @property
    def gap(self) -> float:
        return _TOKEN_GAP_SECONDS if self._live_token() else _CHANNEL_GAP_SECONDS

    def move(self, *, leaving: str | None = None) -> None:
        """The next edit posts a new message. The old one is deleted, or is left with this text."""
        self._position, self._kept_text = _Position.MOVING, leaving

    def move_if_buried_or_old(self) -> None:
        is_buried = self._chat.has_buried(self._channel.id, self._posted_id)
        if is_buried or self._age() > _REPOST_AFTER_SECONDS:
            self._position = _Position.MOVING

    def unblock(self) -> None:
        if self.is_blocked:
            self._access = _Access.OPEN
            self._watcher.access_changed()

    async def server_is_gone(self) -> bool:
        """Discord never announces a removal that happened while the bot was away."""
        await self._client.wait_until_ready()
        return self._client.get_guild(self._guild_id) is None

    async def wait_for_rate_limit(self) -> None:
        if not self._live_token():
            if self._position is _Position.SETTLED and self._age() > _REPOST_MID_HAND_AFTER_SECONDS:
                self._position = _Position.MOVING
            if gate := closed_gate(self._client):
                await gate.wait()
            await self._rate_limiter.wait()

    async def edit(self, layout: Layout) -> None:
        """It is not timed out during a global 429, as cancelling it would hang all later ones."""
        sending = asyncio.create_task(self._uploads.send(self._guild_id, layout, self._edit))
        try:
            while not sending.done():
                await wait_up_to(self._clock, errors.SEND_SECONDS, sending)
                if not sending.done() and not closed_gate(self._client):
                    raise TimeoutError
        finally:
            sending.cancel()
        sending.result()

    async def recover(self, error: Exception) -> bool:
        code = errors.code_of(error)
        if code in errors.CHANNEL_GONE or (
            code == errors.MISSING_ACCESS and await self.server_is_gone()
        ):
            self._access = _Access.GONE
            await self._end_subject()
        elif code in errors.TOKEN_GONE or (code in errors.FORBIDDEN and self._live_token()):
            self._token = None
        elif code == errors.UNKNOWN_MESSAGE:
            self._posted_id = self._token = None
        elif code == errors.THREAD_ARCHIVED or errors.is_rationed(error, self._age()):
            self._position = _Position.MOVING
        elif code in errors.FORBIDDEN and self._position is _Position.MOVING and self._posted_id:
            self._position = _Position.STUCK  # The old message may still take edits.
        elif code in errors.FORBIDDEN:
            self._access = _Access.BLOCKED  # Each refusal counts towards a ban of the whole bot.
            self._watcher.access_changed()
        elif code == errors.BLOCKED_BY_AUTOMOD and not self.must_hide_names:
            self.must_hide_names = True
        else:
            return False
        return True

    def adopt(self, token: EditToken) -> None:
        if self._token is None or token.replaces(self._token):
            self._token = token
        if self._posted_id is None:
            self._note_posted(token.message_id)

    def _live_token(self) -> EditToken | None:
        token = self._token
        if token and token.message_id == self.message_id and token.alive(self._clock.monotonic()):
            return token
        return None

    def _age(self) -> float:
        return self._clock.monotonic() - self._posted_at if self._posted_id else 0

    async def _edit(self, layout: Layout) -> None:
        keeps_picture = layout.uploads is None and self.message_id is not None
        has_picture = self._has_picture if keeps_picture else bool(layout.uploads)
        if layout.full_text and not has_picture:
            layout = layout.without_picture()
        if self.message_id is None:
            await self._post(layout)
        elif token := self._live_token():
            await token.edit(layout)
        else:
            await self._channel.get_partial_message(self.message_id).edit(**layout.for_editing())
        self._has_picture = has_picture

    async def _post(self, layout: Layout) -> None:
        old, message = self._posted_id, await self._channel.send(**layout.for_sending())
        self._position, self._token = _Position.SETTLED, None
        self._note_posted(message.id)
        if old:
            self._tasks.start(self._retire(old, self._kept_text))
        self._kept_text = None

    def _note_posted(self, message_id: int) -> None:
        self._posted_id, self._posted_at = message_id, self._clock.monotonic()
        self._chat.notice(self._channel.id, message_id)
        self._watcher.was_posted()
        self._tasks.start(self._remember(message_id))

    async def _remember(self, message_id: int) -> None:
        with contextlib.suppress(Refusal):
            await self._subject.remember_message(message_id)

    async def _retire(self, message_id: int, kept_text: str | None) -> None:
        await self._rate_limiter.wait()
        message = self._channel.get_partial_message(message_id)
        with contextlib.suppress(*errors.SEND_FAILURES):
            if kept_text:
                await message.edit(**Layout(kept_text, uploads=None).for_editing())
            else:
                await message.delete()

    async def _end_subject(self) -> None:
        """Keeps trying, since a table whose clocks are paused would otherwise hold its seats."""
        try:
            await self._subject.end(Closing.UNREACHABLE)
        except NotSaved:
            self._clock.call_later(
                _CLOSE_AGAIN_SECONDS, lambda: self._tasks.start(self._end_subject())
            )
        except Refusal:
            pass  # It has closed already, or another process has it.
