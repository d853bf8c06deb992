"""One message that follows a table. The newest state wins, and redraws merge."""

import asyncio
import contextlib
import logging
import math
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, replace
from typing import Any

from cogs.call import Call
from cogs.delivery.avatars import Avatars
from cogs.delivery.edit_token import SEND_FAILURES, EditToken, described
from cogs.delivery.global_gate import GlobalGate
from cogs.delivery.rate_limiter import RateLimiter
from cogs.delivery.send_queue import SendQueue
from cogs.delivery.uploads import Uploads
from cogs.messages import scenes
from cogs.messages.layout import Layout, Upload
from cogs.tasks import Tasks
from data.locales import Catalogue
from landlord.host.ai_runner import AiRunner
from landlord.host.clock import Clock, Timer
from landlord.host.live import LiveTable
from landlord.host.load import Load
from render import Effect, Picture, Scene
from render.workers.renderer import Renderer

log = logging.getLogger(__name__)

_SEND_SECONDS = 12.0
_RETRY_SECONDS = (1.0, 6.0, 15.0, 30.0, 60.0)
_DOUBT_SECONDS = 30.0
_ANIMATION_PATIENCE_SECONDS = 0.25
_PICTURE_PATIENCE_SECONDS = 0.06
_LONGEST_PICTURE_WAIT_SECONDS = 1.0
_GAP_UNDER_STRAIN_SECONDS = 3.0


@dataclass(frozen=True, slots=True)
class Backstage:
    clock: Clock
    ai: AiRunner
    load: Load
    pace: float
    renderer: Renderer
    avatars: Avatars
    tasks: Tasks
    rate_limiter: RateLimiter
    gate: GlobalGate
    uploads: Uploads


@dataclass(frozen=True, slots=True)
class _NewPicture:
    scene: Scene | None
    uploads: tuple[Upload, ...]


@dataclass(slots=True)
class _Animation:
    scene: Scene
    picture: Picture | None = None


