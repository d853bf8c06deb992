"""The controls in a puzzle's panel: selecting, playing, going back and asking for help."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from discord.ext import commands

from cogs.kit.call import Call
from cogs.kit.router import Router
from cogs.puzzle import controls
from cogs.puzzle.messages.attempt import Help
from cogs.puzzle.page import PuzzlePanel
from cogs.puzzle.screen import PuzzlePanels, puzzle_for, view_holding
from cogs.table.controls import TableButton, TurnButton
from cogs.table.messages.seat import quoted
from data.locales import words
from landlord.basics.refusals import Stale
from landlord.players.selection import Selection
from landlord.puzzles.attempt import STARS_AFTER_NUDGE
from landlord.puzzles.runner import CoachRunner
from landlord.rules import Cards

_Control = TypeVar("_Control", bound=TableButton | controls.PlayMenu)


@dataclass(eq=False)
class PuzzleMovesCog(commands.Cog):
    """Each handler changes the panel or the attempt, and the panel is then redrawn."""

    router: Router
    panels: PuzzlePanels
    coach: CoachRunner

    async def cog_load(self) -> None:
        self._add(controls.RankButton, self._rank)
        self._add(controls.PlayMenu, self._pick)
        self._add(controls.ClearButton, self._clear)
        self._add(controls.BackButton, self._go_back)
        self._add(controls.PlayButton, self._play)
        self._add(controls.OneTapButton, self._play_at_once)
        self._add(controls.PassButton, self._pass)
        self._add(controls.StepButton, self._step)
        self._add(controls.UndoButton, self._undo)
        self._add(controls.RetryButton, self._retry)
        self._add(controls.NudgeButton, self._nudge_or_ask)
        self._add(controls.NudgeNowButton, self._nudge)
        self._add(controls.SolutionButton, self._show_solution_or_ask)
        self._add(controls.SolutionNowButton, self._show_solution)

    def _add(
        self, kind: type[_Control], act: Callable[[Call, _Control, PuzzlePanel], Awaitable[None]]
    ) -> None:
        async def click(call: Call, control: _Control) -> None:
            async def action(panel: PuzzlePanel) -> None:
                if isinstance(control, TurnButton) and control.stamp != str(panel.attempt.revision):
                    raise Stale("the cards have moved since")
                await act(call, control, panel)

            puzzle = puzzle_for(call, control.table_id)
            await self.panels.click(call, puzzle, action, tap=not control.commits)

        self.router.add(kind, click)

    async def _rank(self, call: Call, button: controls.RankButton, panel: PuzzlePanel) -> None:
        view = view_holding(panel, Cards.of([button.rank]))
        panel.selection = panel.selection.tap(view, button.rank, view.legal_plays())

    async def _pick(self, call: Call, menu: controls.PlayMenu, panel: PuzzlePanel) -> None:
        selection = menu.read_option(call.picked)
        view_holding(panel, selection.cards)
        panel.selection = selection

    async def _clear(self, call: Call, _: TableButton, panel: PuzzlePanel) -> None:
        panel.selection = Selection()

    async def _play(self, call: Call, _: controls.PlayButton, panel: PuzzlePanel) -> None:
        if call.follows_dropped_clicks:
            panel.note = quoted(call.say("taps-dropped"))
        elif panel.selection.cards:
            await self.panels.lay(call, panel, panel.selection)
        else:
            panel.note = quoted(call.say("select-first"))

    async def _play_at_once(
        self, call: Call, button: controls.OneTapButton, panel: PuzzlePanel
    ) -> None:
        await self.panels.lay(call, panel, button.selection)

    async def _pass(self, call: Call, _: controls.PassButton, panel: PuzzlePanel) -> None:
        await self.panels.lay(call, panel, Selection())

    async def _step(self, call: Call, _: controls.StepButton, panel: PuzzlePanel) -> None:
        attempt = panel.attempt
        if not attempt.is_guided or attempt.slip is not None or attempt.ending.is_over:
            raise Stale("the solution is not being shown")
        step = await self.coach.ask(lambda coach: coach.winning_move(attempt))
        await self.panels.move(call, panel, step)

    async def _undo(self, call: Call, _: controls.UndoButton, panel: PuzzlePanel) -> None:
        await self.panels.change(call, panel, panel.attempt.undone())

    async def _retry(self, call: Call, _: controls.RetryButton, panel: PuzzlePanel) -> None:
        await self.panels.change(call, panel, panel.attempt.retried())

    async def _go_back(self, call: Call, _: TableButton, panel: PuzzlePanel) -> None:
        panel.asks_about = None

    async def _nudge_or_ask(self, call: Call, button: TableButton, panel: PuzzlePanel) -> None:
        view_holding(panel, Cards())
        if panel.attempt.stars_at_stake > STARS_AFTER_NUDGE:
            panel.asks_about = Help.NUDGE
        else:
            await self._nudge(call, button, panel)

    async def _nudge(self, call: Call, _: TableButton, panel: PuzzlePanel) -> None:
        say, attempt = call.say, panel.attempt
        view_holding(panel, Cards())
        if attempt.slip_number:
            text = say("nudge-slipped", number=attempt.slip_number)
        else:
            kind, but_not = await self.coach.ask(lambda coach: coach.nudge(attempt))
            text = say("nudge-kind", kind=say(f"kind-{kind}")) if kind else say("nudge-pass")
            if but_not:
                text = say("nudge-but-not", nudge=text, play=words.play_in_short(say, but_not))
        await self.panels.change(call, panel, attempt.worth_at_most(STARS_AFTER_NUDGE))
        panel.note = quoted(text)

    async def _show_solution_or_ask(
        self, call: Call, button: TableButton, panel: PuzzlePanel
    ) -> None:
        if panel.attempt.is_finished:
            await self._show_solution(call, button, panel)
        else:
            panel.asks_about = Help.SOLUTION

    async def _show_solution(self, call: Call, _: TableButton, panel: PuzzlePanel) -> None:
        # The coach is asked first, so that no stars are lost for a solution that it cannot give.
        shown = panel.attempt.with_solution()
        step = await self.coach.ask(lambda coach: coach.winning_move(shown))
        await self.panels.change(call, panel, shown)
        panel.next_step = step
