"""`/puzzle`: choosing a puzzle, the board, and Share."""

from dataclasses import dataclass
from enum import StrEnum

import discord
from discord import app_commands
from discord.ext import commands

from cogs.club.sharing import Sharing
from cogs.kit import command_text
from cogs.kit.call import Call
from cogs.kit.router import Router
from cogs.puzzle import controls
from cogs.puzzle.messages import board as puzzle_board
from cogs.puzzle.screen import PuzzlePanels, puzzle_for, today
from data.puzzles import collection
from data.store.puzzles import Progress, PuzzleStore
from landlord.puzzles.puzzle import GRADES, Puzzle
from landlord.rules import Refusal


class NothingToShare(Refusal):
    """The person has not solved this daily puzzle, or has erased that since."""

    code = "nothing_to_share"


class Which(StrEnum):
    """What `/puzzle` opens."""

    DAILY = "daily"
    GRADE_1 = "grade_1"
    GRADE_2 = "grade_2"
    GRADE_3 = "grade_3"
    GRADE_4 = "grade_4"
    GRADE_5 = "grade_5"
    BOARD = "board"


def _opened(call: Call, progress: Progress) -> list[Puzzle]:
    return [found for id_ in progress.opened if (found := collection().find(id_, today(call)))]


@dataclass(eq=False)
class PuzzlesCog(commands.Cog):
    """Opens puzzles, and shows how people are getting on with them."""

    router: Router
    store: PuzzleStore
    panels: PuzzlePanels
    sharing: Sharing

    async def cog_load(self) -> None:
        self.router.add(controls.NextButton, lambda call, _: self._go_on(call))
        self.router.add(controls.GradeButton, lambda call, button: self._grade(call, button.grade))
        self.router.add(controls.DailyButton, lambda call, _: self._daily(call))
        self.router.add(controls.BoardButton, lambda call, _: self._board(call))
        self.router.add(controls.ShareButton, self._share)

    @app_commands.command(**command_text.named("puzzle"))
    @command_text.options(which=Which)
    async def puzzle(self, interaction: discord.Interaction, which: str | None = None) -> None:
        if which is None:
            await self.router.serve(interaction, self._resume)
        elif which in (Which.DAILY, Which.BOARD):
            await self.router.serve(
                interaction, self._daily if which == Which.DAILY else self._board
            )
        else:
            await self.router.serve(interaction, self._grade, int(which.removeprefix("grade_")))

    async def _resume(self, call: Call) -> None:
        """A solution that was paid for is taken up again, until it has been seen to its end."""
        for last in _opened(call, await self._progress(call))[:1]:
            attempt = await self.store.attempt(call.user_id, call.guild_id, last)
            if attempt.is_guided and not attempt.is_won:
                return await self.panels.open(call, last)
        return await self._go_on(call)

    async def _go_on(self, call: Call) -> None:
        """The puzzle that was left unfinished, or else the next in the grade played last."""
        progress, puzzles = await self._progress(call), collection()
        opened = _opened(call, progress)
        if opened and opened[0].id not in progress.finished:
            await self.panels.open(call, opened[0])
        else:
            grade = next((puzzle.grade for puzzle in opened if not puzzle.day), GRADES[0])
            await self.panels.open(call, puzzles.next_from(grade, progress.finished))

    async def _grade(self, call: Call, grade: int) -> None:
        finished = (await self._progress(call)).finished
        await self.panels.open(call, collection().next_from(grade, finished))

    async def _daily(self, call: Call) -> None:
        await self.panels.open(call, collection().daily(today(call)))

    async def _board(self, call: Call) -> None:
        leaders = await self.store.board(call.guild_id, call.user_id)
        await call.send(puzzle_board.board(call.say, await self._progress(call), leaders))

    async def _share(self, call: Call, button: controls.ShareButton) -> None:
        puzzle = puzzle_for(call, button.table_id)
        attempt = await self.store.attempt(call.user_id, call.guild_id, puzzle)
        if not (puzzle.day and attempt.solved_on):
            raise NothingToShare("only a daily puzzle that was solved is shared")
        line = puzzle_board.to_share(call.say, attempt, await self._progress(call))
        await self.sharing.post(call, puzzle.id, line)

    async def _progress(self, call: Call) -> Progress:
        return await self.store.progress(call.user_id, call.guild_id, today(call))
