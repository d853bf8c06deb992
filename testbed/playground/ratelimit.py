"""Fixed-window rate limits, with the headers by which Discord announces them."""

import time
from dataclasses import dataclass
from typing import NamedTuple

from testbed.playground.errors import ApiError


class Limit(NamedTuple):
    """So many requests in so many seconds."""

    name: str
    requests: int
    seconds: float


# Only the global figure is documented; the others are the ones that bots commonly observe.
GLOBAL = Limit("global", 50, 1.0)
CHANNEL_POST = Limit("channel-post", 5, 5.0)
CHANNEL_EDIT = Limit("channel-edit", 5, 5.0)
CHANNEL_DELETE = Limit("channel-delete", 5, 1.0)
WEBHOOK = Limit("webhook", 5, 2.0)
FOLLOW_UP = Limit("follow-up", 30, 60.0)
_SWEEP_EVERY = 10.0


@dataclass(slots=True)
class _Window:
    ends: float
    used: int = 0


class RateLimits:
    """Counts requests against Discord's limits, and refuses those over them."""

    def __init__(self) -> None:
        self._windows: dict[tuple[str, str], _Window] = {}
        self._next_sweep = 0.0

    def spend(self, limit: Limit, key: str = "") -> dict[str, str]:
        """Counts one request and returns its headers, or raises the 429."""
        now = time.monotonic()
        if now >= self._next_sweep:
            self._windows = {name: w for name, w in self._windows.items() if w.ends > now}
            self._next_sweep = now + _SWEEP_EVERY
        window = self._windows.get((limit.name, key))
        if window is None or window.ends <= now:
            window = self._windows[limit.name, key] = _Window(now + limit.seconds)
        window.used += 1
        # Rounded up, so that a client that waits exactly this long is never early.
        wait = round(window.ends - now + 0.001, 3)
        headers = {
            "X-RateLimit-Bucket": limit.name,
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(max(0, limit.requests - window.used)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": str(wait),
        }
        if window.used > limit.requests:
            error = ApiError.rate_limited(wait, is_global=limit is GLOBAL)
            if limit is not GLOBAL:
                error.headers |= headers
            raise error
        return headers
