"""What the host needs from outside."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from landlord.host.ai_runner import AiRunner
from landlord.host.game import Game
from landlord.host.load import Load


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970, for dates. It jumps when the system's clock is set."""

    def monotonic(self) -> float:
        """Seconds since some fixed moment, for intervals."""

    def call_later(self, seconds: float, callback: Callable[[], None], /) -> Timer: ...


@dataclass(frozen=True, slots=True)
class SavedGame:
    game: Game
    revision: int


class Storage(Protocol):
    """Any call may raise `NotSaved`."""

    async def save(self, before: SavedGame | None, after: Game, now: float) -> SavedGame:
        """All or nothing, scores included. Or `Superseded`, `SeatedElsewhere`, `TableClosed`."""

    async def load(self, table_id: int) -> SavedGame | None: ...

    async def find(self, slot: str) -> SavedGame | None: ...

    async def unattended(self) -> list[SavedGame]:
        """The tables that must run whether or not anyone asks for them."""


@dataclass(frozen=True, slots=True)
class Surroundings:
    clock: Clock
    storage: Storage
    ai: AiRunner
    load: Load
    pace: float = 1.0
    """Scales every cosmetic pause."""
