"""Draws stills in a second process.

Pillow gives up the GIL for each sprite that it pastes. Beside a busy event loop, a thread waits so
long to get it back that it manages only about a hundred pictures a second.
"""

import logging
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

import render
from render import Picture, Scene

log = logging.getLogger(__name__)

# Where the cores are full, answering a click comes before drawing.
_NICENESS = 5


def timed_still(scene: Scene) -> tuple[Picture, float]:
    """The picture, and the CPU seconds that it took."""
    began = time.thread_time()
    return render.draw_table(scene), time.thread_time() - began


class Easel:
    """The process ends when its input closes, so it never outlives the bot."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "DISCORD_TOKEN": "", "PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self._writing = threading.Lock()
        self._reading = threading.Lock()
        self._lost = False

    def draw(self, scene: Scene) -> tuple[Picture, float]:
        """Blocks. Without the process, the calling thread draws: slower, but the same picture."""
        if not self._lost:
            try:
                if drawn := self._ask(pickle.dumps(scene)):
                    return drawn
            except (OSError, EOFError, ValueError, pickle.UnpicklingError):
                if not self._lost:
                    log.warning("The picture process has gone, so this one draws them now.")
                self._lost = True
        return timed_still(scene)

    def close(self) -> None:
        self._lost = True
        self._process.kill()
        self._process.wait()

    def _ask(self, request: bytes) -> tuple[Picture, float] | None:
        requests, answers = self._process.stdin, self._process.stdout
        assert requests is not None and answers is not None
        # The next request is sent while this one is drawn, and answers are read in the same order.
        with self._writing:
            requests.write(request)
            requests.flush()
            self._reading.acquire()
        try:
            drawn: tuple[Picture, float] | None = pickle.load(answers)
            return drawn
        finally:
            self._reading.release()


def _serve() -> None:
    # Ctrl+C reaches the whole process group, but the bot still has its last edits to draw.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            scene, drawn = pickle.load(sys.stdin.buffer), None
            with suppress(Exception):  # The bot then draws it itself, and logs what goes wrong.
                drawn = timed_still(scene)
            sys.stdout.buffer.write(pickle.dumps(drawn))
            sys.stdout.buffer.flush()
    os._exit(0)


if __name__ == "__main__":
    _serve()
