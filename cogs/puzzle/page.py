"""A player's private panel for puzzles."""

from collections.abc import Callable

from cogs.kit.delivery.live_message import Address, Content, Draft, LiveMessage
from cogs.kit.delivery.live_picture import SheetRequest
from cogs.kit.delivery.uploads import Uploads
from cogs.puzzle.messages.attempt import Help, PuzzlePage
from data.locales import Catalogue
from data.store.settings import Preferences
from landlord.ai.tactics import Move
from landlord.players.selection import Selection
from landlord.puzzles.attempt import Attempt


class PuzzlePanel:
    """The content of one player's live message on one server. Only their clicks change it."""

    def __init__(
        self,
        guild_id: int,
        attempt: Attempt,
        say: Catalogue,
        uploads: Uploads,
        address: Address,
        new_message: Callable[[Content, Address], LiveMessage],
    ) -> None:
        self.attempt = attempt
        self.say = say
        self.preferences = Preferences()
        self.selection = Selection()
        self.selected_in: int | None = None
        """The message whose clicks have made the selection."""
        self.next_step: Move | None = None
        self.note: str | None = None
        self.asks_about: Help | None = None
        """The help for which it wants a yes, since that costs stars."""
        self.touched_at = 0.0
        self.is_last_played = True
        """Whether `/hand`, `/cards` and `/leave` mean it rather than another private game."""
        self.message = new_message(self, address)
        self._guild_id = guild_id
        self._uploads = uploads

    def follow(self, attempt: Attempt) -> None:
        if (attempt.puzzle, attempt.moves) != (self.attempt.puzzle, self.attempt.moves):
            self.selection = Selection()
        if (attempt.puzzle, attempt.revision) != (self.attempt.puzzle, self.attempt.revision):
            self.next_step = None
        self.attempt = attempt

    async def draft(self) -> Draft:
        page = self._page()
        as_text = self.preferences.text_only or not self._uploads.allowed_in(self._guild_id)
        if self.asks_about:
            return Draft(page.question(self.asks_about))
        return Draft(page.layout(self.selection, self.note, as_text=as_text))

    def picture(self) -> SheetRequest | None:
        if self.preferences.text_only:
            return None
        return SheetRequest(self._page().sheet, self._guild_id)

    def is_urgent(self) -> bool:
        return False

    def _page(self) -> PuzzlePage:
        return PuzzlePage(self.say, self.attempt, self.next_step, grouped=self.preferences.grouped)
