"""What a table may choose."""

from dataclasses import dataclass
from enum import StrEnum

from landlord.ai import Level
from landlord.rules import Rules, Wings


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


TURN_SECONDS = {Speed.SLOW: 300.0, Speed.NORMAL: 45.0, Speed.FAST: 20.0}
AI_PAUSE_SECONDS = {Speed.SLOW: 2.5, Speed.NORMAL: 1.3, Speed.FAST: 0.6}


@dataclass(frozen=True, slots=True)
class TableSettings:
    """The level and the rules count from the next deal, the rest at once."""

    level: Level = Level.NORMAL
    wings: Wings = Wings.LOOSE
    doubling: bool = True
    speed: Speed = Speed.NORMAL
    tracker: bool = True
    effects: bool = True
    music: bool = True
    voice: bool = True
    sound_effects: bool = True
    language: str | None = None
    """None follows Discord's language for the server."""

    @property
    def rules(self) -> Rules:
        return Rules(self.wings, self.doubling)
