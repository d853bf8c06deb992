"""Every way of saying no to a player that does not come from one table."""

from landlord.basics.refusals import Refusal, Stale
from landlord.basics.wording import Wording


class NoGame(Refusal):
    """The person is in no game here."""

    code = "no_game"


class AlreadyLeft(NoGame):
    """The game that the person means to leave has ended."""

    def __init__(self, mode: str) -> None:
        super().__init__("it is over")
        self.mode = mode

    @property
    def wording(self) -> Wording:
        return Wording(f"mode-{self.mode}.left")


class AutoPassed(Stale):
    """The pass has been made for the person."""

    @property
    def wording(self) -> Wording:
        return Wording("auto-passed")


class PuzzleGone(Refusal):
    """There is no such puzzle, or its day is past."""

    code = "puzzle_gone"


class NothingToShare(Refusal):
    """The person has not solved this daily puzzle, or has erased that since."""

    code = "nothing_to_share"
