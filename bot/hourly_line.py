"""One line in the log for each hour with play in it. It counts people, and names none."""

import logging
from dataclasses import dataclass, field

from bot.counting import count
from landlord.basics.clock import Clock
from landlord.basics.people import ERASED
from landlord.host.live import Listener, LiveTable
from landlord.players.at_puzzle import AtPuzzle

log = logging.getLogger(__name__)

_HOUR = 3600


@dataclass
class _Play:
    since: float
    hands: set[int] = field(default_factory=set)
    tables: set[int] = field(default_factory=set)
    puzzles: set[tuple[int, int]] = field(default_factory=set)
    people: set[int] = field(default_factory=set)


class HourlyLine(Listener):
    """Hears of every table and puzzle in this process."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._play = _Play(clock.now())

    def table_changed(self, live: LiveTable) -> None:
        play, hand_log = self._play, live.game.hand_log
        play.since = min(play.since, self._clock.now())  # The clock may have been set back.
        # A table also changes when it is resumed, or closes for want of play.
        if hand_log is None or hand_log.last_moved_at < play.since:
            return
        play.tables.add(live.id)
        play.people.update(seat.person.id for seat in live.table.seats if seat.person)
        if hand_log.hand.outcome:
            play.hands.add(hand_log.id)

    def puzzle_changed(self, game: AtPuzzle) -> None:
        if not game.is_put_aside:
            self._play.puzzles.add((game.user_id, game.id))
            self._play.people.add(game.user_id)

    async def run(self) -> None:
        """Until cancelled, when it writes the part of an hour that has passed."""
        while True:
            began = self._clock.monotonic()
            try:
                await self._clock.sleep(_HOUR)
            finally:
                self._write(self._clock.monotonic() - began)

    def _write(self, seconds: float) -> None:
        play, self._play = self._play, _Play(self._clock.now())
        if not (play.tables or play.puzzles):
            return
        minutes = max(1, round(seconds / 60))
        log.info(
            "In the last %s: %s finished at %s, %s tried, %s.",
            {1: "minute", 60: "hour"}.get(minutes, f"{minutes} minutes"),
            count(len(play.hands), "hand"),
            count(len(play.tables), "table"),
            count(len(play.puzzles), "puzzle"),
            count(len(play.people - {ERASED}), "person", "people"),
        )
