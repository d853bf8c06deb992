"""The one way in: every command and click is throttled, timed and answered here."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache

from cogs.kit.call import ANSWER_SECONDS, Call
from cogs.kit.controls import Control, UnknownControl
from cogs.kit.delivery.chat import Chat
from cogs.kit.delivery.errors import SEND_FAILURES, described
from cogs.kit.delivery.uploads import Uploads
from cogs.kit.double_taps import DoubleTaps
from cogs.kit.throttle import Throttle
from cogs.settings.pages import language_note
from data.locales import refusals
from data.store.preference_cache import PreferenceCache
from landlord.basics.clock import Clock
from landlord.basics.tasks import Tasks
from landlord.rules import Refusal

log = logging.getLogger(__name__)

_TRACKED = 8192

_Arguments = ParamSpec("_Arguments")
_Control = TypeVar("_Control", bound=Control)
_Handler = Callable[[Call], Awaitable[None]]


async def refuse_as_unknown(call: Call) -> None:
    raise UnknownControl("no such control or command")


class Router:
    """Calls each control's handler, and turns a refusal or a failure into a private reply."""

    def __init__(
        self, clock: Clock, preferences: PreferenceCache, uploads: Uploads, chat: Chat
    ) -> None:
        self.controls: dict[str, type[Control]] = {}
        self.observers: list[Callable[[str, float], None]] = []
        """Each hears how an interaction ended, and how many seconds it took."""
        self._clock = clock
        self._preferences = preferences
        self._uploads = uploads
        self._chat = chat
        self._throttle = Throttle(clock.monotonic)
        self._double_taps = DoubleTaps(clock.monotonic)
        self._handlers: dict[str, Callable[[Call, Any], Awaitable[None]]] = {}
        self._serving = Tasks()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._told_language = LRUCache[int, bool](_TRACKED)

    def add(
        self, control: type[_Control], handler: Callable[[Call, _Control], Awaitable[None]]
    ) -> None:
        if control.name in self.controls:
            raise ValueError(f"{control.name} is routed twice")
        self.controls[control.name], self._handlers[control.name] = control, handler

    def new_call(self, interaction: discord.Interaction) -> Call:
        in_order = self._locks.setdefault(interaction.user.id, asyncio.Lock())
        call = Call(interaction, in_order, self._clock, self._uploads, self._chat.follow_ups)
        call.preferences = self._preferences.remembered(call.user_id)
        call.follows_dropped_clicks = self._throttle.dropped_lately(call.user_id)
        return call

    async def click(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        call = self.new_call(interaction)
        try:
            control = self.controls[call.custom_id.partition(":")[0]].read(call.custom_id)
        except (KeyError, ValueError):
            await self._start(call, refuse_as_unknown)
            return
        handler, is_meant = self._handlers[control.name], self._double_taps.admit(call, control)
        call.wants_new_message = is_meant and control.opens_panel
        await self._start(call, (lambda call: handler(call, control)) if is_meant else None)
        self._double_taps.note_answered(call)

    async def serve(
        self,
        interaction: discord.Interaction,
        handler: Callable[Concatenate[Call, _Arguments], Awaitable[None]],
        /,
        *arguments: _Arguments.args,
        **options: _Arguments.kwargs,
    ) -> None:
        """For a command."""
        call = self.new_call(interaction)
        await self._start(call, lambda call: handler(call, *arguments, **options))

    async def close(self, grace: float) -> None:
        """Finishes the answers in hand. A later click would wake a table that nobody will stop."""
        await self._serving.close(grace)

    async def _start(self, call: Call, handler: _Handler | None) -> None:
        """With no handler, the interaction is only acknowledged."""
        await asyncio.wait([self._serving.start(self._answer(call, handler))])

    async def _answer(self, call: Call, handler: _Handler | None) -> None:
        began, outcome = time.perf_counter(), "throttled"
        try:
            if handler and (wait := self._throttle.enter(call.user_id)) is not None:
                outcome = await self._serve(call, handler, wait)
            elif call.clicked_id is None:
                await call.tell(call.say("slow-down"))
        except SEND_FAILURES as error:
            outcome = "undelivered"
            log.warning("An interaction could not be answered: %s", described(error))
            if call.is_thinking:
                with contextlib.suppress(*SEND_FAILURES):
                    await call.tell(call.say("failed"))
        await call.finish()
        if call.reply_id:
            self._chat.notice_reply(call.channel_id, call.user_id, call.reply_id)
        for observe in self.observers:
            observe(outcome, time.perf_counter() - began)

    async def _serve(self, call: Call, handler: _Handler, wait: float) -> str:
        watchdog = self._clock.call_later(ANSWER_SECONDS, call.defer)
        try:
            async with call.in_order:
                if (left := call.arrived + wait - self._clock.monotonic()) > 0:
                    await self._clock.sleep(left)
                is_command = call.clicked_id is None
                call.preferences = await self._preferences.get(call.user_id, fresh=is_command)
            await handler(call)
            await self._mention_language(call)
        except Refusal as refusal:
            await call.tell(refusals.reason(call.say, refusal))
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

    async def _mention_language(self, call: Call) -> None:
        """Where a language is only a guess from the client's, its catalogue says so, once."""
        own = call.preferences
        if own.language or own.told_about_language or not call.say.has("language-note"):
            return
        if call.user_id not in self._told_language:
            if not call.has_room_for_more():
                return
            self._told_language[call.user_id] = True
            await call.send(language_note(call.say))
        # The note alone is no reason to store someone's id, least of all after they erased it.
        if call.is_playing:
            with contextlib.suppress(Refusal):
                await self._preferences.change(
                    call.user_id, lambda p: replace(p, told_about_language=True)
                )
