"""A person in a tournament, apart from whichever of its tables they are at."""

from typing import NoReturn

from landlord.basics.people import Asker
from landlord.basics.wording import Wording
from landlord.players.game_in_play import GameInPlay
from landlord.rules import Action, WrongPhase
from landlord.tournament.live import LiveTournament


class Entered(GameInPlay):
    """It has no cards. It is what they wait in before their first deal, and what they leave."""

    def __init__(self, live: LiveTournament, user_id: int) -> None:
        super().__init__(live.id, user_id)
        self.live = live

    @property
    def stamp(self) -> str:
        return f"{self.live.tournament.dealt}.{self.live.tournament.scored}"

    @property
    def stake(self) -> str:
        """What it costs to leave depends on this. It names a text."""
        return "final" if self.live.tournament.has_dealt_in(self.user_id) else "early"

    @property
    def wording(self) -> Wording:
        """What they are waiting for."""
        tournament = self.live.tournament
        if tournament.has_started:
            can_win = 2 * tournament.round <= tournament.rounds
            key = "entry-late" if can_win else "entry-late.no-title"
            return Wording(key, round=tournament.round + 1)
        return Wording("entry-panel")

    @property
    def view(self) -> None:
        return None

    def playing_view(self) -> NoReturn:
        raise WrongPhase("nothing has been dealt").about("early")

    async def attend(self, asker: Asker) -> None:
        """Nobody is away before the first deal."""

    async def act(self, stamp: str, action: Action) -> None:
        self.playing_view()

    async def leave(self) -> None:
        await self.live.leave(self.user_id)
