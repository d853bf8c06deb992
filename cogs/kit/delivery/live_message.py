"""Keeps one Discord message equal to its content."""

import contextlib
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple, Protocol

from cogs.kit.call import Call
from cogs.kit.delivery.edit_token import EditToken
from cogs.kit.delivery.errors import SEND_FAILURES, SEND_SECONDS, described
from cogs.kit.delivery.live_picture import LivePicture, PictureChange
from cogs.kit.delivery.new_buttons import NewButtons
from cogs.kit.delivery.redraw_timer import RedrawTimer
from cogs.kit.delivery.send_queue import SendQueue
from cogs.kit.delivery.shared import Delivery
from cogs.kit.layout import Layout
from cogs.kit.pictures import Wanted

log = logging.getLogger(__name__)

# How long a picture is waited for, before the text goes without it.
_CLICK_PATIENCE_SECONDS = 0.06
_PATIENCE_SECONDS = 1.0
# An edit that timed out may yet land, on top of whatever was sent next.
_REDRAW_AFTER_TIMEOUT_SECONDS = 30.0


class _Cause(Enum):
    """Why a message is being drawn."""

    REQUEST = auto()
    TAP = auto()
    """The reader is only selecting, so a new turn comes as a surprise."""
    OTHERS = auto()


class Draft(NamedTuple):
    """A message's text and controls, and what to call once Discord shows them."""

    layout: Layout
    on_shown: Callable[[], None] = lambda: None
    turn: str = ""
    """The stamp of the turn that it shows."""
    on_read: Callable[[], None] = lambda: None
    """As `on_shown`, unless an answer to a click is still to come, and must tell the same."""


class Content(ABC):
    """What a live message should show."""

    @abstractmethod
    def draft(self) -> Draft: ...

    def picture(self) -> Wanted | None:
        return None

    def is_urgent(self) -> bool:
        """Whether somebody is waiting on the message, so that it must not give way to load."""
        return False


class Address(Protocol):
    """Where a live message is, and how to edit it when nobody has clicked."""

    @property
    def message_id(self) -> int | None:
        """None if the next edit will post a new message."""

    @property
    def is_reachable(self) -> bool: ...

    @property
    def gap(self) -> float:
        """The least time between two edits."""

    async def wait_for_rate_limit(self) -> None: ...

    async def edit(self, layout: Layout) -> None: ...

    async def recover(self, error: Exception) -> bool:
        """Reacts to a failed edit. False if it is of no known kind, and worth a later retry."""

    def adopt(self, token: EditToken) -> None:
        """Hears of each answer to an interaction."""


