"""The AI, off the event loop. Whatever goes wrong in it, a legal move comes back."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from landlord.ai import Brain, Idea, Level, Objective
from landlord.ai.brain import MAX_IDEAS
from landlord.basics.load import Load
from landlord.rules import Action, Bid, OpenHand, Pass, Phase, View

log = logging.getLogger(__name__)

_T = TypeVar("_T")
_EFFORT_UNDER_STRAIN = 0.2
# What a move may take before it counts as having waited.
_SEARCH_SECONDS = 0.2
# A thorough hint costs as much as several clicks, so with many tables only some hints are.
_THOROUGH_HINT_GAP_SECONDS = 1.0


class AiRunner:
    """Asks the brain for moves and ideas on worker threads."""

    def __init__(self, brain: Brain, load: Load) -> None:
        self.brain = brain
        self._load = load
        # A lane each, so that a search never holds up a quick move, nor a review anything else.
        self._quick = ThreadPoolExecutor(1, "ai-quick")
        self._search = ThreadPoolExecutor(1, "ai-search")
        self._study = ThreadPoolExecutor(1, "ai-study")
        self._daily = ThreadPoolExecutor(1, "ai-daily")
        self._warm: Future[None] | None = None
        self._next_thorough_hint = 0.0

    def warm_up(self) -> None:
        """Compiles in the background, on a thread that does not hold up an exit."""
        if self._warm is None:
            self._warm = Future()
            self._warm.set_running_or_notify_cancel()
            threading.Thread(target=self._compile, args=(self._warm,), daemon=True).start()

    async def choose(
        self, view: View, level: Level, seed: int, *, may_open: bool = True
    ) -> tuple[Action, Level]:
        """The move, and the level that really made it."""
        level = self.brain.level_in_use(level)
        if view.must_pass:
            return Pass(), level  # So common that it is worth sparing the trip to a thread.
        effort = _EFFORT_UNDER_STRAIN if self._load.strained else 1.0
        lane = self._search if level is Level.EXPERT else self._quick
        asked = time.perf_counter()
        chosen = await _run(lane, partial(self._choose, view, level, seed, effort, may_open))
        if (waited := time.perf_counter() - asked - _SEARCH_SECONDS) > 0:
            self._load.record(waited)
        return chosen

    async def choose_shared(self, view: View, level: Level, seed: int) -> tuple[Action, Level]:
        """As `choose`, but the same for everyone, however busy or newly started the bot is."""
        await self.warmed()
        return await _run(self._quick, partial(self.shared_move, view, level, seed))

    def shared_move(self, view: View, level: Level, seed: int) -> tuple[Action, Level]:
        action, level = self._choose(view, self.brain.level_in_use(level), seed, 1.0, False)
        # There is only one deal a day, so the last to speak may not pass it out.
        passes_out = view.phase is Phase.BIDDING and view.bids == (0, 0) and action == Bid(0)
        return Bid(1) if passes_out else action, level

    async def ideas(self, view: View) -> list[Idea]:
        """For Hint, best first."""
        try:
            if view.phase is not Phase.PLAYING:
                return await _run(self._quick, partial(self.brain.ideas, view))
            if self._load.busy:
                return await _run(self._quick, partial(self._quick_ideas, view))
            if thorough := time.monotonic() >= self._next_thorough_hint:
                self._next_thorough_hint = time.monotonic() + _THOROUGH_HINT_GAP_SECONDS
            return await _run(self._search, partial(self.brain.ideas, view, thorough=thorough))
        except Exception:
            log.exception("The AI could not rank its ideas")
            return await _run(self._quick, partial(_easy_ideas, view))

    async def study(self, work: Callable[[], _T]) -> _T:
        """Runs long analysis one piece at a time, once the AI is at full strength."""
        await self.warmed()
        return await _run(self._study, work)

    async def rehearse(self, work: Callable[[], _T]) -> _T:
        """As `study`, for the playing of a new daily deal, which waits for no review."""
        await self.warmed()
        return await _run(self._daily, work)

    def close(self) -> None:
        for lane in (self._quick, self._search, self._study, self._daily):
            lane.shutdown(wait=False, cancel_futures=True)

    async def warmed(self) -> None:
        self.warm_up()
        assert self._warm is not None
        if not self._warm.done():
            await asyncio.wrap_future(self._warm)

    def _compile(self, done: Future[None]) -> None:
        try:
            self.brain.warm_up()
        except Exception:
            log.exception("The AI could not start, so Easy plays every level")
        done.set_result(None)

    def _quick_ideas(self, view: View) -> list[Idea]:
        best = self.brain.choose(
            view, Level.EXPERT, seed=0, objective=Objective.SCORE, effort=0, may_open=False
        )
        actions = list(dict.fromkeys([best, *self.brain.ranked_plays(view)]))
        return [Idea(action, None) for action in actions[:MAX_IDEAS]]

    def _choose(
        self, view: View, level: Level, seed: int, effort: float, may_open: bool
    ) -> tuple[Action, Level]:
        choose = partial(self.brain.choose, seed=seed, objective=Objective.SCORE, effort=effort)
        for attempt in dict.fromkeys((level, Level.EASY)):
            try:
                action = choose(view, attempt, may_open=may_open)
            except Exception:
                log.exception("The %s AI failed", attempt)
                continue
            if view.allows(action):
                return action, attempt
            log.error("The %s AI chose an illegal move", attempt)
        return view.legal_actions()[0], Level.EASY


def _easy_ideas(view: View) -> list[Idea]:
    try:
        return Brain(None).ideas(view)
    except Exception:
        log.exception("Easy could not rank its ideas")
        return [Idea(action, None) for action in view.legal_actions() if action != OpenHand()]


async def _run(lane: ThreadPoolExecutor, work: Callable[[], _T]) -> _T:
    return await asyncio.get_running_loop().run_in_executor(lane, work)
