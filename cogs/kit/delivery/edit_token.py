"""A way to edit one message through an interaction's token."""

from dataclasses import dataclass, replace

import discord

from cogs.kit.discord_internals import edit_original, impatient_followup
from cogs.kit.layout import Layout
from landlord.basics.places import NO_GUILD

# A token lives 15 minutes; an edit begun near the end might arrive too late.
_TOKEN_SECONDS = 14.5 * 60


@dataclass(frozen=True, slots=True)
class EditToken:
    """An answered interaction, with the message that its token can edit."""

    interaction: discord.Interaction
    message_id: int
    """0 where Discord did not say."""
    born: float
    """By the monotonic clock."""
    follows: int | None = None
    """For a follow-up, the interaction's own message, which Discord shows above it."""

    @property
    def is_follow_up(self) -> bool:
        return self.follows is not None

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def guild_id(self) -> int:
        return self.interaction.guild_id or NO_GUILD

    @property
    def expires(self) -> float:
        return self.born + _TOKEN_SECONDS

    def alive(self, now: float) -> bool:
        return now < self.expires

    def replaces(self, other: "EditToken") -> bool:
        """An answer that was held up must not take over from the message now in use."""
        return self.born >= other.born or self.message_id > other.message_id

    async def edit(self, layout: Layout) -> None:
        if self.is_follow_up:
            await self.interaction.followup.edit_message(self.message_id, **layout.for_editing())
        else:
            await edit_original(self.interaction, **layout.for_editing())

    async def delete(self) -> None:
        if self.is_follow_up:
            await self.interaction.followup.delete_message(self.message_id)
        else:
            await self.interaction.delete_original_response()

    async def follow_up(self, layout: Layout, *, waits: bool = True) -> "EditToken":
        """A new private message, on the same token. Unless it `waits`, a rate limit fails it."""
        followup = self.interaction.followup if waits else impatient_followup(self.interaction)
        message = await followup.send(ephemeral=True, wait=True, **layout.for_sending())
        follows = self.follows if self.is_follow_up else self.message_id
        return replace(self, message_id=message.id, follows=follows)
