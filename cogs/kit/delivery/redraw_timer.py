"""When a message may next be redrawn."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from landlord.basics.clock import Clock, Timer
from landlord.basics.load import Load

_RETRY_SECONDS = (1.0, 6.0, 15.0, 30.0, 60.0)
_GAP_UNDER_STRAIN_SECONDS = 3.0


@dataclass
class RedrawTimer:
    """Spaces out the edits of one message that nobody clicked for, and backs off when they fail."""

    _clock: Clock
    _load: Load
    _pace: float
    _edited_at: float = -math.inf
    _failures: int = 0
    _retry: Timer | None = None

    @property
    def has_given_up(self) -> bool:
        return self._failures > len(_RETRY_SECONDS)

    async def wait(self, gap: float, is_urgent: Callable[[], bool]) -> None:
        """Under strain the gap grows, so that the frames in between are never drawn."""
        if (left := self._left_of(gap)) > 0:
            await self._clock.sleep(left)
        while self._load.strained and self._left_of(_GAP_UNDER_STRAIN_SECONDS) > 0:
            if is_urgent():
                return
            await self._clock.sleep(gap)

    def note_edit(self) -> None:
        self._edited_at = self._clock.monotonic()

    def note_outcome(self, *, failed: bool) -> None:
        self._failures = self._failures + 1 if failed else 0

    def retry_later(self, redraw: Callable[[], None]) -> None:
        if self._retry:
            self._retry.cancel()
        if not self.has_given_up:
            self._retry = self._clock.call_later(_RETRY_SECONDS[self._failures - 1], redraw)

    def _left_of(self, gap: float) -> float:
        return self._edited_at + gap * min(self._pace, 1) - self._clock.monotonic()