class LiveMessage(ABC):
    def __init__(self, live: LiveTable, backstage: Backstage, say: Catalogue) -> None:
        self.live = live
        self.say = say
        self.handle: EditToken | None = None
        self._backstage = backstage
        self._clock = backstage.clock
        self._queue = SendQueue(self._clock)
        self._guild_id = live.table.guild_id
        self._dirty = False
        self._pumping = False
        self._answering = 0
        self._retry: Timer | None = None
        self._failures = 0
        self._edited_at = -math.inf
        # The latest of each to be sent; None where the message may show anything.
        self._shown: Layout | None = None
        self._pictured: tuple[Scene | None] | None = None
        self._animated = live.stamp
        self._animation: _Animation | None = None
        self._still: tuple[Scene, asyncio.Task[Picture | None]] | None = None

    @property
    def has_token(self) -> bool:
        return self.handle is not None and self.handle.alive(self._clock.monotonic())

    def refresh(self) -> None:
        self._dirty = True
        if not self._pumping and self._can_edit():
            self._pumping = True
            self._backstage.tasks.start(self._pump())

    async def answer(self, call: Call, *, in_place: bool, tap: bool = False) -> None:
        """Draws in answer to an interaction, whose token then serves this screen.

        The answer changes the clicked message, or else is a new one. A tap uploads nothing.
        """
        self._guild_id = call.guild_id
        if not in_place or call.clicked_id != self._message_id():
            self._forget_shown()

        async def send(layout: Layout) -> None:
            async with asyncio.timeout(_SEND_SECONDS):
                handle = await (call.update if in_place else call.send)(layout)
            self._adopt(handle)
            if handle is self.handle and (not tap or layout.uploads is not None):
                self._sent(layout)

        self._answering += 1
        try:
            picture = None
            if not tap or self._shown is None:
                self._dirty = not call.has_time_to_upload
                picture = None if self._dirty else await self._new_picture(patient=False)
            async with self._queue.turn(call.defer) if in_place else contextlib.nullcontext():
                # Clicks that waited together were all shown by the first one's answer.
                needless = in_place and call.acknowledged
                sent = await self._draw(send, picture, only_if_changed=needless)
            if not sent:
                self._adopt(await call.leave_unchanged())
        except SEND_FAILURES:
            self._dirty = True  # The move stands, and an older token may still show it.
            raise
        finally:
            self._answering -= 1
            self._answered()

    def _adopt(self, handle: EditToken) -> None:
        if self.handle is None or handle.replaces(self.handle):
            self.handle = handle
        elif handle.message_id != self.handle.message_id:
            self._redraw_in_full()  # The answer went to a message that is no longer in use.

    def _sent(self, layout: Layout) -> None:  # noqa: B027
        """Hears of each layout that reached the message in use, apart from taps."""

    def _turn_shown(self, stamp: str) -> None:  # noqa: B027
        """Hears which turn was in each layout that Discord took."""

    def _answered(self) -> None:
        if self._dirty:
            self.refresh()

    def _can_edit(self) -> bool:
        # An answer in the making will show the same, and may be about to become the message.
        return not self._answering and self._reachable()

    @abstractmethod
    async def _layout(self) -> Layout:
        """The text and controls as of the moment that it returns."""

    @abstractmethod
    def _scene(self) -> Scene | None: ...

    @abstractmethod
    def _wants_effects(self) -> bool: ...

    @abstractmethod
    def _reachable(self) -> bool: ...

    @abstractmethod
    def _message_id(self) -> int | None: ...

    @abstractmethod
    def _gap(self) -> float:
        """The least time between two edits that nobody clicked for."""

    @abstractmethod
    async def _edit(self, layout: Layout) -> None: ...

    @abstractmethod
    async def _recover(self, error: Exception) -> bool:
        """Reacts to a failed edit. False if it is of no known kind, and worth a later retry."""

    def _urgent(self) -> bool:
        """Whether somebody is waiting on this message, so that it must not give way to load."""
        return False

    async def _wait_for_allowance(self) -> None:  # noqa: B027
        """Interaction tokens are free of Discord's limit on the whole bot."""

    async def _within(self, seconds: float, edit: Coroutine[Any, Any, None]) -> None:
        async with asyncio.timeout(seconds):
            await edit

    def _forget_shown(self) -> None:
        self._shown = self._pictured = None

    def _redraw_in_full(self) -> None:
        self._forget_shown()
        self.refresh()

    async def _pump(self) -> None:
        try:
            while self._dirty and self._can_edit():
                await self._wait_for_gap()
                await self._wait_for_allowance()
                if not self._can_edit():
                    return
                try:
                    await self._redraw()
                except SEND_FAILURES as error:
                    self._failures += 1
                    if not await self._recover(error) or self._failures > len(_RETRY_SECONDS):
                        self._retry_later(error)
                        return
                    self._dirty = True
        finally:
            self._pumping = False

    async def _wait_for_gap(self) -> None:
        """Under strain the gap grows, so that the frames in between are never drawn."""
        around, gap = self._backstage, self._gap()
        left = self._edited_at + gap * min(around.pace, 1) - self._clock.monotonic()
        if left > 0:
            await asyncio.sleep(min(left, gap))
        until = self._edited_at + _GAP_UNDER_STRAIN_SECONDS * min(around.pace, 1)
        for _ in range(int(_GAP_UNDER_STRAIN_SECONDS / gap)):
            if not around.load.strained or self._urgent() or self._clock.monotonic() >= until:
                return
            await asyncio.sleep(gap)

    async def _redraw(self) -> None:
        self._dirty = False
        picture = await self._new_picture(patient=True)
        async with self._queue.turn():
            if self._reachable():
                await self._draw(self._edit_in_time, picture, only_if_changed=True)

    async def _edit_in_time(self, layout: Layout) -> None:
        self._edited_at = self._clock.monotonic()
        edit = self._backstage.uploads.send(self._guild_id, layout, self._edit)
        await self._within(_SEND_SECONDS, edit)
        self._sent(layout)

    def _retry_later(self, error: Exception) -> None:
        log.warning("Table %x could not be redrawn: %s", self.live.table.id, described(error))
        if self._retry:
            self._retry.cancel()
        if self._failures <= len(_RETRY_SECONDS):
            self._retry = self._clock.call_later(_RETRY_SECONDS[self._failures - 1], self.refresh)

    async def _draw(
        self,
        send: Callable[[Layout], Awaitable[None]],
        picture: _NewPicture | None,
        *,
        only_if_changed: bool,
    ) -> bool:
        """Says whether anything was sent."""
        layout, stamp = await self._layout(), self.live.stamp
        if only_if_changed and picture is None and layout == self._shown:
            return False
        self._shown = layout
        if picture:
            self._pictured = (picture.scene,)
        try:
            await send(replace(layout, uploads=picture.uploads if picture else None))
        except BaseException as error:
            self._forget_shown()
            if isinstance(error, TimeoutError):
                # It may yet land, on top of whatever is sent next.
                self._clock.call_later(_DOUBT_SECONDS, self._redraw_in_full)
            raise
        self._failures = 0
        self._turn_shown(stamp)
        # After a stall something newer set off, and either may have landed last.
        if picture and self._pictured != (picture.scene,):
            self._pictured = None
            self.refresh()
        elif picture and picture.scene != self._wanted_scene():
            self.refresh()
        if layout != self._shown:
            self._shown = None
            self.refresh()
        return True

    def _wanted_scene(self) -> Scene | None:
        return self._scene() if self._backstage.uploads.allowed_in(self._guild_id) else None

    async def _new_picture(self, *, patient: bool) -> _NewPicture | None:
        scene = self._wanted_scene()
        uploads = await self._uploads(scene, patient=patient)
        return None if uploads is None else _NewPicture(scene, uploads)

    async def _uploads(self, scene: Scene | None, *, patient: bool) -> tuple[Upload, ...] | None:
        """None where the message already has the right picture."""
        if scene is None:
            return None if self._pictured == (None,) else ()
        animating = self._start_animation(scene)
        if animating and patient:
            await asyncio.wait([animating], timeout=_ANIMATION_PATIENCE_SECONDS)
        animation = self._animation
        if animation and animation.picture and animation.scene == scene:
            picture, self._animation = animation.picture, None
            return Upload.of(picture, scenes.alt_text(self.say, scene))
        if self._pictured == (scene,):
            return None
        return await self._still_of(scene, patient=patient)

    async def _still_of(self, scene: Scene, *, patient: bool) -> tuple[Upload, ...] | None:
        """Nothing waits long for a slow picture, and a click hardly at all: the text goes first."""
        backstage, begun = self._backstage, self._still
        if begun and begun[0] == scene:
            drawing = begun[1]
        else:
            urgent = not patient or self._urgent()
            drawing = backstage.tasks.start(backstage.renderer.table(scene, urgent=urgent))
        self._still = None
        hurried = not patient and self._shown is not None and backstage.pace > 0
        patience = _PICTURE_PATIENCE_SECONDS if hurried else _LONGEST_PICTURE_WAIT_SECONDS
        await asyncio.wait([drawing], timeout=patience)
        if drawing.done():
            return Upload.of(drawing.result(), scenes.alt_text(self.say, scene))
        self._still, self._dirty = (scene, drawing), True
        return None

    def _start_animation(self, scene: Scene) -> asyncio.Task[None] | None:
        stamp = self.live.stamp
        if stamp == self._animated:
            return None
        self._animated, self._animation = stamp, None
        effect = scenes.effect_of(scene.view)
        if effect is None or not self._wants_effects():
            return None
        self._animation = _Animation(scene)
        return self._backstage.tasks.start(self._animate(self._animation, effect))

    async def _animate(self, animation: _Animation, effect: Effect) -> None:
        animation.picture = await self._backstage.renderer.animation(animation.scene, effect)
        if animation.picture and animation is self._animation:
            self.refresh()
