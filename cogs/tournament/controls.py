"""The controls for entering a tournament, and for looking over its results."""

from typing import Annotated, Literal

from pydantic import Field

from cogs.kit.controls import Button, Colour, Menu, Number
from data.locales import Catalogue
from landlord.rules import SEATS

_Seat = Annotated[int, Field(ge=0, lt=len(SEATS))]


class TournamentButton(Button):
    """A button that belongs to one tournament."""

    tournament_id: Number


class EnterButton(TournamentButton, name="enter", caption="join", colour=Colour.GREEN):
    """Enters, and sends a panel."""

    opens_panel = True


class EntrantsHandButton(TournamentButton, name="entrant", caption="my-hand", colour=Colour.BLUE):
    """Sends a new panel."""

    opens_panel = True


class WithdrawButton(TournamentButton, name="withdraw", caption="leave"):
    """Asks whether to leave."""


class WithdrawNowButton(
    TournamentButton, name="withdraw-now", caption="leave-yes", colour=Colour.RED
):
    """Answers that with yes, unless another deal has been dealt or scored since."""

    stamp: str


class StayEnteredButton(TournamentButton, name="stay-entered", caption="stay"):
    """Answers that with no."""


class BeginButton(TournamentButton, name="begin", caption="start", colour=Colour.BLUE):
    """Deals the first round."""


class StandingsButton(TournamentButton, name="standings"):
    """Sends the page of the standings that the reader is on."""


class StandingsPageButton(TournamentButton, name="standings-page", commits=False):
    """Turns a page of the standings."""

    page: Number
    direction: str

    def label(self, say: Catalogue) -> str:
        return say("previous" if self.direction == "earlier" else "next")


class CompareButton(TournamentButton, name="compare"):
    """Sends the latest finished deal, as the reader's seat played it at each table."""


class DealButton(TournamentButton, name="deal", caption="back", commits=False):
    """Turns to one seat's scores on one deal. With no seat, it is the reader's own."""

    deal: Number
    seat: _Seat | Literal[""]
    direction: str


class DealReplayMenu(Menu, name="deal-pick", commits=False):
    """Opens one table's play of a deal. Each option is a hand's id."""

    tournament_id: Number
    deal: Number


class DealReplayButton(TournamentButton, name="deal-replay", caption="replay", commits=False):
    """Shows one table's play of a deal after this many moves."""

    deal: Number
    hand_id: Number
    step: Number
    direction: str
