"""All that leaves the host about a table, cut to one viewer."""

from __future__ import annotations

from dataclasses import dataclass

from landlord.host.game import Game
from landlord.host.table import Table
from landlord.rules import Phase, View, seed_hash


@dataclass(frozen=True, slots=True)
class Sight:
    table: Table
    stamp: str
    view: View | None = None
    """None in a lobby."""
    hand_id: int = 0
    seed_hash: str = ""
    seed: bytes | None = None
    """Only once the hand is finished."""
    deadline: float | None = None
    paused: bool = False
    stalled: bool = False
    """The store is refusing writes."""

    @classmethod
    def of(
        cls, game: Game, user_id: int | None, deadline: float | None, paused: bool, stalled: bool
    ) -> Sight:
        table, round_ = game.table, game.round
        if round_ is None:
            return cls(table, game.stamp, deadline=deadline, stalled=stalled)
        view = round_.hand.view(None if user_id is None else table.seat_of(user_id))
        seed = round_.seed if round_.hand.finished else None
        fingerprint = seed_hash(round_.seed)
        return cls(table, game.stamp, view, round_.id, fingerprint, seed, deadline, paused, stalled)

    @property
    def phase(self) -> Phase | None:
        return self.view.phase if self.view else None
