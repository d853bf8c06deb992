"""One person's work on one puzzle, as an immutable value."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import accumulate

from landlord.ai.tactics import Move
from landlord.puzzles.ending import Ending
from landlord.puzzles.puzzle import Puzzle

MOST_STARS, STARS_AFTER_UNDO, STARS_AFTER_NUDGE = 3, 2, 1


@dataclass(frozen=True, slots=True)
class Attempt:
    """The moves so far, and the stars that are still to be had."""

    puzzle: Puzzle
    moves: tuple[Move, ...] = ()
    """The player's and the defender's by turns, forced passes included."""
    revision: int = 0
    """Goes up whenever the moves change, so that a click meant for others can be refused."""
    slip: int | None = None
    """The index of the move that threw the win away."""
    is_guided: bool = False
    """Whether the solution is being shown."""
    stars: int = MOST_STARS
    solved_on: str | None = None
    """The day on which the stars were won. Nothing changes them after that."""

    @property
    def endings(self) -> list[Ending]:
        """Before each move, and then as things stand."""
        return list(accumulate(self.moves, Ending.after, initial=self.puzzle.start))

    @property
    def ending(self) -> Ending:
        return self.endings[-1]

    @property
    def is_won(self) -> bool:
        return len(self.moves) % 2 == 1

    @property
    def is_lost(self) -> bool:
        return self.ending.is_over and not self.is_won

    @property
    def is_finished(self) -> bool:
        """Whether there is nothing more to win in it."""
        return self.solved_on is not None or not self.stars

    @property
    def stars_at_stake(self) -> int:
        return 0 if self.is_finished else self.stars

    @property
    def decisions(self) -> list[int]:
        """The indexes of the moves that the player chose."""
        endings = self.endings
        return [index for index in range(0, len(self.moves), 2) if endings[index].plays()]

    @property
    def slip_number(self) -> int | None:
        """Which of the player's own moves the slip was, from 1."""
        return None if self.slip is None else self.decisions.index(self.slip) + 1

    def worth_at_most(self, stars: int) -> Attempt:
        return self if self.solved_on else replace(self, stars=min(self.stars, stars))

    def undone(self) -> Attempt:
        """Takes back the last decision, or after a loss all of them since the slip."""
        kept = self.slip if self.is_lost else max(self.decisions, default=0)
        return self._back_to(kept or 0)

    def retried(self) -> Attempt:
        return replace(self._back_to(0), is_guided=False)

    def with_solution(self) -> Attempt:
        return replace(self._back_to(0).worth_at_most(0), is_guided=True)

    def _back_to(self, kept: int) -> Attempt:
        slip = self.slip if self.slip is not None and self.slip < kept else None
        back = replace(self, moves=self.moves[:kept], revision=self.revision + 1, slip=slip)
        return back.worth_at_most(STARS_AFTER_UNDO) if self.moves else back
