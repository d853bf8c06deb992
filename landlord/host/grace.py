"""The time that tournaments are given when the bot, or an event, has just started."""

import math
from collections.abc import Iterable

from cachetools import TTLCache

from landlord.basics.clock import Clock
from landlord.basics.people import Person
from landlord.host.schedule import RETURN_SECONDS
from landlord.host.state.game import Game
from landlord.host.state.settings import TURN_SECONDS
from landlord.host.state.table import Table


class Grace:
    """Clocks wait until the AI has started, and then allow for those who have lost their panel.

    It is shared by all tables, since a new round moves people to others.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._expected: set[int] = set()
        self._until = 0.0
        self._held: TTLCache[int, float, float] = TTLCache(
            math.inf, RETURN_SECONDS, clock.monotonic
        )
        """When each table's clocks may run."""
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

    def hold_clocks(self, table_ids: Iterable[int]) -> None:
        """For an event, whose entrants joined long ago and must be called back."""
        self._held.update(dict.fromkeys(table_ids, self._clock.monotonic() + RETURN_SECONDS))

    def seconds_for(self, game: Game) -> float:
        """The least time for a turn that begins now."""
        return max(self._with_clock_held(game.table), self._to_come_back(game))

    def _with_clock_held(self, table: Table) -> float:
        if (until := self._held.get(table.id)) is None:
            return 0.0
        return until - self._clock.monotonic() + TURN_SECONDS[table.settings.speed]

    def _to_come_back(self, game: Game) -> float:
        if self._clock.monotonic() >= self._until or not game.table.mode.directed:
            return 0.0
        to_act = game.hand_log.hand.to_act if game.hand_log else ()
        seats = (game.table.seats[index] for index in to_act)
        awaited = {seat.person.id for seat in seats if seat.person and not seat.played_by_ai}
        return RETURN_SECONDS if awaited & self._expected else 0.0
