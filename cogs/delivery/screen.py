"""One message that follows a table. The newest state wins, and redraws merge."""

import asyncio
import logging
import math
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from cogs.delivery.allowance import Allowance
from cogs.delivery.avatars import Avatars
from cogs.delivery.handle import SEND_FAILURES, Handle, described
from cogs.delivery.painter import Painter
from cogs.messages import scenes
from cogs.messages.layout import Layout, Upload
from cogs.tasks import Tasks
from data.locales import Catalogue
from landlord.host.live import LiveTable
from landlord.host.ports import Surroundings, Timer
from render import Effect, Picture, Scene

log = logging.getLogger(__name__)

_SEND_SECONDS = 12.0
_RETRY_SECONDS = (1.0, 6.0, 15.0, 30.0, 60.0)
_DOUBT_SECONDS = 30.0
_ANIMATION_PATIENCE_SECONDS = 0.25
_PICTURE_PATIENCE_SECONDS = 0.06
_GAP_UNDER_STRAIN_SECONDS = 3.0


@dataclass(frozen=True, slots=True)
class Backstage:
    around: Surroundings
    painter: Painter
    avatars: Avatars
    tasks: Tasks
    allowance: Allowance


@dataclass(slots=True)
class _Animation:
    scene: Scene
    picture: Picture | None = None


class Screen(ABC):
    def __init__(self, live: LiveTable, backstage: Backstage, say: Catalogue) -> None:
        self.live = live
        self.say = say
        self.handle: Handle | None = None
        self._backstage = backstage
        self._clock = backstage.around.clock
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

    async def answer(
        self,
        send: Callable[[Layout], Awaitable[Handle]],
        message_id: int | None,
        *,
        tap: bool = False,
    ) -> None:
        """Draws in answer to an interaction, whose token then serves this screen.

        `message_id` is the message being replaced, None for a new one. A tap uploads nothing.
        """
        if message_id is None or message_id != self._message_id():
            self._forget_shown()

        async def adopt(layout: Layout) -> None:
            async with asyncio.timeout(_SEND_SECONDS):
                handle = await send(layout)
            self._adopt(handle)
            if handle is self.handle and (not tap or layout.uploads is not None):
                self._sent(layout)

        self._answering += 1
        try:
            await self._draw(adopt, answering=True, with_picture=not tap or self._shown is None)
        except SEND_FAILURES:
            self._dirty = True  # The move stands, and an older token may still show it.
            raise
        finally:
            self._answering -= 1
            self._answered()

    def _adopt(self, handle: Handle) -> None:
        if self.handle is None or handle.replaces(self.handle):
            self.handle = handle
        elif handle.message_id != self.handle.message_id:
            self._redraw_in_full()  # The answer went to a message that is no longer in use.

    def _sent(self, layout: Layout) -> None:  # noqa: B027
        """Hears of each layout that reached the message in use, apart from taps."""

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
                    await self._draw(self._edit_in_time, answering=False, with_picture=True)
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
        around, gap = self._backstage.around, self._gap()
        left = self._edited_at + gap * min(around.pace, 1) - self._clock.monotonic()
        if left > 0:
            await asyncio.sleep(min(left, gap))
        until = self._edited_at + _GAP_UNDER_STRAIN_SECONDS * min(around.pace, 1)
        for _ in range(int(_GAP_UNDER_STRAIN_SECONDS / gap)):
            if not around.load.strained or self._urgent() or self._clock.monotonic() >= until:
                return
            await asyncio.sleep(gap)

    async def _edit_in_time(self, layout: Layout) -> None:
        self._edited_at = self._clock.monotonic()
        async with asyncio.timeout(_SEND_SECONDS):
            await self._edit(layout)
        self._sent(layout)

    def _retry_later(self, error: Exception) -> None:
        log.warning("Table %x could not be redrawn: %s", self.live.table.id, described(error))
        if self._retry:
            self._retry.cancel()
        if self._failures <= len(_RETRY_SECONDS):
            self._retry = self._clock.call_later(_RETRY_SECONDS[self._failures - 1], self.refresh)

    async def _draw(
        self, send: Callable[[Layout], Awaitable[None]], *, answering: bool, with_picture: bool
    ) -> None:
        scene, uploads = None, None
        if with_picture:
            self._dirty = False
            scene = self._scene()
            uploads = await self._uploads(scene, patient=not answering)
        layout = await self._layout()
        if not answering and uploads is None and layout == self._shown:
            return
        self._shown = layout
        if uploads is not None:
            self._pictured = (scene,)
        try:
            await send(replace(layout, uploads=uploads))
        except BaseException as error:
            self._forget_shown()
            if isinstance(error, TimeoutError):
                # It may yet land, on top of whatever is sent next.
                self._clock.call_later(_DOUBT_SECONDS, self._redraw_in_full)
            raise
        self._failures = 0
        # Something newer set off while this was on its way, and either may have landed last.
        if uploads is not None and self._pictured != (scene,):
            self._pictured = None
            self.refresh()
        elif uploads is not None and scene != self._scene():
            self.refresh()
        if layout != self._shown:
            self._shown = None
            self.refresh()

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
        """A click is not kept waiting for a slow picture: its text goes first."""
        backstage, begun = self._backstage, self._still
        if begun and begun[0] == scene:
            drawing = begun[1]
        else:
            urgent = not patient or self._urgent()
            drawing = backstage.tasks.start(backstage.painter.table(scene, urgent=urgent))
        self._still = None
        hurried = not patient and self._shown is not None and backstage.around.pace > 0
        await asyncio.wait([drawing], timeout=_PICTURE_PATIENCE_SECONDS if hurried else None)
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
        animation.picture = await self._backstage.painter.animation(animation.scene, effect)
        if animation.picture and animation is self._animation:
            self.refresh()
