"""From an interaction to its sender's table and panel."""

import contextlib
from collections.abc import Awaitable, Callable

from cogs import permissions
from cogs.call import Call
from cogs.delivery.panel import Panel
from cogs.messages.layout import Layout, lines
from cogs.messages.panel import quoted, shown_selection
from cogs.services import Services
from landlord.host.live import LiveTable
from landlord.host.modes import MODES
from landlord.host.refusals import NotSaved, NotSeated, TableClosed
from landlord.rules import Refusal

PanelAction = Callable[[Panel], Awaitable[None]]


class Panels:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def table(self, call: Call, table_id: int) -> LiveTable:
        live = await self._services.host.get(table_id)
        if live is None or not _may_see(call, live):
            raise TableClosed("no such table here")
        return live

    async def current_table(self, call: Call) -> LiveTable | None:
        """The caller's table in this channel, or else the one that they touched last."""
        host = self._services.host
        await host.catch_up(call.user_id)
        awake = [live for live in host.tables_of(call.user_id) if _may_see(call, live)]
        here = call.interaction.channel_id
        if awake:
            return max(awake, key=lambda live: (live.table.channel_id == here, live.last_tap))
        for mode in (mode for mode in MODES.values() if not mode.public):
            if live := await host.private_table(mode, call.user_id, call.guild_id):
                return live
        return None

    def of(self, call: Call, live: LiveTable) -> Panel:
        self._services.avatars.notice(call.interaction.user)
        presenter = self._services.presenters.of(live)
        panel = presenter.panel(call.user_id, call.say, call.preferences)
        panel.in_guild = not permissions.is_absent(call.interaction)
        if presenter.message and call.interaction.channel_id == live.table.channel_id:
            presenter.message.notice_permissions(call.interaction)
        return panel

    async def attend(self, call: Call, live: LiveTable) -> None:
        """Tells a table of the caller, whose settings may have changed while it slept."""
        await live.attend(call.person, call.guild_id)
        if not live.table.mode.public:
            own = live.table.mode.settings_from(call.preferences.solo)
            if live.table.settings != own:
                await live.configure(None, lambda _: own)

    async def open(self, call: Call, live: LiveTable, action: PanelAction | None = None) -> None:
        """Sends the caller a new panel, after the action if there is one."""
        panel = self.of(call, live)
        panel.showing_more = False
        panel.on_its_way = True
        try:
            async with self._services.players.in_order(call.user_id):
                panel = await self._act(call, panel, action)
            await panel.answer(call, in_place=False)
        finally:
            panel.on_its_way = False
            self._tell_table(live)

    async def click(
        self, call: Call, table_id: int, action: PanelAction, *, tap: bool = False
    ) -> None:
        """Runs a panel's control, and redraws the panel with the result or the refusal."""
        try:
            async with self._services.players.in_order(call.user_id):
                live = await self.table(call, table_id)
                panel = self.of(call, live)
                had_token = panel.has_token
                panel = await self._act(call, panel, action)
        except TableClosed:
            if not call.clicked_privately:
                raise
            await _mark_closed(call)
            return
        await panel.answer(call, in_place=call.clicked_privately, tap=tap)
        if not had_token:
            self._tell_table(live)

    async def click_anywhere(
        self,
        call: Call,
        table_id: int,
        change: Callable[[LiveTable], Awaitable[None]],
        *,
        new_panel: bool = False,
    ) -> None:
        """For the controls that are on the public table, and may be in a panel too."""
        if call.clicked_privately:
            await self.click(call, table_id, lambda panel: change(panel.live))
            return
        live = await self.table(call, table_id)
        message = self._services.presenters.of(live).message
        await change(live)
        panel = self.of(call, live)
        send_panel = live.table.has(call.user_id) and (new_panel or not panel.has_token)
        panel.on_its_way = send_panel
        try:
            if message and call.clicked_id == message.message_id:
                await message.answer(call, in_place=True)
        finally:
            panel.on_its_way = False
        if send_panel:
            await self.open(call, live)

    async def _act(self, call: Call, panel: Panel, action: PanelAction | None) -> Panel:
        live = panel.live
        panel.note(None)
        if panel.is_new and call.interaction.message:
            panel.selection = shown_selection(call.interaction.message)
        panel.is_new = False
        try:
            if not live.table.has(call.user_id):
                raise NotSeated("this person has left")
            call.is_playing = True
            # A full disk must not stop anyone from looking at their cards.
            with contextlib.suppress(NotSaved):
                await self.attend(call, live)
            if action:
                await action(panel)
        except Refusal as refusal:
            if live.retired and (newer := await self._services.host.get(live.table.id)):
                panel = self.of(call, newer)
            panel.refuse(call.say(f"refusal-{refusal.code}"))
        return panel

    def _tell_table(self, live: LiveTable) -> None:
        """The table names whoever has no panel."""
        presenter = self._services.presenters.by_table.get(live)
        if presenter and presenter.message:
            presenter.message.refresh()


def _may_see(call: Call, live: LiveTable) -> bool:
    table = live.table
    return table.guild_id == call.guild_id if table.mode.public else table.opener == call.user_id


async def _mark_closed(call: Call) -> None:
    """Keeps what the panel showed, which may be the result of the last hand."""
    assert call.interaction.message is not None
    note = quoted(call.say("refusal-table_closed")) or ""
    shown = call.interaction.message.content.removeprefix(note).lstrip()
    await call.update(Layout(lines(note, shown), rows=None, uploads=None))
