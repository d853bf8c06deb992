"""Draws pictures off the event loop. A picture that fails is left out, and play goes on."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

import render
from landlord.basics.load import Load
from render import Effect, Picture, Scene
from render.samples import warm_up_boards
from render.table.effects import draw_backdrop
from render.workers.process import timed_still
from render.workers.supervisor import ProcessSupervisor

log = logging.getLogger(__name__)

_T = TypeVar("_T")
# One for each screen of a table: any more would finish after their moment has gone.
_ANIMATIONS_AT_ONCE = 4
_EVERYDAY_EFFECTS = (Effect.WIN, Effect.AIRPLANE)
# About a second's drawing. Past it a message goes without its picture rather than late.
LONGEST_QUEUE = 250


@dataclass(slots=True)
class RenderCounts:
    """How much has been drawn and left out, for the metrics."""

    pictures: int = 0
    picture_seconds: float = 0.0
    pictures_skipped: int = 0
    animations: int = 0
    animations_skipped: int = 0


class Renderer:
    """Queues drawing so that a picture which someone is waiting for goes first."""

    def __init__(self, load: Load) -> None:
        self._load = load
        self._urgent = ThreadPoolExecutor(1, "pictures-urgent")
        self._stills = ThreadPoolExecutor(1, "pictures")
        self._queued: Counter[ThreadPoolExecutor] = Counter()
        self._extras = ThreadPoolExecutor(1, "animations")
        self._animating = 0
        self.supervisor = ProcessSupervisor()
        """Unless something runs it, tables are drawn in this process."""
        self.counts = RenderCounts()

    def warm_up(self) -> None:
        """The second process sees to the tables' sprites."""
        self._extras.submit(warm_up_boards)

    @property
    def can_animate(self) -> bool:
        return self._animating < _ANIMATIONS_AT_ONCE and not self._load.strained

    async def table(self, scene: Scene, *, urgent: bool) -> Picture | None:
        """An urgent picture is one that a click or a turn is waiting for."""
        lane, asked = self._urgent if urgent else self._stills, time.perf_counter()
        if self._queued[lane] >= LONGEST_QUEUE:
            self.counts.pictures_skipped += 1
            return None
        self._queued[lane] += 1
        try:
            process = self.supervisor.process
            still = process.draw if process else timed_still
            drawn = await _draw(lane, lambda: still(scene))
        finally:
            self._queued[lane] -= 1
        self._load.record(time.perf_counter() - asked)
        if drawn is None:
            return None
        self.counts.pictures += 1
        self.counts.picture_seconds += drawn[1]
        return drawn[0]

    async def animation(self, scene: Scene, effect: Effect) -> Picture | None:
        if not self.can_animate or (self._load.busy and effect in _EVERYDAY_EFFECTS):
            self.counts.animations_skipped += 1
            return None
        self.counts.animations += 1
        self._animating += 1
        try:
            process = self.supervisor.process
            backdrop = process.backdrop if process else draw_backdrop
            return await _draw(self._extras, lambda: render.draw_effect(scene, effect, backdrop))
        finally:
            self._animating -= 1

    async def extra(self, draw: Callable[[], Picture]) -> Picture | None:
        """Boards, charts and replays, which must never keep a live table waiting."""
        return await _draw(self._extras, draw)

    def close(self) -> None:
        for lane in (self._urgent, self._stills, self._extras):
            lane.shutdown(wait=False, cancel_futures=True)


async def _draw(lane: ThreadPoolExecutor, draw: Callable[[], _T]) -> _T | None:
    try:
        return await asyncio.get_running_loop().run_in_executor(lane, draw)
    except Exception:
        log.exception("A picture could not be drawn")
        return None
