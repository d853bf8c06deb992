"""Stops one person's flood of clicks from costing anyone else."""

from collections import Counter
from collections.abc import Callable

from cachetools import TTLCache

# Enough to tap out a whole hand before a slow network has answered the first tap.
AT_ONCE = 24
_A_SECOND = 8.0
_BURST_SECONDS = 40 / _A_SECOND
_LONGEST_WAIT_SECONDS = 0.5
_LATELY_SECONDS = 3.0
_TRACKED = 4096


class Throttle:
    """Slows a person to a few clicks a second. Whoever waits for each answer loses none."""

    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._open: Counter[int] = Counter()
        longest_debt = _BURST_SECONDS + _LONGEST_WAIT_SECONDS
        self._spent_until = TTLCache[int, float, float](_TRACKED, longest_debt, monotonic)
        self._dropped = TTLCache[int, bool, float](_TRACKED, _LATELY_SECONDS, monotonic)

    def enter(self, user_id: int) -> float | None:
        """The seconds to wait before serving an interaction, or None to drop it.

        Unless it is dropped, `leave` must follow.
        """
        now = self._monotonic()
        until = max(self._spent_until.get(user_id, now), now) + 1 / _A_SECOND
        wait = max(until - now - _BURST_SECONDS, 0)
        if self._open[user_id] >= AT_ONCE or wait > _LONGEST_WAIT_SECONDS:
            self._dropped[user_id] = True
            return None
        self._spent_until[user_id] = until
        self._open[user_id] += 1
        return wait

    def dropped_lately(self, user_id: int) -> bool:
        return user_id in self._dropped

    def leave(self, user_id: int) -> None:
        self._open[user_id] -= 1
        if not self._open[user_id]:
            del self._open[user_id]
