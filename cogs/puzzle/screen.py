"""Shows the puzzles in Discord."""

from dataclasses import dataclass, field

from cachetools import LRUCache

from cogs.kit.call import Call
from cogs.kit.delivery.shared import Delivery
from cogs.kit.panel import Panel
from cogs.play.screen import Screen
from cogs.puzzle.page import PuzzlePage
from landlord.players.at_puzzle import AtPuzzle

_KEPT = 1024


@dataclass(eq=False)
class PuzzleScreen(Screen[AtPuzzle]):
    """A person has one panel for puzzles on each server. It can be dropped at any time."""

    _delivery: Delivery
    _pages: LRUCache[tuple[int, int], PuzzlePage] = field(default_factory=lambda: LRUCache(_KEPT))

    def page(self, call: Call, game: AtPuzzle) -> PuzzlePage:
        page = self._pages.get(key := (call.user_id, call.guild_id))
        if page is None or page.game is not game:
            panel = page.panel if page else Panel(self._delivery, call)
            page = self._pages[key] = PuzzlePage(panel, game)
        return page

    async def leave(self, call: Call, game: AtPuzzle, *, is_in_doubt: bool = False) -> None:
        await game.leave()
        await call.tell(call.say("puzzle-left"))
