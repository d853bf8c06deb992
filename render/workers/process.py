"""Draws tables in a second process.

Pillow gives up the GIL for each sprite that it pastes. Beside a busy event loop, a thread waits so
long to get it back that it manages only about a hundred pictures a second.
"""

import pickle
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import render
from render import Picture, Scene
from render.samples import warm_up_tables
from render.table.effects import Backdrop, draw_backdrop
from render.workers import family
from render.workers.child import start_child

_T = TypeVar("_T")


def timed_still(scene: Scene) -> tuple[Picture, float]:
    """The picture, and the CPU seconds that it took."""
    began = time.thread_time()
    return render.draw_table(scene), time.thread_time() - began


class RenderProcess:
    """One picture process. Its methods block, and may be called from any thread."""

    def __init__(self) -> None:
        self.child = start_child(serve)
        self._writing = threading.Lock()
        self._reading = threading.Lock()
        self._lost = False

    def draw(self, scene: Scene) -> tuple[Picture, float]:
        return self._run(timed_still, scene)

    def backdrop(self, scene: Scene) -> Backdrop:
        """Made here too, so that only one process keeps the cards, names and faces."""
        return self._run(draw_backdrop, scene)

    def responds(self) -> bool:
        """Blocks for as long as the process is frozen, or until it is closed."""
        return self._try(bool, True) is not None

    def close(self) -> None:
        self._lost = True
        family.kill(self.child)

    def _run(self, draw: Callable[[Scene], _T], scene: Scene) -> _T:
        """Blocks. Without the process, the calling thread draws: slower, but the same picture."""
        return self._try(draw, scene) or draw(scene)

    def _try(self, work: Callable[[Any], _T], argument: object) -> _T | None:
        if self._lost:
            return None
        try:
            answer: _T | None = self._ask(pickle.dumps((work, argument)))
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            self._lost = True
            return None
        return answer

    def _ask(self, request: bytes) -> Any:
        requests, answers = self.child.stdin, self.child.stdout
        assert requests is not None and answers is not None
        # The next request is sent while this one is drawn, and answers are read in the same order.
        with self._writing:
            requests.write(request)
            requests.flush()
            self._reading.acquire()
        try:
            return pickle.load(answers)
        finally:
            self._reading.release()


def serve() -> None:
    with suppress(Exception):
        warm_up_tables()
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            (draw, scene), drawn = pickle.load(sys.stdin.buffer), None
            with suppress(Exception):  # The bot then draws it itself, and logs what goes wrong.
                drawn = draw(scene)
            sys.stdout.buffer.write(pickle.dumps(drawn))
            sys.stdout.buffer.flush()
