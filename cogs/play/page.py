"""What the pages of all kinds of game have in common."""

from collections.abc import Callable
from typing import Generic, TypeVar

from cogs.kit.panel import Page, Panel
from landlord.players.game_in_play import GameInPlay
from landlord.players.notices import Notices
from landlord.players.selection import Selection
from landlord.rules import Phase

AnyGame = TypeVar("AnyGame", bound=GameInPlay)


class GamePage(Page, Generic[AnyGame]):
    """One person's game, in their panel."""

    def __init__(self, panel: Panel, game: AnyGame) -> None:
        super().__init__(panel)
        self.game = game
        self.notices = Notices()
        self._tab: str | None = None
        self._selected_in: int | None = None
        """The message whose clicks have made the selection."""

    def turn_to(self, tab: str) -> None:
        """The panel then shows this in place of the cards."""
        self._tab = tab

    def turn_back(self) -> None:
        self._tab = None

    def go_on_from(self, message_id: int, kept: Callable[[], Selection | None]) -> None:
        """A click means the selection in its message, on an older panel or after a restart."""
        view = self.game.view
        if message_id == self._selected_in or view is None or view.phase is not Phase.PLAYING:
            return
        if selection := kept():
            self.game.select(selection if view.hand.holds(selection.cards) else Selection())
            self._selected_in = message_id

    def before_click(self) -> None:
        self.notices.dismiss()

    async def after_click(self) -> None:
        """Whether or not it was refused."""
