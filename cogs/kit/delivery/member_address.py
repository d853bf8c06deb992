"""A public message on a server that has the bot: edited by token where there is one."""

import asyncio
import contextlib

from cogs.kit.delivery import errors
from cogs.kit.delivery.nonces import nonce_for
from cogs.kit.delivery.public_address import (
    TOKEN_GAP_SECONDS,
    Access,
    Position,
    PublicAddress,
    Watcher,
)
from cogs.kit.delivery.shared import Delivery
from cogs.kit.discord_internals import closed_gate
from cogs.kit.layout import Layout
from landlord.basics.actor import Actor, Closing
from landlord.basics.clock import wait_up_to

# A channel takes five edits in five seconds.
_CHANNEL_GAP_SECONDS = 1.05
# Discord rations edits to a message over an hour old.
_REPOST_AFTER_SECONDS = 45 * 60
_REPOST_MID_HAND_AFTER_SECONDS = 59 * 60


class MemberAddress(PublicAddress):
    """Posts, and edits where it has no token, as a member of the server."""

    def __init__(self, delivery: Delivery, subject: Actor, watcher: Watcher) -> None:
        super().__init__(delivery, subject, watcher)
        self._client, self._rate_limiter = delivery.client, delivery.rate_limiter
        self._channel = self._client.get_partial_messageable(self._channel_id)
        self._nonce = nonce_for(subject.id, subject.message_id)
        """Follows from the stored message, so a post that a crash kept from the store is found."""

    @property
    def is_reachable(self) -> bool:
        return self._access is Access.OPEN and self._subject.closed is not Closing.UNREACHABLE

    @property
    def gap(self) -> float:
        return TOKEN_GAP_SECONDS if self._live_token() else _CHANNEL_GAP_SECONDS

    def move_if_buried_or_old(self) -> None:
        is_buried = self._chat.has_buried(self._channel_id, self._posted_id)
        if is_buried or self._age() > _REPOST_AFTER_SECONDS:
            self._position = Position.MOVING

    def unblock(self) -> None:
        if self.is_blocked:
            self._set_access(Access.OPEN)

    async def server_is_gone(self) -> bool:
        """Discord never announces a removal that happened while the bot was away."""
        await self._client.wait_until_ready()
        return self._client.get_guild(self._guild_id) is None

    async def wait_for_rate_limit(self) -> None:
        if not self._live_token():
            if self._position is Position.SETTLED and self._age() > _REPOST_MID_HAND_AFTER_SECONDS:
                self._position = Position.MOVING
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
            await self._end_subject()
        elif code in errors.TOKEN_GONE or (code in errors.FORBIDDEN and self._live_token()):
            self._token = None
        elif code == errors.UNKNOWN_MESSAGE:
            self._posted_id = self._token = None
            self._nonce = nonce_for(self._nonce)  # It may be the deleted message's own.
        elif code == errors.THREAD_ARCHIVED or errors.is_rationed(error, self._age()):
            self._position = Position.MOVING
        elif code in errors.FORBIDDEN and self._position is Position.MOVING and self._posted_id:
            self._position = Position.STUCK  # The old message may still take edits.
        elif code in errors.FORBIDDEN:
            self._set_access(Access.BLOCKED)  # Each refusal counts towards a ban of the whole bot.
        elif code == errors.BLOCKED_BY_AUTOMOD and not self.must_hide_names:
            self.must_hide_names = True
        else:
            return False
        return True

    async def _edit_in_place(self, message_id: int, layout: Layout) -> None:
        if token := self._live_token():
            await token.edit(layout)
        else:
            await self._channel.get_partial_message(message_id).edit(**layout.for_editing())

    async def _post(self, layout: Layout) -> None:
        old = self._posted_id
        message = await self._channel.send(nonce=self._nonce, **layout.for_sending())
        self._position, self._token = Position.SETTLED, None
        self._note_posted(message.id)
        if old:
            self._tasks.start(self._retire(old, self._kept_text))
        self._kept_text = None
        if message.content != layout.text.strip():  # It is that earlier post.
            await self._edit_in_place(message.id, layout)

    def _note_posted(self, message_id: int) -> None:
        self._nonce = nonce_for(self._subject.id, message_id)
        super()._note_posted(message_id)

    async def _retire(self, message_id: int, kept_text: str | None) -> None:
        await self._rate_limiter.wait()
        message = self._channel.get_partial_message(message_id)
        with contextlib.suppress(*errors.SEND_FAILURES):
            if kept_text:
                await message.edit(**Layout(kept_text, uploads=None).for_editing())
            else:
                await message.delete()
