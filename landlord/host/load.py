"""How far behind the process is running, so that the extras can give way first."""

from collections.abc import Callable

_STRAINED_SECONDS = 0.15
_OVERLOADED_SECONDS = 0.6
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

    def record(self, waited: float) -> None:
        delay = self.delay
        self._delay = delay + _WEIGHT * (min(max(waited, 0), _LONGEST_SAMPLE_SECONDS) - delay)
        self._measured = self._now()

    @property
    def delay(self) -> float:
        age = max(self._now() - self._measured, 0)
        return float(self._delay * 0.5 ** (age / _HALF_LIFE_SECONDS))

    @property
    def strained(self) -> bool:
        """Animations, in-between frames and search depth give way."""
        return self.delay > _STRAINED_SECONDS

    @property
    def overloaded(self) -> bool:
        """New tables are refused."""
        return self.delay > _OVERLOADED_SECONDS
