"""Choosing a puzzle, and finding the one that a person is at."""

from collections.abc import Callable
from dataclasses import dataclass, field

from cachetools import LRUCache

from landlord.basics.clock import Clock
from landlord.basics.days import Calendar
from landlord.basics.people import Asker
from landlord.players.at_puzzle import AtPuzzle
from landlord.players.refusals import NothingToShare, PuzzleGone
from landlord.puzzles.attempt import Attempt
from landlord.puzzles.puzzle import GRADES, Collection, Puzzle
from landlord.puzzles.runner import CoachRunner
from landlord.puzzles.storage import Progress, PuzzleStorage

_KEPT = 1024


@dataclass(eq=False)
class Puzzles:
    """A person is at one puzzle at a time on each server."""

    _collection: Callable[[], Collection]
    _storage: PuzzleStorage
    _coach: CoachRunner
    _clock: Clock
    _latest: LRUCache[tuple[int, int], AtPuzzle] = field(default_factory=lambda: LRUCache(_KEPT))
    _listeners: list[Callable[[AtPuzzle], None]] = field(default_factory=list)

    def listen(self, listener: Callable[[AtPuzzle], None]) -> None:
        """It hears of each change to an attempt, and must return at once."""
        self._listeners.append(listener)

    async def named(self, asker: Asker, puzzle_id: int) -> AtPuzzle:
        return await self._at(asker, await self._find(asker, puzzle_id))

    async def daily(self, asker: Asker) -> AtPuzzle:
        today = (await self._calendar(asker)).date_at(self._clock.now())
        return await self._at(asker, self._collection().daily(today))

    async def of_grade(self, asker: Asker, grade: int) -> AtPuzzle:
        finished = (await self.progress(asker)).finished
        return await self._at(asker, self._collection().next_from(grade, finished))

    async def resumed(self, asker: Asker) -> AtPuzzle:
        """A solution that was paid for is taken up again, until it has been seen to its end."""
        for last in (await self._opened(asker, await self.progress(asker)))[:1]:
            attempt = await self._attempt(asker, last)
            if attempt.is_guided and not attempt.is_won:
                return await self._at(asker, last)
        return await self.following(asker)

    async def following(self, asker: Asker) -> AtPuzzle:
        """The puzzle that was left unfinished, or else the next in the grade played last."""
        progress = await self.progress(asker)
        opened = await self._opened(asker, progress)
        if opened and opened[0].id not in progress.finished:
            return await self._at(asker, opened[0])
        grade = next((puzzle.grade for puzzle in opened if not puzzle.day), GRADES[0])
        return await self._at(asker, self._collection().next_from(grade, progress.finished))

    async def progress(self, asker: Asker) -> Progress:
        return await self._storage.progress(*_key(asker), self._clock.now())

    async def to_share(self, asker: Asker, puzzle_id: int) -> Attempt:
        attempt = await self._attempt(asker, await self._find(asker, puzzle_id))
        if not (attempt.puzzle.day and attempt.solved_on):
            raise NothingToShare("only a daily puzzle that was solved is shared")
        return attempt

    def in_play(self, asker: Asker) -> AtPuzzle | None:
        """The person's puzzle here, unless they have turned to another game since."""
        game = self._latest.get(_key(asker))
        is_open = game and self._collection().find(game.id, game.calendar, self._clock.now())
        return game if game and is_open and not game.is_put_aside else None

    def put_aside(self, asker: Asker) -> None:
        if game := self._latest.get(_key(asker)):
            game.is_put_aside = True

    def forget(self, user_id: int) -> None:
        for key in [key for key in self._latest if key[0] == user_id]:
            self._latest.pop(key).forget_name()  # A front end may still hold it.

    async def may_be_meant(self, asker: Asker, since: float) -> bool:
        """After a restart, only the store knows that a puzzle has been touched since then."""
        if _key(asker) in self._latest:
            return False
        return await self._storage.touched_at(*_key(asker)) > since

    async def _calendar(self, asker: Asker) -> Calendar:
        return await self._storage.calendar(asker.place.guild_id)

    async def _find(self, asker: Asker, puzzle_id: int) -> Puzzle:
        calendar = await self._calendar(asker)
        if (puzzle := self._collection().find(puzzle_id, calendar, self._clock.now())) is None:
            raise PuzzleGone("no such puzzle today")
        return puzzle

    async def _opened(self, asker: Asker, progress: Progress) -> list[Puzzle]:
        calendar, now = await self._calendar(asker), self._clock.now()
        found = (self._collection().find(id_, calendar, now) for id_ in progress.opened)
        return [puzzle for puzzle in found if puzzle]

    def _changed(self, game: AtPuzzle) -> None:
        for listener in self._listeners:
            listener(game)

    async def _attempt(self, asker: Asker, puzzle: Puzzle) -> Attempt:
        return await self._storage.attempt(*_key(asker), puzzle)

    async def _at(self, asker: Asker, puzzle: Puzzle) -> AtPuzzle:
        game = self._latest.get(_key(asker))
        if game is None or game.id != puzzle.id:
            attempt, calendar = await self._attempt(asker, puzzle), await self._calendar(asker)
            game = AtPuzzle(
                asker, attempt, calendar, self._storage, self._coach, self._clock, self._changed
            )
            self._latest[_key(asker)] = game
        return game


def _key(asker: Asker) -> tuple[int, int]:
    return asker.id, asker.place.guild_id
