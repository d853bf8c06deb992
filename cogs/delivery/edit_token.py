"""A way to edit one message through an interaction's token."""

from dataclasses import dataclass, replace
from http import HTTPStatus

import aiohttp
import discord

from cogs.messages.layout import Layout

SEND_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)

TOKEN_GONE = frozenset({10015, 50027})
UNKNOWN_MESSAGE = 10008
CHANNEL_GONE = frozenset({10003, 10004, 160005})
MISSING_ACCESS = 50001
FORBIDDEN = frozenset({MISSING_ACCESS, 50013})
ALREADY_ANSWERED = 40060
THREAD_ARCHIVED = 50083
TOO_MANY_EDITS = 30046
BLOCKED_BY_AUTOMOD = 200000
UPLOADS_LIMITED = 400001

# A token lives 15 minutes; an edit begun near the end might arrive too late.
_TOKEN_SECONDS = 14.5 * 60
_RATIONED_AFTER_SECONDS = 3600


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_upload_refusal(error: discord.HTTPException) -> bool:
    return error.code == UPLOADS_LIMITED or error.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE


def is_rationed(error: Exception, message_age: float) -> bool:
    """Old messages' edits are rationed by a 429, which the library waits out until we give up."""
    timed_out = isinstance(error, TimeoutError) and message_age > _RATIONED_AFTER_SECONDS
    return timed_out or code_of(error) == TOO_MANY_EDITS


def age_of(message_id: int) -> float:
    return (discord.utils.utcnow() - discord.utils.snowflake_time(message_id)).total_seconds()


def described(error: BaseException) -> str:
    """For the log. A network error's own text can hold the address, and with it a token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__


@dataclass(frozen=True, slots=True)
class EditToken:
    interaction: discord.Interaction
    message_id: int | None
    born: float
    """By the monotonic clock."""
    is_follow_up: bool = False

    def alive(self, now: float) -> bool:
        return now < self.born + _TOKEN_SECONDS

    def replaces(self, other: "EditToken") -> bool:
        """An answer that was held up must not take over from the message now in use."""
        return self.born >= other.born or (self.message_id or 0) > (other.message_id or 0)

    async def edit(self, layout: Layout) -> None:
        if self.is_follow_up and self.message_id:
            await self.interaction.followup.edit_message(self.message_id, **layout.for_editing())
        else:
            await self.interaction.edit_original_response(**layout.for_editing())

    async def follow_up(self, layout: Layout) -> "EditToken":
        """A new private message, on the same token."""
        followup = self.interaction.followup
        message = await followup.send(ephemeral=True, wait=True, **layout.for_sending())
        return replace(self, message_id=message.id, is_follow_up=True)
