"""Looks after the automatic backups for as long as the bot runs."""

import logging
from contextlib import suppress

from filelock import Timeout

from data.store import Store, StoreError, backups
from landlord.basics.clock import Clock

log = logging.getLogger(__name__)

ROUND_SECONDS = 3600.0
FIRST_RETRY_SECONDS = 60.0


class Backups:
    """Makes a round at the start and then every hour, or sooner after one that failed."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self.last_at: float | None = None
        """When the newest daily copy was made, by any process."""
        self.failure: str | None = None
        """Why the last round failed, in a sentence for the operator. None once one succeeds."""

    async def run(self) -> None:
        """Until cancelled."""
        retry = FIRST_RETRY_SECONDS
        while True:
            if await self.make_round():
                retry = FIRST_RETRY_SECONDS
                await self._clock.sleep(ROUND_SECONDS)
            else:
                await self._clock.sleep(retry)
                retry = min(2 * retry, ROUND_SECONDS)

    async def make_round(self) -> bool:
        """False if it failed, or if another process is making its own."""
        try:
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

    async def _make_todays(self) -> None:
        if made := await self._store.backups.make_todays(self._clock.now()):
            log.info("Backed up the database to %s.", made)
        await self._note_last()

    async def _note_last(self) -> None:
        last = await self._store.backups.last()
        self.last_at = last.made_at if last else None
