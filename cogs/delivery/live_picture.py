"""The picture in a live message."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from cogs.delivery.avatars import Avatars
from cogs.delivery.uploads import Uploads
from cogs.messages.layout import Upload
from data.locales import Catalogue
from landlord.host.clock import Clock, wait_up_to
from landlord.host.snapshot import TableSnapshot
from landlord.host.tasks import Tasks
from render import Picture, Scene, scenes
from render.workers.renderer import Renderer

_ANIMATION_PATIENCE_SECONDS = 0.25


class PictureRequest(NamedTuple):
    """The picture that a message should have."""

    snapshot: TableSnapshot
    say: Catalogue
    guild_id: int
    animate: bool
    grouped: bool = False


class PictureChange(NamedTuple):
    """What to send in place of a message's picture. With no uploads, it is taken away."""

    scene: Scene | None
    uploads: tuple[Upload, ...] = ()


class _Drawing(NamedTuple):
    scene: Scene
    task: asyncio.Task[Picture | None]


@dataclass(eq=False)
class LivePicture:
    """Knows which scene one message shows, and has the next one drawn."""

    _renderer: Renderer
    _avatars: Avatars
    _uploads: Uploads
    _clock: Clock
    _tasks: Tasks
    _animated: str
    """The last turn whose move was animated, or needs no animation."""
    on_ready: Callable[[], None] = lambda: None
    """Hears that a picture which was too slow for its edit has been drawn."""
    _sent: PictureChange | None = None
    _animation: _Drawing | None = None
    _still: _Drawing | None = None

    def scene_for(self, request: PictureRequest | None) -> Scene | None:
        if request is None or not self._uploads.allowed_in(request.guild_id):
            return None
        snapshot, avatar_of = request.snapshot, self._avatars.of
        return scenes.live_scene(request.say, snapshot, avatar_of, grouped=request.grouped)

    def shows(self, scene: Scene | None) -> bool:
        return self._sent is not None and self._sent.scene == scene

    def note_sent(self, change: PictureChange) -> None:
        self._sent = PictureChange(change.scene)

    def forget(self) -> None:
        """The message may now show anything."""
        self._sent = None

    async def change_for(
        self, request: PictureRequest | None, patience: float, *, urgent: bool, for_click: bool
    ) -> PictureChange | None:
        """None if the picture is right already, or is not drawn within `patience` seconds."""
        scene = self.scene_for(request)
        if request is None or scene is None:
            return None if self.shows(None) else PictureChange(None)
        if self._start_animation(request, scene) and self._animation and not for_click:
            await wait_up_to(self._clock, _ANIMATION_PATIENCE_SECONDS, self._animation.task)
        picture = self._take_animation(scene)
        if picture is None:
            if self.shows(scene):
                return None
            still = await self._draw_still(scene, patience, urgent=urgent or for_click)
            if not still.done():
                return None
            picture = still.result()
        return PictureChange(scene, Upload.of(picture, scenes.alt_text(request.say, scene)))

    async def _draw_still(
        self, scene: Scene, patience: float, *, urgent: bool
    ) -> asyncio.Task[Picture | None]:
        drawing, self._still = self._still, None
        if drawing is None or drawing.scene != scene:
            drawing = _Drawing(scene, self._tasks.start(self._renderer.table(scene, urgent=urgent)))
        await wait_up_to(self._clock, patience, drawing.task)
        if not drawing.task.done():
            self._still = drawing
            drawing.task.add_done_callback(self._announce)
        return drawing.task

    def _start_animation(self, request: PictureRequest, scene: Scene) -> bool:
        if request.snapshot.stamp == self._animated:
            return False
        self._animated, self._animation = request.snapshot.stamp, None
        if request.animate and (effect := scenes.effect_of(scene.view)):
            task = self._tasks.start(self._renderer.animation(scene, effect))
            task.add_done_callback(self._announce)
            self._animation = _Drawing(scene, task)
        return self._animation is not None

    def _take_animation(self, scene: Scene) -> Picture | None:
        drawing = self._animation
        if drawing is None or not drawing.task.done() or drawing.scene != scene:
            return None
        self._animation = None
        return drawing.task.result()

    def _announce(self, task: asyncio.Task[Picture | None]) -> None:
        waited_for = (drawing.task for drawing in (self._still, self._animation) if drawing)
        if task in waited_for and not task.cancelled():
            self.on_ready()
