"""The time that tournaments are given when the bot has just started."""

from collections.abc import Iterable

from landlord.basics.clock import Clock
from landlord.basics.people import Person
from landlord.host.schedule import RETURN_SECONDS
from landlord.host.state.game import Game
from landlord.host.state.table import Table


class Grace:
    """Clocks wait until the AI has started, and then allow for those who have lost their panel.

    It is shared by all tables, since a new round moves people to others.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._expected: set[int] = set()
        self._until = 0.0
        self.awaits_ai = False

    def holds(self, table: Table) -> bool:
        """Even a table of three people needs the AI, for a turn whose clock runs out."""
        return self.awaits_ai and table.mode.directed

    def ai_has_started(self) -> None:
        self.awaits_ai = False
        self._until = self._clock.monotonic() + RETURN_SECONDS

    def expect_back(self, people: Iterable[Person]) -> None:
        self._expected.update(person.id for person in people)
        self._until = self._clock.monotonic() + RETURN_SECONDS

    def note_back(self, user_id: int) -> None:
        self._expected.discard(user_id)

    def seconds_for(self, game: Game) -> float:
        """The least time for a turn that begins now."""
        if self._clock.monotonic() >= self._until or not game.table.mode.directed:
            return 0.0
        to_act = game.hand_log.hand.to_act if game.hand_log else ()
        seats = (game.table.seats[index] for index in to_act)
        awaited = {seat.person.id for seat in seats if seat.person and not seat.played_by_ai}
        return RETURN_SECONDS if awaited & self._expected else 0.0