class LiveMessage:
    """Sends edits in turn, the newest content wins, and whatever goes astray is drawn again."""

    def __init__(self, delivery: Delivery, content: Content, address: Address, turn: str) -> None:
        """`turn` is the one that stands now, whose move needs no animation."""
        self._content = content
        self._address = address
        self._clock, self._tasks, self._load = delivery.clock, delivery.tasks, delivery.load
        self._picture = LivePicture(delivery, turn, self.refresh)
        self._timer = RedrawTimer(delivery.clock, delivery.load, delivery.pace)
        self.new_buttons = NewButtons(self._clock.monotonic)
        self._turn = ""
        self._queue = SendQueue(self._clock)
        self._is_stale = self._is_redrawing = False
        self._open_answers = 0
        # The last layout to be sent, and to which message. None where that is not known.
        self._sent: Layout | None = None
        self._sent_to: int | None = None

    @property
    def is_answering(self) -> bool:
        return self._open_answers > 0

    def refresh(self) -> None:
        """The content may have changed. Returns at once."""
        self._is_stale = True
        if not self._is_redrawing and self._can_edit():
            self._is_redrawing = True
            self._tasks.start(self._redraw_until_current())

    def send_text_again(self) -> None:
        """Finds out whether the message is still there, without making its picture blink."""
        self._sent = None
        self.refresh()

    def redraw_in_full(self) -> None:
        self._forget()
        self.refresh()

    async def answer(self, call: Call, *, in_place: bool, tap: bool = False) -> None:
        """Draws in answer to an interaction: in the clicked message, or else in a new one.

        A tap uploads nothing.
        """

        async def send(layout: Layout) -> int | None:
            async with self._clock.timeout(SEND_SECONDS):
                token = await (call.update if in_place else call.send)(layout)
            self._address.adopt(token)
            return token.message_id

        cause = _Cause.TAP if tap else _Cause.REQUEST
        self._turn_to(call.clicked_id if in_place else None)
        self._open_answers += 1
        try:
            picture = None if tap and self._sent else await self._picture_for(call, in_place)
            async with self._queue.turn(call.defer) if in_place else contextlib.nullcontext():
                # Clicks that waited together were all shown by the first one's answer.
                may_skip = in_place and call.acknowledged
                was_sent = await self._send(send, picture, cause, may_skip=may_skip)
            if not was_sent:
                self._address.adopt(await call.leave_unchanged())
        except SEND_FAILURES:
            self._is_stale = True  # The move stands, and an older token may still show it.
            raise
        finally:
            self._open_answers -= 1
            if self._is_stale or self._sent_to != self._address.message_id:
                self.refresh()

    async def _picture_for(self, call: Call, in_place: bool) -> PictureChange | None:
        wanted = self._content.picture()
        if wanted and not call.may_upload(in_place=in_place):
            self._is_stale = True
            return None
        self._is_stale = False
        patience = _CLICK_PATIENCE_SECONDS if self._sent else _PATIENCE_SECONDS
        return await self._picture.change_for(
            wanted, patience, urgent=self._content.is_urgent(), for_click=True
        )

    def _can_edit(self) -> bool:
        # An answer in the making will show the same, and may be about to become the message.
        return not self._open_answers and self._address.is_reachable

    async def _redraw_until_current(self) -> None:
        try:
            while self._is_stale and self._can_edit():
                await self._timer.wait(self._address.gap, self._content.is_urgent)
                await self._address.wait_for_rate_limit()
                if self._can_edit() and not await self._try_to_redraw():
                    return
        finally:
            self._is_redrawing = False

    async def _try_to_redraw(self) -> bool:
        """False if it failed, and must wait before the next try."""
        try:
            await self._redraw()
        except SEND_FAILURES as error:
            self._timer.note_outcome(failed=True)
            if not await self._address.recover(error) or self._timer.has_given_up:
                log.warning("Message %s could not be redrawn: %s", self._sent_to, described(error))
                self._timer.retry_later(self.refresh)
                return False
            self._is_stale = True
        return True

    async def _redraw(self) -> None:
        async def edit(layout: Layout) -> int | None:
            self._timer.note_edit()
            edited = self._address.message_id
            await self._address.edit(layout)
            return edited or self._address.message_id

        self._is_stale = False
        self._turn_to(self._address.message_id)
        wanted, urgent = self._content.picture(), self._content.is_urgent()
        picture = await self._picture.change_for(
            wanted, _PATIENCE_SECONDS, urgent=urgent, for_click=False
        )
        if picture is None and self._sent and wanted and wanted.is_fleeting and self._load.busy:
            return  # Even the text can wait.
        async with self._queue.turn():
            if self._address.is_reachable:
                await self._send(edit, picture, _Cause.OTHERS, may_skip=True)
        self._is_stale |= self._sent_to != self._address.message_id

    async def _send(
        self,
        send: Callable[[Layout], Awaitable[int | None]],
        picture: PictureChange | None,
        cause: _Cause,
        *,
        may_skip: bool,
    ) -> bool:
        """Says whether anything was sent. `send` returns the id of the message that it reached."""
        draft = self._content.draft()
        layout, turn = draft.layout, draft.turn
        if may_skip and picture is None and layout == self._sent:
            self._note_shown(draft, cause)
            return False
        self._sent = layout
        if picture:
            self._picture.note_sent(picture)
        is_asked_for = cause is _Cause.REQUEST or (cause is _Cause.TAP and turn == self._turn)
        self._turn = turn
        drawn = replace(layout, uploads=picture.uploads if picture else None)
        try:
            with self.new_buttons.drawing(
                layout.rows or (), is_asked_for=is_asked_for, is_move=self._sent_to is None
            ):
                message_id = await send(drawn)
        except BaseException as error:
            self._forget()
            if isinstance(error, TimeoutError):
                self._clock.call_later(_REDRAW_AFTER_TIMEOUT_SECONDS, self.redraw_in_full)
            raise
        if self._sent_to is None:
            self._sent_to = message_id
        elif self._sent_to != message_id:
            self.redraw_in_full()  # It reached a message that another has since replaced.
        self._timer.note_outcome(failed=False)
        self._note_shown(draft, cause)
        self._check_after_sending(layout, picture)
        return True

    def _note_shown(self, draft: Draft, cause: _Cause) -> None:
        if self._open_answers == (0 if cause is _Cause.OTHERS else 1):
            draft.on_read()
        draft.on_shown()

    def _check_after_sending(self, layout: Layout, picture: PictureChange | None) -> None:
        """After a stall something newer may have set off, and either may have landed last."""
        if layout != self._sent:
            self._sent = None
            self.refresh()
        if picture and not self._picture.shows(picture.scene):
            self._picture.forget()
            self.refresh()
        elif picture and picture.scene != ((wanted := self._content.picture()) and wanted.scene):
            self.refresh()

    def _turn_to(self, message_id: int | None) -> None:
        if message_id is None or message_id != self._sent_to:
            self._forget()
        self._sent_to = message_id

    def _forget(self) -> None:
        self._sent = None
        self._picture.forget()
