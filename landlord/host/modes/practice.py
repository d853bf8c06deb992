"""Hands that are only for practice: a past one from one of its decisions, and a lesson."""

from dataclasses import dataclass, replace

from landlord.host.state import seating
from landlord.host.state.game import Game, HandLog, deal_lesson, new_id
from landlord.host.state.table import Seat, Table
from landlord.rules import SEATS


@dataclass(frozen=True, slots=True)
class PastPosition:
    """A past hand as it stood before its move number `before`, from that move's seat."""

    past: HandLog
    before: int

    def first_hand(self, table: Table, now: float) -> Game:
        own_seat, person = self.past.moves[self.before].seat, table.people[0]
        seats = tuple(Seat(person if seat == own_seat else None) for seat in SEATS)
        hand_log = replace(self.past.after_moves(self.before), id=new_id(now))
        table = replace(table, seats=seats, deals=1, tried_from=(self.past.id, self.before))
        return Game(seating.rotate(table), hand_log)

    def replaces(self, table: Table) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class ChosenLesson:
    """The lesson to begin with."""

    index: int
    restarts: bool
    """Whether it is played even if another is under way."""

    def first_hand(self, table: Table, now: float) -> Game:
        return deal_lesson(table, self.index, now)

    def replaces(self, table: Table) -> bool:
        return self.restarts
