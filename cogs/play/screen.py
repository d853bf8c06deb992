"""How a feature shows its kind of game."""

from abc import ABC, abstractmethod
from typing import Generic

from cogs.kit.call import Call
from cogs.play.page import AnyGame, GamePage


class Screen(ABC, Generic[AnyGame]):
    """Shows one kind of game. A feature adds its own to `Panels`."""

    @abstractmethod
    def page(self, call: Call, game: AnyGame) -> GamePage[AnyGame]:
        """The caller's, in a new panel if they have none."""

    @abstractmethod
    async def leave(self, call: Call, game: AnyGame, *, is_in_doubt: bool = False) -> None:
        """Leaves and says so, or asks first."""

    async def follow_preferences(self, call: Call) -> None:
        """The caller has changed theirs."""

    async def close(self) -> None:
        """For shutdown."""
