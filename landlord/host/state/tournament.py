"""A tournament as an immutable value. It holds no cards, and no score that is still hidden."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from landlord.basics.actor import Closing
from landlord.basics.people import Person
from landlord.basics.places import Place
from landlord.host.state.settings import TableSettings
from landlord.host.state.table import SeatStatus
from landlord.rules import SEATS

DEALS_A_ROUND = 2
FEWEST_PEOPLE = 2
MOST_PEOPLE = 60
MOST_ROUNDS = 10
USUAL_ROUNDS = 3
EXPERTS_TABLE = 0
"""The number of the unseen table. Those with people count from 1."""

Seating = tuple[int | None, ...]
"""Who sits where in a round, three to a table. None is the AI."""


class Mark(StrEnum):
    """Why someone ranks below all who played, whatever their score."""

    LATE = "late"
    ABSENT = "absent"
    LEFT = "left"


_TIERS = (None, Mark.LATE, Mark.ABSENT, Mark.LEFT)


@dataclass(frozen=True, slots=True)
class Entrant:
    """One person in a tournament, with their scores on the deals that everyone has finished."""

    person: Person
    shares: tuple[float, ...] = ()
    """On each deal, how much of the field they beat, from 0 to 1."""
    points: int = 0
    status: SeatStatus = SeatStatus.PERSON
    """As of the last deal, so that the next does not wait again for someone who is away."""
    left_after: int | None = None
    """The last deal that counts for someone who has left."""
    missed: int = 0
    """The scored deals from which they were absent."""
    has_moved: bool = False
    """Whether they have made any move themselves. A deal may ask for none."""
    came_after: int = 0
    """How many deals come before a latecomer's first. They count among the missed."""

    @property
    def is_in(self) -> bool:
        return self.left_after is None

    def has_left_by(self, deal: int) -> bool:
        return self.left_after is not None and self.left_after < deal

    @property
    def share(self) -> float:
        # Rounded, so that sums which are equal on paper are a tie.
        return round(sum(self.shares) / len(self.shares), 9) if self.shares else 0.0

    @property
    def mark(self) -> Mark | None:
        if not self.is_in:
            return Mark.LEFT
        deals = len(self.shares)
        late = min(self.came_after, deals)
        if self._has_missed_most(self.missed - late, deals - late):
            return Mark.ABSENT
        return Mark.LATE if self._has_missed_most(self.missed, deals) else None

    @property
    def rank(self) -> tuple[int, float, int]:
        """The lowest comes first in the standings."""
        return _TIERS.index(self.mark), -self.share, -self.points

    def _has_missed_most(self, missed: int, deals: int) -> bool:
        return 2 * missed > deals or (missed > 0 and not self.has_moved)


@dataclass(frozen=True, slots=True)
class Placing:
    """One line of the standings."""

    place: int
    person: Person
    share: float
    points: int
    mark: Mark | None = None


@dataclass(frozen=True, slots=True)
class Occasion:
    """What makes a tournament one week's event. Times are in seconds since 1970."""

    name: str
    day: date
    """In the server's time zone."""
    due_at: float
    starts_at: float
    """Later than it was due, if people were given more time to join."""
    next_at: float | None
    """When the event after this one is due."""
    is_put_off: bool = False
    """Whether its entries ended only because it has a new time, which is `next_at`."""
    moved_to: int | None = None
    """The channel in which its entries go on."""


