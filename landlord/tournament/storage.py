"""What tournaments need from a store."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from landlord.host.state.tournament import Tournament
from landlord.tournament.scoring import SeatScore


@dataclass(frozen=True, slots=True)
class SavedTournament:
    """A tournament as the store holds it. Its revision is 0 until the first save."""

    tournament: Tournament
    secret: bytes = field(repr=False)
    """Every deal's seed is made from this."""
    revision: int = 0


@dataclass(frozen=True, slots=True)
class TournamentChange:
    """A change to a tournament, to be stored in one transaction with others."""

    before: SavedTournament
    after: Tournament

    @property
    def saved(self) -> SavedTournament:
        return replace(self.before, tournament=self.after, revision=self.before.revision + 1)


class TournamentStorage(Protocol):
    """Keeps each tournament until its end has been announced. Any call may raise `NotSaved`."""

    async def save(
        self, before: SavedTournament, after: Tournament, scores: Sequence[SeatScore] = ()
    ) -> SavedTournament:
        """All or nothing, with a deal's scores. Or `Superseded`, `SeatedElsewhere`."""

    async def hand_over(self, ending: TournamentChange, opening: TournamentChange) -> None:
        """Ends one and opens another in one transaction, so that its entrants cannot be lost."""

    async def discard(self, tournament_id: int) -> None:
        """Its scores and standings are kept."""

    async def open_ones(self) -> list[SavedTournament]: ...

    async def has_entered(self, user_id: int) -> bool:
        """Whichever process runs the tournament."""

    async def naming(self, user_id: int) -> list[Tournament]:
        """Those that hold the person's name or id, whichever process runs them."""
