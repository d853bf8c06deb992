"""Another try at a past hand, from one of its decisions."""

from dataclasses import dataclass, replace

from landlord.host import seating
from landlord.host.game import Game, HandLog, new_id
from landlord.host.table import Seat, Table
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
        return Game(seating.rotate(replace(table, seats=seats, deals=1)), hand_log)

    def replaces(self, table: Table) -> bool:
        return True