@dataclass(frozen=True, slots=True)
class Tournament:
    """Who has entered, where they have sat, and how far play has got."""

    id: int
    place: Place
    organiser: int
    settings: TableSettings
    rounds: int
    entrants: tuple[Entrant, ...]
    seatings: tuple[Seating, ...] = ()
    """One for each round that has begun."""
    dealt: int = 0
    scored: int = 0
    """The deals that every table has finished."""
    message_id: int | None = None
    closed: Closing | None = None
    ended_by: int | None = None
    """An entrant who has ended it as a manager. It closes once the deal in play is scored."""
    occasion: Occasion | None = None

    @property
    def has_started(self) -> bool:
        return self.dealt > 0

    @property
    def awaits_its_time(self) -> bool:
        """Whether it is an event that is still to be started, or called off, by its schedule."""
        return self.occasion is not None and not self.has_started and not self.closed

    @property
    def has_used_its_night(self) -> bool:
        """Whether it is an event that must not be opened again."""
        occasion = self.occasion
        if occasion is None or self.awaits_its_time:
            return False
        comes_again = occasion.is_put_off or occasion.moved_to or self.closed is Closing.UNREACHABLE
        return self.has_started or not comes_again

    @property
    def deals(self) -> int:
        return self.rounds * DEALS_A_ROUND

    @property
    def is_complete(self) -> bool:
        return self.scored == self.deals

    @property
    def round(self) -> int:
        return len(self.seatings)

    @property
    def takes_entries(self) -> bool:
        """Until the last round has begun."""
        return self.round < self.rounds and not self.closed

    @property
    def people(self) -> tuple[Person, ...]:
        """Those who have not left."""
        return tuple(entrant.person for entrant in self.entrants if entrant.is_in)

    @property
    def leavers(self) -> list[Person]:
        """Those who left after play began, the latest first."""
        gone = (entrant for entrant in self.entrants if not entrant.is_in)
        return [each.person for each in sorted(gone, key=lambda each: -(each.left_after or 0))]

    @property
    def tables(self) -> int:
        """How many play this round, the Experts' among them."""
        return len(self.seatings[-1]) // len(SEATS) + 1 if self.seatings else 0

    @property
    def table_ids(self) -> range:
        """By number. They are set aside from the start, so an old button finds its tournament."""
        return range(self.id + 1, self.id + 2 + MOST_PEOPLE // len(SEATS))

    @property
    def standings(self) -> list[Placing]:
        """By mark, then share, then points. Those level on all three share a place."""
        dealt_in = (each for each in self.entrants if each.came_after < self.dealt)
        ranked = sorted(dealt_in, key=lambda each: each.rank)
        ranks = [each.rank for each in ranked]
        return [
            Placing(ranks.index(rank) + 1, each.person, each.share, each.points, each.mark)
            for each, rank in zip(ranked, ranks, strict=True)
        ]

    @property
    def champions(self) -> list[Person]:
        """The leaders once every deal is scored, if they stayed and played most of them."""
        leaders = (line for line in self.standings if line.place == 1 and self.is_complete)
        return [line.person for line in leaders if line.mark is None]

    def entrant(self, user_id: int | None) -> Entrant | None:
        return next((each for each in self.entrants if each.person.id == user_id), None)

    def has(self, user_id: int) -> bool:
        return any(person.id == user_id for person in self.people)

    def has_dealt_in(self, user_id: int) -> bool:
        """Before that, someone who has entered can leave at no cost."""
        entrant = self.entrant(user_id)
        return entrant is not None and entrant.came_after < self.dealt

    def may_start(self, user_id: int) -> bool:
        """Once the organiser has left, anyone who has entered may. An event starts by itself."""
        if self.has_started or self.occasion:
            return False
        return user_id == self.organiser or (self.has(user_id) and not self.has(self.organiser))

    def seated_at(self, number: int) -> Seating:
        if number == EXPERTS_TABLE:
            return (None,) * len(SEATS)
        return self.seatings[-1][(number - 1) * len(SEATS) : number * len(SEATS)]

    def people_at(self, number: int) -> tuple[Person, ...]:
        seated = self.seated_at(number)
        return tuple(person for person in self.people if person.id in seated)

    def table_of(self, user_id: int) -> int | None:
        """Its number in this round."""
        seating = self.seatings[-1] if self.seatings else ()
        return seating.index(user_id) // len(SEATS) + 1 if user_id in seating else None


@dataclass(frozen=True, slots=True)
class TournamentSnapshot:
    """All that leaves the host about a tournament. Anyone may know all of it."""

    tournament: Tournament
    still_playing: tuple[tuple[Person, ...], ...]
    """The people at each table that has not finished the deal."""
    deadline: float | None
    """When entries lapse, or when the next deal comes."""
    awaits_ai: bool = False
    """Whether the deal is held up, and its clocks stopped, until the AI has started."""
