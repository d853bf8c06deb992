"""Has the AI and the solver compiled in another process, and loads the result from Numba's cache.

Compiling in the bot's own would compete with its clicks for the GIL, and leave 50 MB behind.
"""

import logging
import os
import subprocess
import sys
import threading
from contextlib import suppress

from data import weights
from landlord.ai import Brain
from render.workers import family
from render.workers.child import start_child

log = logging.getLogger(__name__)

_ATTEMPTS = 2
_IDLE_SECONDS = 2.5
# One look may catch it between two things, such as starting or leaving.
_IDLE_LOOKS = 3
_LONGEST_SECONDS = 900.0
_LOOKS_A_LINE = 4


class BotBrain(Brain):
    """A brain that has its code compiled in another process."""

    failing = False
    """Whether Easy plays every level for a worse reason than the usual wait at a first start."""

    def warm_up(self) -> None:
        is_compiling = False
        # After any failure here, the usual way either works or logs why it does not.
        with suppress(Exception):
            if (matrices := self._weights) is not None:
                from landlord.ai.compiled.jit import needs_compiling
                from landlord.ai.model import Model
                from landlord.puzzles.solver import rehearse

                is_compiling = needs_compiling(rehearse) or needs_compiling(lambda: Model(matrices))
                if is_compiling:
                    log.info("Compiling the AI, which is needed once. Easy plays meanwhile.")
                    self._compile_elsewhere()
        super().warm_up()
        self.failing = not self.ready
        if is_compiling and self.ready:
            log.info("The AI is compiled, and plays at every level.")

    def _compile_elsewhere(self) -> None:
        for _ in range(_ATTEMPTS):
            with start_child(fill_cache) as child:
                if _finishes(child):
                    return
                family.kill(child)
            self.failing = True
            log.warning("The process compiling the AI froze and was stopped. Easy plays meanwhile.")


def _finishes(child: subprocess.Popen[bytes]) -> bool:
    """A slow machine may take minutes, so the process is given up on once it wants no CPU."""
    used, idle_looks = -1.0, 0
    for look in range(1, int(_LONGEST_SECONDS / _IDLE_SECONDS) + 1):
        with suppress(subprocess.TimeoutExpired):
            child.wait(_IDLE_SECONDS)
            return True
        if look % _LOOKS_A_LINE == 0:
            log.info("Still compiling the AI, after %.0f s.", look * _IDLE_SECONDS)
        before, used = used, family.cpu_seconds(child)
        idle_looks = idle_looks + 1 if used == before and not family.awaits_machine(child) else 0
        if idle_looks == _IDLE_LOOKS:
            break
    return False


def fill_cache() -> None:
    from landlord.puzzles.solver import rehearse

    def leave_with_the_bot() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    threading.Thread(target=leave_with_the_bot, daemon=True).start()
    logging.disable()
    rehearse()
    Brain(weights.load_weights()).warm_up()
