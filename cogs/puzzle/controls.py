"""A puzzle's controls, other than those that choose and lay cards."""

from typing import Annotated

from pydantic import Field

from cogs.kit.controls import Button, Colour
from cogs.play.controls import GameButton, SelectionKeeper, TurnButton
from data.locales import Catalogue
from landlord.puzzles.puzzle import GRADES

_Grade = Annotated[int, Field(ge=GRADES[0], le=GRADES[-1])]


class NudgeButton(TurnButton, name="puzzle-nudge", colour=Colour.BLUE):
    """Gives part of the answer, after asking if that would cost any stars."""


class NudgeNowButton(TurnButton, name="puzzle-nudge-yes", colour=Colour.RED):
    """Answers that question with yes."""


class UndoButton(TurnButton, name="puzzle-undo"):
    """Takes a move back."""


class RetryButton(TurnButton, name="puzzle-retry"):
    """Starts the puzzle again."""


class SolutionButton(Button, SelectionKeeper, name="puzzle-solution"):
    """Shows the solution, after asking if that would forfeit any stars."""


class SolutionNowButton(GameButton, name="puzzle-solution-yes", colour=Colour.RED):
    """Answers that question with yes."""


class StepButton(TurnButton, name="puzzle-step", colour=Colour.GREEN):
    """Makes the solution's next move."""


class ShareButton(GameButton, name="puzzle-share", caption="share", colour=Colour.BLUE):
    """Posts the player's stars for a daily puzzle."""


class NextButton(Button, name="puzzle-next", colour=Colour.GREEN):
    """Opens the player's next puzzle."""


class GradeButton(Button, name="puzzle-grade"):
    """Opens the next puzzle of a grade."""

    grade: _Grade

    def label(self, say: Catalogue) -> str:
        return say("puzzle-grade", grade=self.grade)


class DailyButton(Button, name="puzzle-daily", colour=Colour.BLUE):
    """Opens the puzzle of the day."""


class BoardButton(Button, name="puzzle-board"):
    """Sends the player's progress and the server's board, with the grades to choose from."""
