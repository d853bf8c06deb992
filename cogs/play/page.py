"""What the pages of all kinds of game have in common."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from cogs.kit.call import Call
from cogs.kit.panel import Page, Panel
from landlord.players.game_in_play import GameInPlay
from landlord.players.notices import Notices

AnyGame = TypeVar("AnyGame", bound=GameInPlay)


class GamePage(Page, Generic[AnyGame]):
    """One person's game, in their panel."""

    def __init__(self, panel: Panel, game: AnyGame) -> None:
        super().__init__(panel)
        self.game = game
        self.notices = Notices()
        self.tab: str | None = None
        """What the panel shows in place of the cards, if anything."""
        self.selected_in: int | None = None
        """The message whose clicks have made the selection."""

    def before_click(self) -> None:
        self.notices.dismiss()

    async def after_click(self) -> None:
        """Whether or not it was refused."""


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
