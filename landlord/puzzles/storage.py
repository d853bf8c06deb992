"""What puzzles need from a store."""

from dataclasses import dataclass
from typing import Protocol

from landlord.basics.days import Calendar
from landlord.basics.people import Person
from landlord.puzzles.attempt import Attempt
from landlord.puzzles.puzzle import Puzzle


@dataclass(frozen=True, slots=True)
class Progress:
    """What one person has done on one server."""

    opened: list[int]
    """Puzzles' ids, from the one that was touched last."""
    finished: set[int]
    solved: set[int]
    streak: int
    """Days in a row with a puzzle solved. It stands until a whole day has been missed."""


class PuzzleStorage(Protocol):
    """Keeps each person's attempts, by server. Any call may raise `NotSaved`."""

    async def calendar(self, guild_id: int) -> Calendar: ...

    async def attempt(self, user_id: int, guild_id: int, puzzle: Puzzle) -> Attempt: ...

    async def save(self, person: Person, guild_id: int, attempt: Attempt, now: float) -> None: ...

    async def touched_at(self, user_id: int, guild_id: int) -> float: ...

    async def progress(self, user_id: int, guild_id: int, now: float) -> Progress: ...
