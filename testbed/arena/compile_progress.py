"""Shows that a command is compiling the AI, and has not hung."""

import itertools
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_SECONDS_A_LINE = 5


@contextmanager
def showing_progress() -> Iterator[None]:
    """On standard error, and only if Numba compiles something within the block."""
    from numba.core import event

    done = threading.Event()

    def tell() -> None:
        for seconds in itertools.count(_SECONDS_A_LINE, _SECONDS_A_LINE):
            if done.wait(_SECONDS_A_LINE):
                return
            if begun := sum(each.is_start for _, each in recorder.buffer):
                text = f"Compiling the AI, which is needed once: function {begun}, {seconds:g} s."
                print(text, file=sys.stderr, flush=True)

    with event.install_recorder("numba:compile") as recorder:
        threading.Thread(target=tell, daemon=True).start()
        try:
            yield
        finally:
            done.set()
