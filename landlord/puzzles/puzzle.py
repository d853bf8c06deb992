"""The puzzles on offer: a ladder of five grades, and one for each day."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from datetime import date

from landlord.basics.days import Calendar
from landlord.puzzles.ending import Ending

GRADES = range(1, 6)
# A daily puzzle's id is its date's ordinal, which is far above any id on the ladder.
FIRST_DAILY_ID = 700_000
MOST_PUZZLE_ID = date.max.toordinal()
"""Far below any table's id, so a number names one or the other."""

Graded = tuple[int, Ending]


@dataclass(frozen=True, slots=True)
class Puzzle:
    """An ending that its leader wins with exact play."""

    id: int
    grade: int
    start: Ending
    number: int = 0
    """Its place in its grade, from 1. A daily puzzle has none."""

    @property
    def day(self) -> str | None:
        return date.fromordinal(self.id).isoformat() if self.id >= FIRST_DAILY_ID else None


class Collection:
    """Finds puzzles by id, grade or day. Ids are stored, so a ladder may grow only at its end."""

    def __init__(self, ladder: Sequence[Graded], dailies: Sequence[Graded]) -> None:
        self.by_grade: dict[int, list[Puzzle]] = {grade: [] for grade in GRADES}
        self.ladder: dict[int, Puzzle] = {}
        for puzzle_id, (grade, ending) in enumerate(ladder, 1):
            puzzle = Puzzle(puzzle_id, grade, ending, len(self.by_grade[grade]) + 1)
            self.by_grade[grade].append(puzzle)
            self.ladder[puzzle_id] = puzzle
        self._dailies = dailies

    def daily(self, day: date) -> Puzzle:
        """The dailies come in whole weeks from a Monday, which the first ordinal is too."""
        ordinal = day.toordinal()
        return Puzzle(ordinal, *self._dailies[(ordinal - 1) % len(self._dailies)])

    def find(self, puzzle_id: int, calendar: Calendar, now: float) -> Puzzle | None:
        """Yesterday's can still be finished, by someone who began it before midnight."""
        today = calendar.date_at(now)
        if puzzle_id in (today.toordinal(), calendar.day_before(today).toordinal()):
            return self.daily(date.fromordinal(puzzle_id))
        return self.ladder.get(puzzle_id)

    def next_from(self, grade: int, finished: Container[int]) -> Puzzle:
        """The first unfinished one, moving on through the grades. With none, the grade's first."""
        grades = sorted(GRADES, key=lambda other: other < grade)
        in_order = (puzzle for each in grades for puzzle in self.by_grade[each])
        return next((p for p in in_order if p.id not in finished), self.by_grade[grade][0])
