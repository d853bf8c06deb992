"""The puzzles' coach, on a thread of its own. It gives way to live tables."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from landlord.rules import Refusal

if TYPE_CHECKING:
    from landlord.puzzles.coach import Coach

_T = TypeVar("_T")


class PuzzlesPaused(Refusal):
    """The bot needs all its time for the tables."""

    code = "puzzles_paused"


class CoachRunner:
    """Puts one question at a time to the coach."""

    def __init__(self, tables_are_waiting: Callable[[], bool]) -> None:
        self._tables_are_waiting = tables_are_waiting
        self._lane = ThreadPoolExecutor(1, "puzzles")

    async def ask(self, question: Callable[[Coach], _T]) -> _T:
        if self._tables_are_waiting():
            raise PuzzlesPaused("live tables come first")
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._lane, lambda: question(self._coach))

    def close(self) -> None:
        self._lane.shutdown(wait=False, cancel_futures=True)

    @cached_property
    def _coach(self) -> Coach:
        from landlord.puzzles.coach import Coach  # It imports Numba, which takes a second.

        return Coach()
