"""The public table's message: edited by token where there is one, and posted anew when need be."""

import contextlib
from collections.abc import Coroutine, Sequence
from dataclasses import replace
from typing import Any, Protocol

import discord

from cogs.delivery import edit_token as codes
from cogs.delivery.live_message import Backstage, LiveMessage
from cogs.messages import scenes
from cogs.messages.layout import Layout
from cogs.messages.table import table_layout
from cogs.permissions import missing_for_table
from data.locales import catalogue
from landlord.host.live import LiveTable
from landlord.host.refusals import NotSaved
from landlord.host.snapshot import TableSnapshot
from landlord.host.table import Closing, Person
from landlord.rules import Refusal
from render import Scene

_TOKEN_GAP_SECONDS = 0.5
# A channel takes five edits in five seconds.
_CHANNEL_GAP_SECONDS = 1.05
# Discord rations edits to a message over an hour old.
_REPOST_AFTER_SECONDS = 45 * 60
_REPOST_MID_HAND_AFTER_SECONDS = 59 * 60
_CLOSE_AGAIN_SECONDS = 2.0


class Audience(Protocol):
    def without_panel(self) -> Sequence[Person]: ...

    def has_sound(self) -> bool: ...

    def warn(self, warning: str | None) -> None: ...

    async def server_is_gone(self) -> bool: ...


class TableMessage(LiveMessage):
    def __init__(
        self,
        live: LiveTable,
        backstage: Backstage,
        channel: discord.PartialMessageable,
        audience: Audience,
    ) -> None:
        super().__init__(live, backstage, catalogue(live.table.settings.language))
        self.message_id = live.table.message_id
        # An id's own time is by Discord's clock, so it serves only for a message from the store.
        self._posted_at = self._clock.monotonic() - codes.age_of(self.message_id or 0)
        self.buried = False
        """Whether chat has followed the message."""
        self._channel = channel
        self._audience = audience
        self._deals = live.table.deals
        self._moving = False
        self._must_stay = False
        self._blocked = False
        self._nameless = False

    @property
    def _by_token(self) -> bool:
        handle = self.handle if self.has_token and not self._moving else None
        return handle is not None and handle.message_id == self.message_id

    def notice_permissions(self, interaction: discord.Interaction) -> None:
        """Every click in the channel says whether lost permissions have come back."""
        if self._blocked and not missing_for_table(interaction):
            self._audience.warn(None)
            self.try_again()

    def try_again(self) -> None:
        """Finds out whether Discord still takes this table's edits."""
        self._blocked = False
        self._redraw_in_full()

    def refresh(self) -> None:
        table = self.live.table
        self.say = catalogue(table.settings.language)
        if table.deals != self._deals:
            self._deals = table.deals
            if self.buried or self._age() > _REPOST_AFTER_SECONDS:
                self._move()
        super().refresh()

    def _answered(self) -> None:
        if self.message_id is None and self.handle:
            self._posted(self.handle.message_id)
        if not self._by_token:
            self._forget_shown()  # The answer went to a message that is no longer the table.
        self.refresh()

    def _move(self) -> None:
        self._moving = True
        self._forget_shown()

    def _age(self) -> float:
        return self._clock.monotonic() - self._posted_at if self.message_id else 0

    def _snapshot(self) -> TableSnapshot:
        snapshot = self.live.snapshot(None)
        if not self._nameless:
            return snapshot
        table = snapshot.table
        seats = tuple(replace(s, person=s.person and Person(s.person.id, "")) for s in table.seats)
        return replace(snapshot, table=replace(table, seats=seats, queue=(), totals=()))

    async def _layout(self) -> Layout:
        absent = () if self._nameless else self._audience.without_panel()
        return table_layout(self.say, self._snapshot(), absent, self._audience.has_sound())

    def _scene(self) -> Scene | None:
        return scenes.live_scene(self.say, self._snapshot(), self._backstage.avatars.of)

    def _wants_effects(self) -> bool:
        return self.live.table.settings.effects

    def _reachable(self) -> bool:
        return not self._blocked and self.live.table.closed is not Closing.UNREACHABLE

    def _message_id(self) -> int | None:
        return self.message_id

    def _gap(self) -> float:
        return _TOKEN_GAP_SECONDS if self._by_token else _CHANNEL_GAP_SECONDS

    async def _wait_for_allowance(self) -> None:
        if not self._by_token:
            if self._age() > _REPOST_MID_HAND_AFTER_SECONDS and not self._must_stay:
                self._move()
            await self._backstage.gate.wait()
            await self._backstage.rate_limiter.wait()

    async def _within(self, seconds: float, edit: Coroutine[Any, Any, None]) -> None:
        await self._backstage.gate.within(seconds, edit)

    async def _edit(self, layout: Layout) -> None:
        if self.message_id is None or self._moving:
            await self._post(layout)
        elif self.handle and self._by_token:
            await self.handle.edit(layout)
        else:
            await self._channel.get_partial_message(self.message_id).edit(**layout.for_editing())
            self._audience.warn(None)

    async def _post(self, layout: Layout) -> None:
        old, message = self.message_id, await self._channel.send(**layout.for_sending())
        self._moving, self._must_stay, self.handle = False, False, None
        self._audience.warn(None)
        self._posted(message.id)
        if layout.uploads is None:
            self._redraw_in_full()
        if old:
            self._backstage.tasks.start(self._delete(old))

    def _posted(self, message_id: int | None) -> None:
        self.message_id, self.buried = message_id, False
        self._posted_at = self._clock.monotonic()
        if message_id:
            self._backstage.tasks.start(self._remember(message_id))

    async def _remember(self, message_id: int) -> None:
        with contextlib.suppress(Refusal):
            await self.live.remember_message(message_id)

    async def _delete(self, message_id: int) -> None:
        await self._backstage.rate_limiter.wait()
        with contextlib.suppress(*codes.SEND_FAILURES):
            await self._channel.get_partial_message(message_id).delete()

    async def _give_up(self) -> None:
        """Keeps trying, since a table whose clocks are paused would otherwise hold its seats."""
        try:
            await self.live.end(Closing.UNREACHABLE)
        except NotSaved:
            self._clock.call_later(_CLOSE_AGAIN_SECONDS, self._give_up_again)
        except Refusal:
            pass  # It has closed already, or another process has it.

    def _give_up_again(self) -> None:
        self._backstage.tasks.start(self._give_up())

    async def _recover(self, error: Exception) -> bool:
        code = codes.code_of(error)
        if code in codes.CHANNEL_GONE or (
            code == codes.MISSING_ACCESS and await self._audience.server_is_gone()
        ):
            self._blocked = True
            await self._give_up()
        elif code in codes.TOKEN_GONE or (code in codes.FORBIDDEN and self._by_token):
            self.handle = None
        elif code == codes.UNKNOWN_MESSAGE:
            self.message_id = self.handle = None
        elif code == codes.THREAD_ARCHIVED or codes.is_rationed(error, self._age()):
            self._move()
        elif code in codes.FORBIDDEN and self._moving and self.message_id:
            self._moving, self._must_stay = False, True  # The old message may still take edits.
        elif code in codes.FORBIDDEN:
            # Each refused request counts towards a ban of the whole bot.
            self._blocked = True
            self._audience.warn("table-unreachable")
        elif code == codes.BLOCKED_BY_AUTOMOD and not self._nameless:
            self._nameless = True
        else:
            return False
        return True
