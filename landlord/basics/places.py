"""Where people play."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

NO_GUILD = 0
"""The store keeps the hands that were played outside any server under this id."""


class PlaceKind(StrEnum):
    """What a channel is part of."""

    SERVER = "server"
    DM = "dm"
    GROUP_DM = "group_dm"


@dataclass(frozen=True, slots=True)
class Place:
    """A server's channel, a DM or a group DM."""

    kind: PlaceKind
    guild_id: int = NO_GUILD
    channel_id: int = 0

    @classmethod
    def on_server(cls, guild_id: int, channel_id: int = 0) -> Self:
        return cls(PlaceKind.SERVER, guild_id, channel_id)

    @property
    def is_server(self) -> bool:
        return self.kind is PlaceKind.SERVER

    @property
    def without_channel(self) -> Self:
        """For a private game, which belongs to no channel."""
        return replace(self, channel_id=0)

    def is_open_to(self, other: Self) -> bool:
        """Whether someone in the other place may see a game that is here."""
        return self.guild_id == other.guild_id if self.is_server else self == other
