"""`/puzzle`: choosing a puzzle, the board, and Share."""

from dataclasses import dataclass
from enum import StrEnum

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit import command_text
from cogs.kit.call import Call
from cogs.kit.router import Router
from cogs.kit.sharing import Sharing
from cogs.play.panels import Panels
from cogs.puzzle import controls
from cogs.puzzle.messages import board as puzzle_board
from cogs.table.home_controls import HomePuzzleButton
from cogs.table.place_controls import PuzzleButton
from data.store.puzzles import PuzzleStore
from landlord.players.at_puzzle import AtPuzzle
from landlord.players.puzzles import Puzzles


class Which(StrEnum):
    """What `/puzzle` opens."""

    DAILY = "daily"
    GRADE_1 = "grade_1"
    GRADE_2 = "grade_2"
    GRADE_3 = "grade_3"
    GRADE_4 = "grade_4"
    GRADE_5 = "grade_5"
    BOARD = "board"


@dataclass(eq=False)
class PuzzlesCog(commands.Cog):
    """Opens puzzles, and shows how people are getting on with them."""

    router: Router
    store: PuzzleStore
    puzzles: Puzzles
    panels: Panels
    sharing: Sharing

    async def cog_load(self) -> None:
        self.router.add(PuzzleButton, lambda call, _: self._resume(call))
        self.router.add(HomePuzzleButton, lambda call, _: self._resume(call))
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
        await self._open(call, await self.puzzles.resumed(call.asker))

    async def _go_on(self, call: Call) -> None:
        await self._open(call, await self.puzzles.following(call.asker))

    async def _grade(self, call: Call, grade: int) -> None:
        await self._open(call, await self.puzzles.of_grade(call.asker, grade))

    async def _daily(self, call: Call) -> None:
        await self._open(call, await self.puzzles.daily(call.asker))

    async def _open(self, call: Call, game: AtPuzzle) -> None:
        await self.panels.open(call, game, in_place=call.clicked_privately)

    async def _board(self, call: Call) -> None:
        leaders = await self.store.board(call.guild_id, call.user_id)
        progress = await self.puzzles.progress(call.asker)
        await call.send(puzzle_board.board(call.say, progress, leaders))

    async def _share(self, call: Call, button: controls.ShareButton) -> None:
        attempt = await self.puzzles.to_share(call.asker, button.game_id)
        line = puzzle_board.to_share(call.say, attempt, await self.puzzles.progress(call.asker))
        await self.sharing.post(call, button.game_id, line)
