"""Keeps a picture process running, and replaces one that dies or freezes."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from render.workers.process import RenderProcess

log = logging.getLogger(__name__)

_ASK_EVERY_SECONDS = 1.0
_ANSWER_SECONDS = 5.0
_START_SECONDS = 30.0
_RESTART_SECONDS = 5.0


class ProcessSupervisor:
    """Asks the process for a sign of life each second. Without one, the bot itself draws."""

    def __init__(self) -> None:
        self.process: RenderProcess | None = None
        self.failing = False
        """From a process's failure until its replacement has answered."""
        self.restarts = 0
        self._asking = ThreadPoolExecutor(1, "pictures-watch")

    async def run(self) -> None:
        """Until it is cancelled."""
        try:
            while True:
                problem = await self._keep_one()
                log.warning("The picture process %s. This one draws until another is up.", problem)
                self.failing = True
                await asyncio.sleep(_RESTART_SECONDS)
                self.restarts += 1
        finally:
            self._asking.shutdown(wait=False)

    async def _keep_one(self) -> str:
        """Returns what became of it."""
        try:
            process = RenderProcess()
        except OSError as error:
            return f"cannot start ({error})"
        # The first is used at once, so that its sprites are never made in this process as well.
        self.process = None if self.failing else process
        loop, patience = asyncio.get_running_loop(), _START_SECONDS
        try:
            while await asyncio.wait_for(
                loop.run_in_executor(self._asking, process.responds), patience
            ):
                if self.failing:
                    log.info("A new picture process is up.")
                self.process, self.failing, patience = process, False, _ANSWER_SECONDS
                await asyncio.sleep(_ASK_EVERY_SECONDS)
        except TimeoutError:
            return f"gave no answer for {patience:g} s and was stopped"
        finally:
            self.process = None
            process.close()
        return "has gone"
