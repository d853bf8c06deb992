"""Runs the process's one long job until it ends or a signal asks it to stop."""

import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from bot import event_loop

log = logging.getLogger(__name__)

GRACE = 4.0


def run_until_signalled(job: Coroutine[Any, Any, None]) -> None:
    """SIGTERM or SIGINT cancels `job`, and the process is gone within `GRACE` seconds."""
    # Moves are stored before they are shown, so leaving without a stuck worker loses nothing.
    last_resort = threading.Timer(GRACE, _give_up)
    last_resort.daemon = True

    async def main() -> None:
        task = asyncio.ensure_future(job)
        stopping = False

        def stop(_number: int, _frame: object) -> None:
            nonlocal stopping
            if not stopping:
                stopping = True
                last_resort.start()
                if not task.done():
                    task.get_loop().call_soon_threadsafe(task.cancel)

        # Unlike the loop's own handlers, these fire while the loop is busy, and on Windows.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop)
        with suppress(asyncio.CancelledError):
            await task
        if stopping:
            # All is closed. Python itself would wait for the AI to finish compiling.
            _leave()

    event_loop.run(main())


def _give_up() -> None:
    log.warning("Stopped before everything had closed.")
    _leave()


def _leave() -> None:
    with suppress(OSError):
        sys.stdout.flush()
    os._exit(0)
