"""Spaces out the requests that count against Discord's 50 a second."""

from landlord.basics.clock import Clock

# The library only reacts to this limit, and each 429 counts towards a ban of the whole bot.
_A_SECOND = 42.0
_BURST = 5


class RateLimiter:
    """This process's share of the requests that the bot token may make."""

    def __init__(self, clock: Clock, share: float) -> None:
        """`share` is this process's part of the bot, from 0 to 1."""
        self._clock = clock
        self._gap = 1 / (_A_SECOND * share)
        self._lead = (_BURST * share - 1) * self._gap if _BURST * share > 1 else 0.0
        self._free_at = 0.0

    async def wait(self) -> None:
        """Returns when one request may go. First come, first served."""
        now = self._clock.monotonic()
        mine = max(self._free_at, now - self._lead)
        self._free_at = mine + self._gap
        if mine > now:
            await self._clock.sleep(mine - now)
