"""The controls of a table's panel that a puzzle's does not have."""

from typing import Annotated

from pydantic import Field

from cogs.kit.controls import Button, Colour
from cogs.play.controls import GameButton, SelectionKeeper, TurnButton
from data.locales import Catalogue, words
from landlord.rules import Double


class BidButton(TurnButton, name="bid"):
    """Bids these points, or with 0 makes no bid. Its label depends on the style."""

    points: Annotated[int, Field(ge=0, le=3)]


class DoubleButton(TurnButton, name="double"):
    """Doubles the stake this many times."""

    doubled: Annotated[int, Field(ge=0, le=2)]

    def label(self, say: Catalogue) -> str:
        return words.action(say, Double(self.doubled))


class OpenHandButton(TurnButton, name="open", caption="open-hand", colour=Colour.RED):
    """Lays the Landlord's cards face up."""


class HintButton(GameButton, name="hint", colour=Colour.BLUE, commits=False):
    """Selects the AI's next idea, or advises on a bid or a double."""


class SortButton(GameButton, name="sort"):
    """Orders the hand the other way."""


class MoreButton(Button, SelectionKeeper, name="more", commits=False):
    """Turns the panel to its settings."""


class AutoplayButton(GameButton, name="autoplay"):
    """Hands the seat to the AI, or takes it back."""

    turns_on: bool

    def label(self, say: Catalogue) -> str:
        return words.setting(say, self.name, not self.turns_on)
