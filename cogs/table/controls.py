"""The buttons for coming to a table, staying at it and leaving it."""

from cogs.kit.controls import Button, Colour, Number


class TableButton(Button):
    """A button that belongs to one table."""

    table_id: Number


class TurnButton(TableButton):
    """A button for one turn, which is refused once play has moved on."""

    stamp: str


class JoinButton(TableButton, name="join"):
    """Takes a seat, or a place in the queue."""

    opens_panel = True


class StartButton(TableButton, name="start", colour=Colour.BLUE):
    """Deals, with the AI in the empty seats."""


class MyHandButton(TableButton, name="hand", caption="my-hand", colour=Colour.BLUE):
    """Sends a new panel."""

    opens_panel = True


class NextHandButton(TurnButton, name="next", caption="next-hand", colour=Colour.GREEN):
    """Says that the player is ready for another hand."""


class SoundButton(TableButton, name="sound"):
    """Brings the table's sound into the player's voice channel, or ends it."""


class LeaveButton(TableButton, name="leave"):
    """Leaves, after asking if that would give up a hand."""


class LeaveNowButton(
    TableButton, name="leave-now", caption="leave-yes", colour=Colour.RED, optional="hand_id"
):
    """Answers Leave's question with yes, while the hand in which it was asked goes on."""

    hand_id: Number = 0


class StayButton(TableButton, name="stay"):
    """Answers Leave's question with no."""


class HurryButton(TableButton, name="hurry"):
    """Starts a clock for whoever has kept a table with none waiting."""
