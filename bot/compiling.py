"""Has the AI compiled in another process, and loads the result from Numba's cache.

Compiling in the bot's own would compete with its clicks for the GIL, and leave 50 MB behind.
"""

import logging
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from cogs.child import start_child
from data import weights
from landlord.ai import Brain


class _NotCached(Exception):
    pass


class BotBrain(Brain):
    def warm_up(self) -> None:
        # After any failure here, the usual way either works or logs why it does not.
        with suppress(Exception):
            if (matrices := self._weights) is not None:
                from landlord.ai.model import Model

                if needs_compiling(lambda: Model(matrices)):
                    with start_child(fill_cache) as child:
                        child.wait()
        super().warm_up()


def needs_compiling(work: Callable[[], object]) -> bool:
    """Runs `work` only as far as the first function that is not in the cache."""
    from numba.core import event

    class Refuse(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            raise _NotCached

        def on_end(self, _: object) -> None:
            pass

    try:
        with event.install_listener("numba:compile", Refuse()):
            work()
    except _NotCached:
        return True
    return False


def fill_cache() -> None:
    def leave_with_the_bot() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    threading.Thread(target=leave_with_the_bot, daemon=True).start()
    logging.disable()
    Brain(weights.load_weights()).warm_up()
