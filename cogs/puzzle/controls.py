"""A puzzle's controls. Where a table's have its id, these have the puzzle's."""

from typing import Annotated

from pydantic import Field

from cogs.kit.controls import Button, Colour
from cogs.play import controls as panel
from cogs.table.controls import TableButton, TurnButton
from data.locales import Catalogue
from landlord.puzzles.puzzle import GRADES

_Grade = Annotated[int, Field(ge=GRADES[0], le=GRADES[-1])]


class RankButton(panel.RankButton, name="puzzle-rank", commits=False):
    """Selects one more card of a rank."""


class PlayMenu(panel.PlayMenu, name="puzzle-pick", commits=False):
    """Selects a whole play."""


class OneTapButton(panel.OneTapButton, name="puzzle-lay", colour=Colour.GREEN):
    """Lays these cards at once."""


class PlayButton(panel.PlayButton, name="puzzle-play", caption="play", colour=Colour.GREEN):
    """Lays the selection."""


class PassButton(panel.PassButton, name="puzzle-pass", caption="pass", colour=Colour.RED):
    """Lays nothing."""


IN_A_PUZZLE = panel.CardControls(RankButton, PlayMenu, OneTapButton, PlayButton, PassButton)


class ClearButton(TableButton, name="puzzle-clear", caption="clear", commits=False):
    """Drops the selection."""


class NudgeButton(TurnButton, name="puzzle-nudge", colour=Colour.BLUE):
    """Gives part of the answer, after asking if that would cost any stars."""


class NudgeNowButton(TurnButton, name="puzzle-nudge-yes", colour=Colour.RED):
    """Answers that question with yes."""


class UndoButton(TurnButton, name="puzzle-undo"):
    """Takes a move back."""


class RetryButton(TurnButton, name="puzzle-retry"):
    """Starts the puzzle again."""


class SolutionButton(TableButton, name="puzzle-solution"):
    """Shows the solution, after asking if that would forfeit any stars."""


class SolutionNowButton(TableButton, name="puzzle-solution-yes", colour=Colour.RED):
    """Answers that question with yes."""


class BackButton(TableButton, name="puzzle-back", caption="back", commits=False):
    """Answers either question with no."""


class StepButton(TurnButton, name="puzzle-step", colour=Colour.GREEN):
    """Makes the solution's next move."""


class ShareButton(TableButton, name="puzzle-share", caption="share", colour=Colour.BLUE):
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
