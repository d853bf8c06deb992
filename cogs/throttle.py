"""Stops one person's flood of clicks from costing anyone else."""

from collections import Counter

from cachetools import LRUCache

# Enough to tap out a whole hand before a slow network has answered the first tap.
_AT_ONCE = 24
_A_SECOND = 8.0
_BURST = 40.0
_TRACKED = 4096
_LATELY_SECONDS = 3.0


class Throttle:
    def __init__(self, *, paced: bool) -> None:
        """With every pause removed the players are programs, so only overlap is limited."""
        self._paced = paced
        self._open: Counter[int] = Counter()
        self._spent_until: dict[int, float] = {}
        self._dropped_at = LRUCache[int, float](_TRACKED)

    def enter(self, user_id: int, now: float) -> bool:
        """Whether to serve this interaction. If so, `leave` must follow."""
        if not self._has_room(user_id, now):
            self._dropped_at[user_id] = now
            return False
        self._open[user_id] += 1
        return True

    def dropped_lately(self, user_id: int, now: float) -> bool:
        return user_id in self._dropped_at and now - self._dropped_at[user_id] < _LATELY_SECONDS

    def leave(self, user_id: int) -> None:
        self._open[user_id] -= 1
        if not self._open[user_id]:
            del self._open[user_id]

    def _has_room(self, user_id: int, now: float) -> bool:
        if self._open[user_id] >= _AT_ONCE:
            return False
        if self._paced:
            until = max(self._spent_until.get(user_id, now), now) + 1 / _A_SECOND
            if until > now + _BURST / _A_SECOND:
                return False
            if len(self._spent_until) >= _TRACKED:
                self._spent_until = {u: t for u, t in self._spent_until.items() if t > now}
            self._spent_until[user_id] = until
        return True
