"""From an interaction to its sender's attempt at a puzzle, and their panel."""

import contextlib
from collections.abc import Awaitable, Callable
from datetime import date

from cachetools import LRUCache

from cogs.kit.call import Call
from cogs.puzzle.controls import IN_A_PUZZLE
from cogs.puzzle.messages import board as puzzle_board
from cogs.puzzle.page import PuzzlePanel
from cogs.table.factory import MessageFactory
from cogs.table.messages.seat import quoted
from data.locales import refusals
from data.puzzles import collection
from data.store.puzzles import PuzzleStore
from landlord.ai.tactics import Move
from landlord.basics.clock import day_of
from landlord.basics.refusals import NotSaved
from landlord.players.selection import Selection
from landlord.puzzles.attempt import Attempt
from landlord.puzzles.puzzle import Puzzle
from landlord.puzzles.runner import CoachRunner, PuzzlesPaused
from landlord.rules import Cards, GameOver, MustLead, NotHeld, Pass, Refusal, View

PuzzleAction = Callable[[PuzzlePanel], Awaitable[None]]

_KEPT = 1024


class PuzzleGone(Refusal):
    """There is no such puzzle, or its day is past."""

    code = "puzzle_gone"


def today(call: Call) -> date:
    return date.fromisoformat(day_of(call.now))


def puzzle_for(call: Call, puzzle_id: int) -> Puzzle:
    puzzle = collection().find(puzzle_id, today(call))
    if puzzle is None:
        raise PuzzleGone("no such puzzle today")
    return puzzle


def view_holding(panel: PuzzlePanel, cards: Cards) -> View:
    ending = panel.attempt.ending
    if ending.is_over:
        raise GameOver("the puzzle is over").about("puzzle")
    if not ending.mover.holds(cards):
        raise NotHeld("not in the hand")
    return ending.as_view()


class PuzzlePanels:
    """Each click starts from the stored attempt, so a panel can be dropped at any time."""

    def __init__(self, store: PuzzleStore, factory: MessageFactory, coach: CoachRunner) -> None:
        self._store = store
        self._factory = factory
        self._coach = coach
        self._panels = LRUCache[tuple[int, int], PuzzlePanel](_KEPT)

    def last_played(self, call: Call) -> Attempt | None:
        """The caller's puzzle on this server, unless they have turned to another game since."""
        panel = self._panels.get((call.user_id, call.guild_id))
        is_open = panel and collection().find(panel.attempt.puzzle.id, today(call))
        return panel.attempt if panel and panel.is_last_played and is_open else None

    def touched_at(self, call: Call) -> float:
        """0 unless the caller has opened a puzzle here since the bot started."""
        panel = self._panels.get((call.user_id, call.guild_id))
        return panel.touched_at if panel else 0.0

    def put_aside(self, call: Call) -> None:
        if panel := self._panels.get((call.user_id, call.guild_id)):
            panel.is_last_played = False

    async def open(self, call: Call, puzzle: Puzzle) -> None:
        async def remember(panel: PuzzlePanel) -> None:
            # A full disk must not stop anyone from looking at the cards.
            with contextlib.suppress(NotSaved):
                await self.change(call, panel, panel.attempt)

        await self.click(call, puzzle, remember)

    async def click(
        self, call: Call, puzzle: Puzzle, action: PuzzleAction, *, tap: bool = False
    ) -> None:
        """Runs the action, and draws the panel with its result or its refusal."""
        async with call.in_order:
            attempt = await self._store.attempt(call.user_id, call.guild_id, puzzle)
            panel = self._panel_of(call, attempt)
            try:
                await action(panel)
            except Refusal as refusal:
                panel.note = quoted(refusals.reason(call.say, refusal))
            try:
                await self._find_next_step(panel)
            except PuzzlesPaused as paused:
                panel.note = quoted(refusals.reason(call.say, paused))
        await panel.message.answer(call, in_place=call.clicked_privately, tap=tap)

    async def change(self, call: Call, panel: PuzzlePanel, attempt: Attempt) -> None:
        """It is stored before it is shown."""
        await self._store.save(call.person, call.guild_id, attempt, call.now)
        panel.follow(attempt)

    async def lay(self, call: Call, panel: PuzzlePanel, selection: Selection) -> None:
        """No cards is a pass."""
        view = view_holding(panel, selection.cards)
        if not (selection.cards or view.standing):
            raise MustLead("the leader may not pass")
        await self.move(call, panel, selection.read(view) if selection.cards else Pass())

    async def move(self, call: Call, panel: PuzzlePanel, move: Move) -> None:
        before, day = panel.attempt, today(call)
        after = await self._coach.ask(lambda coach: coach.play(before, move, day.isoformat()))
        await self.change(call, panel, after)
        if after.is_won and after.solved_on:
            progress = await self._store.progress(call.user_id, call.guild_id, day)
            panel.note = puzzle_board.after_solving(call.say, after.puzzle, progress)

    def _panel_of(self, call: Call, attempt: Attempt) -> PuzzlePanel:
        key, message = (call.user_id, call.guild_id), call.interaction.message
        if key not in self._panels:
            self._panels[key] = self._factory.puzzle_panel(call.guild_id, attempt, call.say)
        panel = self._panels[key]
        panel.follow(attempt)
        panel.say, panel.preferences = call.say, call.preferences
        panel.note, panel.asks_about, panel.is_last_played = None, None, True
        panel.touched_at = call.now
        if message and message.id != panel.selected_in:
            # After a restart, or on an older panel, a click means what its message shows.
            shown, panel.selected_in = IN_A_PUZZLE.selection_in(message), message.id
            if shown and attempt.ending.mover.holds(shown.cards):
                panel.selection = shown
        return panel

    async def _find_next_step(self, panel: PuzzlePanel) -> None:
        attempt = panel.attempt
        is_due = attempt.is_guided and attempt.slip is None and not attempt.ending.is_over
        if is_due and panel.next_step is None:
            panel.next_step = await self._coach.ask(lambda coach: coach.winning_move(attempt))
