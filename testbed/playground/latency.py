"""The simulated network between the bot and the stand-in."""

import random
import re
from dataclasses import dataclass

_LONGEST_MS = 60_000


@dataclass(frozen=True)
class Latency:
    """Each request waits a random time in this range before it takes effect."""

    least_ms: int = 0
    most_ms: int = 0

    @classmethod
    def parse(cls, text: str) -> "Latency":
        found = re.fullmatch(r"\s*(\d{1,6})\s*(?:[-–]\s*(\d{1,6}))?\s*(?:ms)?\s*", text)
        if found is None or not int(found[1]) <= int(found[2] or found[1]) <= _LONGEST_MS:
            raise ValueError(f"write milliseconds up to {_LONGEST_MS}, as 350 or 150-400")
        return cls(int(found[1]), int(found[2] or found[1]))

    def draw(self) -> float:
        """In seconds. Two requests in flight can so change places, as they can on the internet."""
        return random.uniform(self.least_ms, self.most_ms) / 1000


NO_LATENCY = Latency()
