"""The kinds of table. A new one is a `Mode` here, listed in `MODES`, and a command to open it."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from landlord.host.state.settings import TableSettings


class Home(Enum):
    """Whose table it is, which decides who may see it and whose settings it follows."""

    CHANNEL = auto()
    """It has a public message, where others can join and watch."""
    PLAYER = auto()
    """It follows its one player about, and sleeps while they are gone."""
    TOURNAMENT = auto()
    """A tournament seats it, deals to it and closes it."""


class Deals(Enum):
    """Where a table's cards come from."""

    SHUFFLED = auto()
    SHARED = auto()
    """One deal for a whole server, with the same rules, first bidder and AI for everyone."""
    PAST_HAND = auto()
    """A position in a hand that has been played."""
    SCRIPTED = auto()
    """Lessons, in which every move is written down."""
    DUPLICATE = auto()
    """The same cards at several tables at once. No table's hand is scored until all are over."""


class Shown(Enum):
    """When people who did not play a scored hand may see its cards."""

    AT_ONCE = auto()
    NEXT_DAY = auto()
    NEVER = auto()


@dataclass(frozen=True, kw_only=True, eq=False)
class Mode:
    """What kind of table this is. Nothing has a default, so that nothing is rated by oversight."""

    name: str
    """Stored with each hand. The catalogues word it as `mode-NAME`."""
    home: Home
    deals: Deals
    has_clock: bool
    keeps_score: bool
    """Whether its hands are in the player's history. If so, one that is left is played out."""
    rated: bool
    """Whether its hands count for points, wins and ratings."""
    allows_help: bool
    """Whether there is Hint and Autoplay."""
    cards_shown: Shown
    one_hand: bool
    """Whether the table closes after its first hand."""

    @property
    def public(self) -> bool:
        return self.home is Home.CHANNEL

    @property
    def private(self) -> bool:
        return self.home is Home.PLAYER

    @property
    def in_tournament(self) -> bool:
        return self.home is Home.TOURNAMENT

    def settings_from(self, own: TableSettings) -> TableSettings:
        """A private table's settings: its player's, less any that its deals rule out."""
        if self.deals is Deals.SHARED:
            return replace(own, level=SHARED_SETTINGS.level, rules=SHARED_SETTINGS.rules)
        if self.deals is Deals.SCRIPTED:
            return replace(own, tracker=False, auto_pass=False)
        return own


SHARED_SETTINGS = TableSettings()

PUBLIC = Mode(
    name="public",
    home=Home.CHANNEL,
    deals=Deals.SHUFFLED,
    has_clock=True,
    keeps_score=True,
    rated=True,
    allows_help=True,
    cards_shown=Shown.AT_ONCE,
    one_hand=False,
)
SOLO = replace(PUBLIC, name="solo", home=Home.PLAYER, has_clock=False)
DAILY = Mode(
    name="daily",
    home=Home.PLAYER,
    deals=Deals.SHARED,
    has_clock=False,
    keeps_score=True,
    rated=False,
    allows_help=False,
    cards_shown=Shown.NEXT_DAY,
    one_hand=True,
)
PRACTICE = Mode(
    name="practice",
    home=Home.PLAYER,
    deals=Deals.PAST_HAND,
    has_clock=False,
    keeps_score=False,
    rated=False,
    allows_help=True,
    cards_shown=Shown.NEVER,
    one_hand=True,
)
LESSON = Mode(
    name="lesson",
    home=Home.PLAYER,
    deals=Deals.SCRIPTED,
    has_clock=False,
    keeps_score=False,
    rated=False,
    allows_help=False,
    cards_shown=Shown.NEVER,
    one_hand=False,
)
TOURNAMENT = Mode(
    name="tournament",
    home=Home.TOURNAMENT,
    deals=Deals.DUPLICATE,
    has_clock=True,
    keeps_score=True,
    rated=False,
    allows_help=False,
    cards_shown=Shown.AT_ONCE,
    one_hand=False,
)

MODES = {mode.name: mode for mode in (PUBLIC, DAILY, SOLO, PRACTICE, LESSON, TOURNAMENT)}
"""In the order in which `/hand` looks for a person's sleeping games."""


def mode_named(name: str) -> Mode:
    if name not in MODES:
        raise ValueError(f"there is no mode {name}")
    return MODES[name]
