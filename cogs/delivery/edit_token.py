"""A way to edit one message through an interaction's token."""

from dataclasses import dataclass, replace

import discord

from cogs.discord_internals import edit_original
from cogs.messages.layout import Layout
from landlord.host.table import NO_GUILD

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
    is_follow_up: bool = False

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

    async def follow_up(self, layout: Layout) -> "EditToken":
        """A new private message, on the same token."""
        followup = self.interaction.followup
        message = await followup.send(ephemeral=True, wait=True, **layout.for_sending())
        return replace(self, message_id=message.id, is_follow_up=True)
