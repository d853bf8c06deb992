"""Closes the private games that their players have not come back to."""

import contextlib
import logging
from dataclasses import dataclass

from landlord.basics.clock import Clock
from landlord.basics.refusals import NotSaved, Superseded
from landlord.host.ai_runner import AiRunner
from landlord.host.host import Host
from landlord.host.modes.definition import definition_of
from landlord.host.playing_out import played_out
from landlord.host.state import seating
from landlord.host.state.game import Game
from landlord.host.storage import Storage

log = logging.getLogger(__name__)

ABANDONED_DAYS = 30
_GIVE_WAY_SECONDS = 10.0


@dataclass(eq=False)
class AbandonedGames:
    """Each ends as if its player had left it, without being woken, and in one save."""

    _host: Host
    _storage: Storage
    _ai: AiRunner
    _clock: Clock

    async def close_all(self) -> int:
        """One at a time, so that live tables come first. Returns how many were closed."""
        since, table_id, closed = self._clock.now() - ABANDONED_DAYS * 86400, 0, 0
        while table_id := await self._storage.next_abandoned(table_id, since):
            try:
                closed += await self._close(table_id)
            except NotSaved:
                raise
            except Exception:
                log.exception("Abandoned table %x could not be closed", table_id)
            while self._host.is_strained():
                await self._clock.sleep(_GIVE_WAY_SECONDS)
        return closed

    async def _close(self, table_id: int) -> bool:
        saved = await self._storage.load(table_id)
        if saved is None or not saved.game.table.people:
            return False
        await self._ai.warmed()  # Until then Easy would play, and the hand be rated as Easy's.
        ended = await self._left_and_played_out(saved.game)
        if table_id not in self._host.tables:  # Or its player has come back.
            with contextlib.suppress(Superseded):
                await self._storage.save(saved, ended, self._clock.now())
                return True
        return False

    async def _left_and_played_out(self, game: Game) -> Game:
        now = self._clock.now()
        left = game.at(seating.leave(game.table, game.table.opener))
        ended = await played_out(left, (), self._ai, now)
        return definition_of(game.table).follow_through(ended, now)
