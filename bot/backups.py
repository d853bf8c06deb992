"""Looks after the automatic backups for as long as the bot runs."""

import asyncio
import logging
from contextlib import suppress

from filelock import Timeout

from data.store import Store, StoreError, backups
from landlord.basics.clock import Clock

log = logging.getLogger(__name__)

ROUND_SECONDS = 3600.0
FIRST_RETRY_SECONDS = 60.0


class Backups:
    """Makes a round at the start and then every hour, or sooner after an erase or a failure."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self.last_at: float | None = None
        """When the newest daily copy was made, by any process."""
        self.failure: str | None = None
        """Why the last round failed, in a sentence for the operator. None once one succeeds."""
        self._is_owed = False
        self._rest: asyncio.Timeout | None = None

    async def run(self) -> None:
        """Until cancelled."""
        self._store.privacy.listen(self._hurry)
        retry = FIRST_RETRY_SECONDS
        while True:
            self._is_owed = False
            if await self.make_round():
                wait, retry = ROUND_SECONDS, FIRST_RETRY_SECONDS
            else:
                wait, retry = retry, min(2 * retry, ROUND_SECONDS)
            if not self._is_owed:
                await self._rest_for(wait)

    async def make_round(self) -> bool:
        """False if it failed, or if another process is making its own."""
        try:
            with suppress(StoreError):  # What follows meets the same trouble.
                await self._note_last()
            with backups.lock(self._store.database.path):
                try:
                    await self._make_todays()
                except StoreError:
                    with suppress(StoreError):  # The copies that there are must still be reached.
                        await self._store.backups.scrub()
                    raise
                await self._store.backups.scrub()
        except Timeout:
            return False
        except StoreError as error:
            self.failure = str(error)
            log.error("%s", error)
        except Exception as error:  # Whatever it was, tomorrow must still have its copy.
            self.failure = f"The backup failed: {error!r}."
            log.exception("The backup failed.")
        else:
            if self.failure:
                log.info("Backups work again.")
            self.failure = None
        return self.failure is None

    async def _rest_for(self, seconds: float) -> None:
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as self._rest:
                    await self._clock.sleep(seconds)
        finally:
            self._rest = None

    def _hurry(self) -> None:
        """Erases that come during a round share the next."""
        if self._rest and not self._is_owed:
            self._rest.reschedule(0)
        self._is_owed = True

    async def _make_todays(self) -> None:
        if made := await self._store.backups.make_todays(self._clock.now()):
            log.info("Backed up the database to %s.", made)
        await self._note_last()

    async def _note_last(self) -> None:
        last = await self._store.backups.last()
        self.last_at = last.made_at if last else None
