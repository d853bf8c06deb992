"""The picture in a live message."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from cogs.kit.delivery.avatars import Avatars
from cogs.kit.delivery.uploads import Uploads
from cogs.kit.layout import Sheet, Upload
from data.locales import Catalogue
from landlord.basics.clock import Clock, Timer, wait_up_to
from landlord.basics.load import Load
from landlord.basics.tasks import Tasks
from landlord.host.state.snapshot import TableSnapshot
from render import Picture, Scene, scenes
from render.workers.renderer import Renderer

_ANIMATION_PATIENCE_SECONDS = 0.25
# The longest that a picture goes without a play which the text has told.
CATCH_UP_SECONDS = 16.0


class TableRequest(NamedTuple):
    """Asks for a picture of a table."""

    snapshot: TableSnapshot
    say: Catalogue
    guild_id: int
    animate: bool
    grouped: bool = False
    tracker: bool = False


class SheetRequest(NamedTuple):
    """Asks for a podium, standings or a puzzle."""

    sheet: Sheet
    guild_id: int


PictureRequest = TableRequest | SheetRequest
"""The picture that a message should have."""


class PictureChange(NamedTuple):
    """What to send in place of a message's picture. With no uploads, it is taken away."""

    scene: Scene | Sheet | None
    uploads: tuple[Upload, ...] = ()


class _Drawing(NamedTuple):
    scene: Scene | Sheet
    task: asyncio.Task[Picture | None]


@dataclass(eq=False)
class LivePicture:
    """Knows which scene one message shows, and has the next one drawn."""

    _renderer: Renderer
    _avatars: Avatars
    _uploads: Uploads
    _load: Load
    _clock: Clock
    _tasks: Tasks
    _animated: str
    """The last turn whose move was animated, or needs no animation."""
    on_ready: Callable[[], None] = lambda: None
    """Hears that a picture which was too slow for its edit, or was put off, is due."""
    _sent: PictureChange | None = None
    _animation: _Drawing | None = None
    _still: _Drawing | None = None
    _catch_up: Timer | None = None
    _is_overdue: bool = False

    def scene_for(self, request: PictureRequest | None) -> Scene | Sheet | None:
        if request is None or not self._uploads.allowed_in(request.guild_id):
            return None
        if isinstance(request, SheetRequest):
            return request.sheet
        snapshot, avatar_of = request.snapshot, self._avatars.of
        return scenes.live_scene(
            request.say, snapshot, avatar_of, grouped=request.grouped, tracker=request.tracker
        )

    def shows(self, scene: Scene | Sheet | None) -> bool:
        return self._sent is not None and self._sent.scene == scene

    def is_frame_spared(self, request: PictureRequest | None) -> bool:
        """Whether even the text can wait: the bot is busy, and the AI is about to move."""
        is_fleeting = isinstance(request, TableRequest) and request.snapshot.moves_on_shortly
        return is_fleeting and self._load.busy

    def note_sent(self, change: PictureChange) -> None:
        if self._catch_up:
            self._catch_up.cancel()
        self._sent, self._catch_up, self._is_overdue = PictureChange(change.scene), None, False

    def forget(self) -> None:
        """The message may now show anything."""
        self._sent = None

    async def change_for(
        self, request: PictureRequest | None, patience: float, *, urgent: bool, for_click: bool
    ) -> PictureChange | None:
        """None if the picture needs no change, or is not drawn within `patience` seconds."""
        scene = self.scene_for(request)
        if isinstance(scene, Sheet):
            return await self._change_to_sheet(scene, patience)
        if scene is None or not isinstance(request, TableRequest):
            return None if self.shows(None) else PictureChange(None)
        is_watched = urgent or for_click or not self._load.busy
        if self._start_animation(request, scene, is_watched) and self._animation and not for_click:
            await wait_up_to(self._clock, _ANIMATION_PATIENCE_SECONDS, self._animation.task)
        picture = self._take_animation(scene)
        if request.snapshot.is_own_turn and not for_click:
            self._animation = None  # Later, it would interrupt the player.
        if picture is None:
            if self.shows(scene) or self._can_wait(request, scene, urgent):
                return None
            still = await self._draw_still(scene, patience, urgent=urgent or for_click)
            if not still.done():
                return None
            picture = still.result()
        return PictureChange(scene, Upload.of(picture, scenes.alt_text(request.say, scene)))

    async def _change_to_sheet(self, sheet: Sheet, patience: float) -> PictureChange | None:
        if self.shows(sheet):
            return None
        still = await self._draw_still(sheet, patience, urgent=False)
        return (
            PictureChange(sheet, Upload.of(still.result(), sheet.alt_text))
            if still.done()
            else None
        )

    def _can_wait(self, request: TableRequest, scene: Scene, urgent: bool) -> bool:
        """The text tells each move at once, and a later picture can show several together."""
        shown = self._sent.scene if self._sent else None
        if not isinstance(shown, Scene):
            return False
        if scenes.lacks_only_calls(shown, scene):
            return True
        is_fleeting = request.snapshot.moves_on_shortly and shown.view.hand == scene.view.hand
        is_spared = is_fleeting or (self._load.busy and not urgent)
        if not is_spared or self._is_overdue or not scenes.is_little_behind(shown, scene):
            return False
        if self._catch_up is None:
            self._catch_up = self._clock.call_later(CATCH_UP_SECONDS, self._fall_due)
        return True

    def _fall_due(self) -> None:
        self._is_overdue = True
        self.on_ready()

    async def _draw_still(
        self, scene: Scene | Sheet, patience: float, *, urgent: bool
    ) -> asyncio.Task[Picture | None]:
        drawing, self._still = self._still, None
        if drawing is None or drawing.scene != scene:
            if isinstance(scene, Sheet):
                work = self._renderer.extra(scene.draw)
            else:
                work = self._renderer.table(scene, urgent=urgent)
            drawing = _Drawing(scene, self._tasks.start(work))
        await wait_up_to(self._clock, patience, drawing.task)
        if not drawing.task.done():
            self._still = drawing
            drawing.task.add_done_callback(self._announce)
        return drawing.task

    def _start_animation(self, request: TableRequest, scene: Scene, is_watched: bool) -> bool:
        if request.snapshot.stamp == self._animated:
            return False
        self._animated, self._animation = request.snapshot.stamp, None
        if request.animate and is_watched and (effect := scenes.effect_of(scene.view)):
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
