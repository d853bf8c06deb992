"""The picture in a live message."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from cogs.kit.delivery.shared import Delivery
from cogs.kit.layout import Upload
from cogs.kit.pictures import Wanted
from landlord.basics.clock import Timer, wait_up_to
from render import Picture

_ANIMATION_PATIENCE_SECONDS = 0.25
# The longest that a picture goes without a play which the text has told.
CATCH_UP_SECONDS = 16.0


class PictureChange(NamedTuple):
    """What to send in place of a message's picture. With no uploads, it is taken away."""

    scene: object
    uploads: tuple[Upload, ...] = ()


class _Drawing(NamedTuple):
    scene: object
    task: asyncio.Task[Picture | None]


class LivePicture:
    """Knows which scene one message shows, and has the next one drawn."""

    def __init__(self, delivery: Delivery, turn: str, on_ready: Callable[[], None]) -> None:
        """`on_ready` hears that a picture which was too slow for its edit, or put off, is due."""
        self._delivery = delivery
        self._on_ready = on_ready
        self._animated = turn
        """The last turn whose move was animated, or needs no animation."""
        self._sent: PictureChange | None = None
        self._animation: _Drawing | None = None
        self._still: _Drawing | None = None
        self._catch_up: Timer | None = None
        self._is_overdue = False

    def shows(self, scene: object) -> bool:
        return self._sent is not None and self._sent.scene == scene

    def note_sent(self, change: PictureChange) -> None:
        if self._catch_up:
            self._catch_up.cancel()
        self._sent, self._catch_up, self._is_overdue = PictureChange(change.scene), None, False

    def forget(self) -> None:
        """The message may now show anything."""
        self._sent = None

    async def change_for(
        self, wanted: Wanted | None, patience: float, *, urgent: bool, for_click: bool
    ) -> PictureChange | None:
        """None if the picture needs no change, or is not drawn within `patience` seconds."""
        if wanted is None:
            return None if self.shows(None) else PictureChange(None)
        is_watched = urgent or for_click or not self._delivery.load.busy
        if (started := self._start_animation(wanted, is_watched)) and not for_click:
            await wait_up_to(self._delivery.clock, _ANIMATION_PATIENCE_SECONDS, started.task)
        picture = self._take_animation(wanted.scene)
        if wanted.is_being_read and not for_click:
            self._animation = None
        if picture is None:
            if self.shows(wanted.scene) or self._can_wait(wanted, urgent):
                return None
            still = await self._draw_still(wanted, patience, urgent=urgent or for_click)
            if not still.done():
                return None
            picture = still.result()
        return PictureChange(wanted.scene, Upload.of(picture, wanted.described()))

    def _can_wait(self, wanted: Wanted, urgent: bool) -> bool:
        shown, is_busy = self._sent and self._sent.scene, self._delivery.load.busy and not urgent
        if wanted.adds_nothing_to(shown):
            return True
        if self._is_overdue or not wanted.can_wait_behind(shown, is_busy=is_busy):
            return False
        if self._catch_up is None:
            self._catch_up = self._delivery.clock.call_later(CATCH_UP_SECONDS, self._fall_due)
        return True

    def _fall_due(self) -> None:
        self._is_overdue = True
        self._on_ready()

    async def _draw_still(
        self, wanted: Wanted, patience: float, *, urgent: bool
    ) -> asyncio.Task[Picture | None]:
        delivery, drawing, self._still = self._delivery, self._still, None
        if drawing is None or drawing.scene != wanted.scene:
            work = wanted.still(delivery.renderer, urgent=urgent)
            drawing = _Drawing(wanted.scene, delivery.tasks.start(work))
        await wait_up_to(delivery.clock, patience, drawing.task)
        if not drawing.task.done():
            self._still = drawing
            drawing.task.add_done_callback(self._announce)
        return drawing.task

    def _start_animation(self, wanted: Wanted, is_watched: bool) -> _Drawing | None:
        if wanted.turn == self._animated:
            return None
        self._animated, self._animation = wanted.turn, None
        if is_watched and (work := wanted.animation(self._delivery.renderer)):
            self._animation = _Drawing(wanted.scene, self._delivery.tasks.start(work))
            self._animation.task.add_done_callback(self._announce)
        return self._animation

    def _take_animation(self, scene: object) -> Picture | None:
        drawing = self._animation
        if drawing is None or not drawing.task.done() or drawing.scene != scene:
            return None
        self._animation = None
        return drawing.task.result()

    def _announce(self, task: asyncio.Task[Picture | None]) -> None:
        waited_for = (drawing.task for drawing in (self._still, self._animation) if drawing)
        if task in waited_for and not task.cancelled():
            self._on_ready()
