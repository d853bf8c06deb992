"""The controls for looking back: boards, history, replays and reviews, and the rules."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, TypeAdapter

from cogs.kit.controls import Button, Colour, Menu, Number, UnknownControl
from data.locales import Catalogue
from data.store.boards import Order, Period
from landlord.host.state.counting import Section
from landlord.rules import Style

RULES_PAGES = ("game", "plays", "scoring", "controls", "club", "styles")
MOST_SEASONS = 1_000_000

_Page = Annotated[int, Field(ge=0, lt=1_000_000)]
_NUMBER = TypeAdapter[int](Number)

Season = Annotated[int, Field(ge=1, le=MOST_SEASONS)]
"""The number of a season that has ended."""
_PERIOD = TypeAdapter[Period | int](Period | Season)


@dataclass(frozen=True, slots=True)
class BoardQuery:
    """Which leaderboard to show. As text it is an option of `BoardMenu`."""

    by: Order
    period: Period | Season
    section: Section
    page: int = 0
    style: Style = Style.CLASSIC

    def __str__(self) -> str:
        return f"{self.by}:{self.period}:{self.section}:{self.style}"


class BoardPageButton(Button, name="board", commits=False):
    """Turns a page of the leaderboard that `owner` asked for."""

    owner: Number
    by: Order
    period: Period | Season
    section: Section
    page: _Page
    direction: str
    """Here and below, this keeps two buttons that lead to one page from sharing an id."""
    style: Style

    def label(self, say: Catalogue) -> str:
        return say("previous" if self.direction == "earlier" else "next")


class BoardSectionButton(Button, name="board-section", commits=False):
    """Opens the other section of the leaderboard."""

    owner: Number
    period: Period | Season
    section: Section

    def label(self, say: Catalogue) -> str:
        return say(f"board-{self.section}")


class BoardMenu(Menu, name="board-pick", commits=False):
    """Changes what the leaderboard ranks, or its period."""

    owner: Number
    choice: str

    @staticmethod
    def read_option(value: str) -> BoardQuery:
        try:
            by, period, section, style = value.split(":")
            read = _PERIOD.validate_python(period)
            return BoardQuery(Order(by), read, Section(section), style=Style(style))
        except ValueError:
            raise UnknownControl("no such board") from None


class StrikeButton(Button, name="strike"):
    """Strikes a player from a season's boards, or undoes that."""

    player: Number
    season: Season
    strikes: bool

    def label(self, say: Catalogue) -> str:
        return say("strike-again" if self.strikes else "strike-undo")


class DailyBoardButton(Button, name="daily", caption="daily-board", colour=Colour.BLUE):
    """Shows today's results."""


class YesterdayButton(Button, name="daily-yesterday"):
    """Shows the results of the day before."""


class ShareButton(Button, name="share", colour=Colour.GREEN):
    """Posts how the player did on this daily hand, without giving the deal away."""

    hand_id: Number


class WatchExpertButton(Button, name="watch-expert"):
    """Sends a replay of Expert on the same deal as this daily hand."""

    hand_id: Number


class ExpertReplayButton(Button, name="expert-replay", caption="replay", commits=False):
    """Shows that replay after this many moves."""

    hand_id: Number
    step: Number
    direction: str


class HistoryPageButton(Button, name="history", commits=False):
    """Turns a page of a player's hands."""

    player: Number
    page: _Page
    direction: str

    def label(self, say: Catalogue) -> str:
        return say("previous" if self.direction == "newer" else "next")


class HistoryBackButton(Button, name="history-back", caption="back", commits=False):
    """Returns from a replay to the page that lists its hand."""

    player: Number
    hand_id: Number


class ReplayMenu(Menu, name="replay-pick", commits=False):
    """Opens one of a player's hands. Each option is a hand's id."""

    player: Number

    @staticmethod
    def read_option(value: str) -> int:
        try:
            return _NUMBER.validate_python(value)
        except ValueError:
            raise UnknownControl("no such hand") from None


class ReplayButton(Button, name="replay", commits=False):
    """Shows a past hand after this many moves."""

    player: Number
    hand_id: Number
    step: Number
    direction: str

    def label(self, say: Catalogue) -> str:
        return say("replay" if self.direction == "review" else self.direction)


class DownloadButton(Button, name="record", caption="download", emoji="💾"):
    """Sends a hand's record."""

    hand_id: Number


class ReviewPageButton(Button, name="review-page", caption="review", commits=False):
    """Shows one of a review's mistakes, or after those its chart."""

    hand_id: Number
    page: _Page


class TryAgainButton(Button, name="retry", colour=Colour.GREEN):
    """Starts a practice hand from just before this move."""

    hand_id: Number
    move: Number


class RulesTab(Button, name="rules", commits=False):
    """Shows one page of `/rules`."""

    page: Annotated[int, Field(ge=0, lt=len(RULES_PAGES))]

    def label(self, say: Catalogue) -> str:
        return say(f"rules-{RULES_PAGES[self.page]}.tab")


class StyleRulesButton(Button, name="style-rules", commits=False):
    """Explains one style, on the last page of `/rules`."""

    style: Style

    def label(self, say: Catalogue) -> str:
        return say(f"style-{self.style}")


class SeasonButton(Button, name="season", colour=Colour.RED):
    """Ends this season and starts the next."""

    ending: Number

    def label(self, say: Catalogue) -> str:
        return say("season-start", season=self.ending + 1)


class ZoneMenu(Menu, name="zone"):
    """Sets the server's time zone, where what was typed did not name just one."""
