"""How far behind the process is running, so that the extras can give way first."""

from collections.abc import Callable

from cachetools import TTLCache

BUSY_TABLES = 150
_IN_PLAY_SECONDS = 30.0
_STRAINED_SECONDS = 0.12
_OVERLOADED_SECONDS = 0.25
# Giving way lowers the delay, which is no reason to let more tables in.
_OVERLOAD_LASTS_SECONDS = 30.0
_HALF_LIFE_SECONDS = 5.0
_WEIGHT = 0.05
# One stall, such as a laptop waking, is not load.
_LONGEST_SAMPLE_SECONDS = 1.0


class Load:
    """A fading average of how long timers and queued work have had to wait."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._delay = 0.0
        self._measured = now()
        self._overloaded_until = 0.0
        self._in_play = TTLCache[int, bool, float](BUSY_TABLES, _IN_PLAY_SECONDS, now)

    def note_move(self, table_id: int) -> None:
        self._in_play[table_id] = True

    def record(self, waited: float) -> None:
        delay = self.delay
        self._delay = delay + _WEIGHT * (min(max(waited, 0), _LONGEST_SAMPLE_SECONDS) - delay)
        self._measured = self._now()
        if self._delay > _OVERLOADED_SECONDS:
            self._overloaded_until = self._measured + _OVERLOAD_LASTS_SECONDS

    @property
    def delay(self) -> float:
        age = max(self._now() - self._measured, 0)
        return float(self._delay * 0.5 ** (age / _HALF_LIFE_SECONDS))

    @property
    def strained(self) -> bool:
        """Animations, in-between frames and search depth give way."""
        return self.delay > _STRAINED_SECONDS

    @property
    def busy(self) -> bool:
        """Pictures that nobody is waiting for give way, before there is any delay."""
        return len(self._in_play) >= BUSY_TABLES or self.strained

    @property
    def overloaded(self) -> bool:
        """New tables are refused."""
        return self._now() < self._overloaded_until
