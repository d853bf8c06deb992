"""Where a panel is. A private message can be edited only with an interaction's token."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from cogs.delivery import errors
from cogs.delivery.edit_token import EditToken
from cogs.delivery.uploads import Uploads
from cogs.messages.layout import Layout
from landlord.host.clock import Clock
from landlord.host.tasks import Tasks

_LOST = {*errors.TOKEN_GONE, *errors.CHANNEL_GONE, *errors.FORBIDDEN, errors.UNKNOWN_MESSAGE}


@dataclass(eq=False)
class PanelAddress:
    """The panel that was clicked last. If another is newer, that gets a copy of each edit."""

    _uploads: Uploads
    _clock: Clock
    _tasks: Tasks
    _on_lost: Callable[[], None]
    """Hears that the panel can no longer be edited."""
    gap: float = 0.45
    token: EditToken | None = None
    _newest: EditToken | None = None
    _must_move: bool = False

    @property
    def message_id(self) -> int | None:
        return self.token.message_id if self.token and not self._must_move else None

    @property
    def is_reachable(self) -> bool:
        return self.token is not None and self.token.alive(self._clock.monotonic())

    async def wait_for_rate_limit(self) -> None:
        """Interaction tokens are free of Discord's limit on the whole bot."""

    async def edit(self, layout: Layout) -> None:
        token = self.token
        if token is None:
            return
        try:
            async with self._clock.timeout(errors.SEND_SECONDS):
                await self._uploads.send(token.guild_id, layout, partial(self._edit, token))
        except errors.SEND_FAILURES as error:
            if errors.code_of(error) in _LOST and self.token is token:
                self.token = None
                self._on_lost()
            raise

    async def recover(self, error: Exception) -> bool:
        message_id = self.token.message_id if self.token else 0
        age = errors.age_of(message_id, self._clock.now())
        self._must_move = bool(message_id) and errors.is_rationed(error, age)
        return self._must_move or errors.code_of(error) in _LOST

    def adopt(self, token: EditToken, layout: Layout | None) -> None:
        if self._newest is None or token.message_id >= self._newest.message_id:
            self._newest = token
        if self.token is None or token.replaces(self.token):
            self.token = token
            if layout:
                self._copy_to_newest(layout)

    async def _edit(self, token: EditToken, layout: Layout) -> None:
        if self._must_move:
            self.adopt(await token.follow_up(layout), layout)
            self._must_move = False
        else:
            await token.edit(layout)
            self._copy_to_newest(layout)

    def _copy_to_newest(self, layout: Layout) -> None:
        """After a click on an older panel, the one at the foot of the chat must not freeze."""
        newest, in_use = self._newest, self.token
        is_another = newest and in_use and in_use.message_id not in (0, newest.message_id)
        if newest and is_another and newest.alive(self._clock.monotonic()):
            self._tasks.start(self._copy(newest, layout))

    async def _copy(self, newest: EditToken, layout: Layout) -> None:
        """The library sends one token's edits in the order that they were asked for."""
        try:
            await newest.edit(layout)
        except errors.SEND_FAILURES as error:
            if errors.code_of(error) in _LOST and self._newest is newest:
                self._newest = None
