"""What the host needs from a store."""

from dataclasses import dataclass
from typing import Protocol

from landlord.host.game import Game


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A game as the store holds it. Each save raises the revision by one."""

    game: Game
    revision: int


class Storage(Protocol):
    """Keeps open tables. Any call may raise `NotSaved`."""

    async def save(self, before: SavedGame | None, after: Game, now: float) -> SavedGame:
        """All or nothing, scores included. Or `Superseded`, `SeatedElsewhere`, `TableClosed`."""

    async def load(self, table_id: int) -> SavedGame | None: ...

    async def find(self, slot: str) -> SavedGame | None: ...

    async def unattended(self) -> list[SavedGame]:
        """The tables that must run whether or not anyone asks for them."""
