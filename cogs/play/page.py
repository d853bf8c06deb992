"""What the pages of all kinds of game have in common."""

from typing import Generic, TypeVar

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
