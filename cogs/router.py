"""The one way in: every command and click is throttled, timed and answered here."""

import asyncio
import contextlib
import logging
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, NamedTuple

import discord

from cogs.call import ANSWER_SECONDS, Call
from cogs.delivery.edit_token import SEND_FAILURES, described
from cogs.delivery.uploads import Uploads
from cogs.double_taps import DoubleTaps
from cogs.players import Players
from cogs.tasks import Tasks
from cogs.throttle import Throttle
from landlord.host.clock import Clock
from landlord.rules import Refusal

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]
Reader = Callable[[str], Any]

_MAX_CUSTOM_ID = 100


class UnknownControl(Refusal):
    code = "unknown_control"


def number(text: str) -> int:
    """A whole number that SQLite can hold."""
    if not re.fullmatch(r"[0-9]{1,19}", text) or int(text) >= 1 << 63:
        raise ValueError("not a number")
    return int(text)


def below(limit: int) -> Reader:
    def read(text: str) -> int:
        if number(text) >= limit:
            raise ValueError("too large")
        return int(text)

    return read


class _Route(NamedTuple):
    handler: Handler
    readers: tuple[Reader, ...]
    commits: bool


class Router:
    def __init__(self, clock: Clock, pace: float, players: Players, uploads: Uploads) -> None:
        self._clock = clock
        self._players = players
        self._uploads = uploads
        self._throttle = Throttle(paced=pace > 0)
        self._double_taps = DoubleTaps(clock.monotonic)
        self._routes: dict[str, _Route] = {}
        self._serving = Tasks()
        self.observers: list[Callable[[str, float], None]] = []
        """Each hears how an interaction ended, and how many seconds it took."""

    def add(self, name: str, handler: Handler, *readers: Reader, commits: bool = True) -> None:
        """A click on `name:a:b` calls `handler(call, readers[0](a), readers[1](b))`.

        A control that `commits` ignores the second half of a double tap. One that only selects
        or turns a page takes every tap.
        """
        if name in self._routes:
            raise ValueError(f"{name} is routed twice")
        self._routes[name] = _Route(handler, readers, commits)

    async def click(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self.serve(interaction, self._dispatch)

    async def serve(
        self, interaction: discord.Interaction, handler: Handler, *arguments: Any
    ) -> None:
        await asyncio.wait([self._serving.start(self._answer(interaction, handler, arguments))])

    async def close(self, grace: float) -> None:
        """Finishes the answers in hand. A later click would wake a table that nobody will stop."""
        await self._serving.close(grace)

    async def _answer(
        self, interaction: discord.Interaction, handler: Handler, arguments: tuple[Any, ...]
    ) -> None:
        began, call = time.perf_counter(), Call(interaction, self._clock, self._uploads)
        call.preferences = self._players.remembered(call.user_id)
        call.follows_dropped_clicks = self._throttle.dropped_lately(call.user_id, call.arrived)
        outcome = "throttled"
        try:
            if self._is_meant(call) and self._throttle.enter(call.user_id, call.arrived):
                outcome = await self._serve(call, handler, arguments)
            elif call.clicked_id is None:
                await call.tell(call.say("slow-down"))
        except SEND_FAILURES as error:
            outcome = "undelivered"
            log.warning("An interaction could not be answered: %s", described(error))
            if call.left_thinking:
                with contextlib.suppress(*SEND_FAILURES):
                    await call.tell(call.say("failed"))
        await call.finish()
        for observe in self.observers:
            observe(outcome, time.perf_counter() - began)

    def _is_meant(self, call: Call) -> bool:
        message, custom_id = call.interaction.message, call.custom_id
        route = self._routes.get(custom_id.partition(":")[0])
        if message is None or route is None:
            return True
        return self._double_taps.admit(call.user_id, message, custom_id, commits=route.commits)

    async def _serve(self, call: Call, handler: Handler, arguments: tuple[Any, ...]) -> str:
        watchdog = self._clock.call_later(ANSWER_SECONDS, call.defer)
        try:
            async with self._players.in_order(call.user_id):
                is_command = call.clicked_id is None
                call.preferences = await self._players.get(call.user_id, fresh=is_command)
            await handler(call, *arguments)
            await self._mention_language(call)
        except Refusal as refusal:
            await call.tell(call.say(f"refusal-{refusal.code}"))
            return "refused"
        except SEND_FAILURES:
            raise
        except Exception:
            log.exception("An interaction failed")
            await call.tell(call.say("failed"))
            return "failed"
        finally:
            watchdog.cancel()
            self._throttle.leave(call.user_id)
        return "served"

    async def _dispatch(self, call: Call) -> None:
        try:
            if len(call.custom_id) > _MAX_CUSTOM_ID:
                raise ValueError("not an id")
            name, *parts = call.custom_id.split(":")
            route = self._routes[name]
            arguments = [read(part) for read, part in zip(route.readers, parts, strict=True)]
        except (KeyError, ValueError):
            raise UnknownControl("no such control") from None
        await route.handler(call, *arguments)

    async def _mention_language(self, call: Call) -> None:
        """Where a language is only a guess from the client's, its catalogue says so, once."""
        own = call.preferences
        if own.language or own.told_about_language or not call.say.has("language-note"):
            return
        if self._players.first_note(call.user_id):
            await call.tell(call.say("language-note"))
        # The note alone is no reason to store someone's id, least of all after they erased it.
        if call.is_playing:
            with contextlib.suppress(Refusal):
                await self._players.change(
                    call.user_id, lambda p: replace(p, told_about_language=True)
                )
