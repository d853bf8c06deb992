"""From an interaction to its sender's table and panel."""

import contextlib
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from cachetools import LRUCache

from cogs.kit import permissions
from cogs.kit.call import Call
from cogs.kit.delivery.avatars import Avatars
from cogs.kit.layout import Layout, lines
from cogs.play.controls import AT_A_TABLE
from cogs.puzzle.screen import PuzzlePanels
from cogs.table.controls import TableButton
from cogs.table.messages.seat import quoted
from cogs.table.page import Panel
from cogs.table.presenters import Presenters
from data.locales import refusals, words
from landlord.basics.refusals import NotSaved
from landlord.host.host import Host
from landlord.host.live import LiveTable
from landlord.host.modes import MODES
from landlord.host.refusals import ChangingTables, NotSeated, TableClosed
from landlord.host.state.mode import Mode
from landlord.lessons.script import WrongMove
from landlord.puzzles.attempt import Attempt
from landlord.rules import Refusal
from landlord.tournament.live import LiveTournament
from landlord.tournament.tournaments import Tournaments

PanelAction = Callable[[Panel], Awaitable[None]]

_TRACKED = 8192


class Touch(NamedTuple):
    """A person's latest use of a table's panel."""

    table_id: int
    mode: Mode
    at: float


@dataclass
class Panels:
    """Finds the table and panel that an interaction is for, acts on them, and answers."""

    _host: Host
    _tournaments: Tournaments
    _presenters: Presenters
    _avatars: Avatars
    _puzzles: PuzzlePanels
    last_touch: LRUCache[int, Touch] = field(default_factory=lambda: LRUCache(_TRACKED))
    """By person."""

    async def table(self, call: Call, table_id: int) -> LiveTable:
        """In a tournament, a button from any table leads to the one that the caller is at now."""
        tournament = self._tournaments.running(table_id)
        live = (
            self.entrants_table(call, tournament) if tournament else await self._host.get(table_id)
        )
        if live is None or not _may_see(call, live):
            raise TableClosed("no such table here")
        return live

    def entrants_table(self, call: Call, tournament: LiveTournament) -> LiveTable:
        if live := tournament.table_of(call.user_id):
            return live
        if tournament.closed:
            raise TableClosed("this person has no more to play here")
        if not tournament.tournament.has(call.user_id):
            raise TableClosed("this person has left").about("withdrawn")
        raise ChangingTables("their next table has not been dealt yet")

    async def current_game(
        self, call: Call, *, only_private: bool = False
    ) -> LiveTable | Attempt | None:
        """The caller's table in this channel, or else the game that they touched last."""
        live = await self._current_table(call, only_private)
        if live and not live.table.mode.private:
            return live
        return self._puzzles.last_played(call) or live

    async def typed_game(self, call: Call) -> LiveTable | Attempt | None:
        """A private game that was touched last gives way only to a table that has called since."""
        game, touch = await self.current_game(call), self.last_touch.get(call.user_id)
        if not isinstance(game, LiveTable) or game.table.mode.private:
            return game
        called_at = game.snapshot(call.user_id).called_at
        if puzzle := self._puzzles.last_played(call):
            return puzzle if self._puzzles.touched_at(call) > called_at else game
        if touch and touch.mode.private and touch.at > called_at:
            return self._touched_table(call) or game
        return game

    def side_game(self, call: Call) -> LiveTable | Attempt | None:
        """The puzzle, lesson or practice hand that the caller has just been playing, if any."""
        live = self._touched_table(call)
        is_aside = live and not live.table.mode.keeps_score
        return self._puzzles.last_played(call) or (live if is_aside else None)

    def _touched_table(self, call: Call) -> LiveTable | None:
        touch = self.last_touch.get(call.user_id)
        live = self._host.tables.get(touch.table_id) if touch else None
        return live if live and live.table.has(call.user_id) else None

    async def _current_table(self, call: Call, only_private: bool) -> LiveTable | None:
        await self._host.catch_up(call.user_id)
        awake = [live for live in self._host.tables_of(call.user_id) if _may_see(call, live)]
        awake = [live for live in awake if live.table.mode.private or not only_private]
        here = call.interaction.channel_id
        if awake:
            return max(awake, key=lambda live: (live.table.place.channel_id == here, live.last_tap))
        for mode in sorted(
            MODES.values(), key=lambda mode: (not mode.keeps_score, not mode.one_hand)
        ):
            if live := await self._host.private_table(mode, call.asker):
                return live
        return None

    def of(self, call: Call, live: LiveTable) -> Panel:
        self._avatars.notice(call.interaction.user)
        presenter = self._presenters.of(live)
        panel = presenter.panel(call.user_id, call.say, call.preferences)
        panel.guild_id, panel.has_bot = call.guild_id, not permissions.is_absent(call.interaction)
        public, is_here = (
            presenter.public,
            call.interaction.channel_id == live.table.place.channel_id,
        )
        # Every click in the channel says whether lost permissions have come back.
        is_blocked = public and is_here and public.address.is_blocked
        if public and is_blocked and not permissions.missing_for_table(call.interaction):
            public.try_again()
        return panel

    @contextlib.contextmanager
    def on_its_way(self, panel: Panel) -> Iterator[None]:
        """Meanwhile, the public table does not ask the player to fetch a panel."""
        panel.on_its_way = True
        try:
            yield
        finally:
            panel.on_its_way = False

    async def attend(self, call: Call, live: LiveTable) -> None:
        """Tells a table of the caller, whose settings may have changed while it slept."""
        await live.attend(call.asker)
        if live.table.mode.private:
            own = live.mode.settings_from(call.preferences.solo)
            if live.table.settings != own:
                await live.configure(None, lambda _: own)

    async def open(self, call: Call, live: LiveTable, action: PanelAction | None = None) -> None:
        """Sends the caller a new panel, after the action if there is one."""
        panel = self.of(call, live)
        panel.state.turn_to(None)
        try:
            with self.on_its_way(panel):
                async with call.in_order:
                    panel = await self._act(call, panel, action)
                await panel.message.answer(call, in_place=False)
        finally:
            self._tell_table(live)

    async def open_game(self, call: Call, game: LiveTable | Attempt) -> None:
        if isinstance(game, Attempt):
            await self._puzzles.open(call, game.puzzle)
        else:
            await self.open(call, game)

    async def open_for_entrant(
        self, call: Call, tournament: LiveTournament, note: str | None = None
    ) -> None:
        """Sends a new panel, before the first deal or after it."""

        async def tell(panel: Panel) -> None:
            if note:
                panel.state.warn(note)

        if tournament.tournament.has_started:
            await self.open(call, self.entrants_table(call, tournament), tell)
        else:
            self._avatars.notice(call.interaction.user)
            presenter = self._presenters.of_tournament(tournament)
            entry = presenter.entry_panel(call.user_id, call.say, call.preferences)
            entry.note = quoted(note)
            await entry.message.answer(call, in_place=False)

    async def click(
        self, call: Call, table_id: int, action: PanelAction, *, tap: bool = False
    ) -> None:
        """Runs a panel's control, and redraws the panel with the result or the refusal."""
        try:
            async with call.in_order:
                live = await self.table(call, table_id)
                panel = self.of(call, live)
                if not tap and panel.message.new_buttons.were_hit_by(call):
                    call.was_misplaced = True
                    return
                had_token = panel.address.is_reachable
                panel = await self._act(call, panel, action)
        except TableClosed as closed:
            if not call.clicked_privately:
                raise
            await _mark_closed(call, closed)
            return
        await panel.message.answer(call, in_place=call.clicked_privately, tap=tap)
        if not had_token:
            self._tell_table(live)

    async def click_anywhere(
        self,
        call: Call,
        button: TableButton,
        change: Callable[[LiveTable], Awaitable[None]],
        *,
        new_panel: bool = False,
    ) -> None:
        """For the controls that are on the public table, and may be in a panel too."""
        if call.clicked_privately:
            await self.click(call, button.table_id, lambda panel: change(panel.live))
            return
        live = await self.table(call, button.table_id)
        public = self._presenters.of(live).public
        await change(live)
        panel = self.of(call, live)
        needs_panel = new_panel or not panel.address.is_reachable
        # One answer only: a follow-up would count against the channel's limit.
        if needs_panel and live.table.has(call.user_id):
            await self.open(call, live)
        elif public and call.clicked_id == public.address.message_id:
            await public.message.answer(call, in_place=True)

    async def _act(self, call: Call, panel: Panel, action: PanelAction | None) -> Panel:
        live = panel.live
        self._puzzles.put_aside(call)
        self.last_touch[call.user_id] = Touch(live.table.id, live.table.mode, call.now)
        panel.state.dismiss_notice()
        _go_on_from_clicked_message(call, panel)
        try:
            if not live.table.has(call.user_id):
                raise NotSeated("this person has left")
            call.is_playing = True
            # A full disk must not stop anyone from looking at their cards.
            with contextlib.suppress(NotSaved):
                await self.attend(call, live)
            if action:
                await action(panel)
        except WrongMove as wrong:
            panel.state.reset_selection()
            move = words.move_in_short(call.say, wrong.move)
            panel.state.warn(call.say(f"lesson-{wrong.step}.{wrong.answer}", move=move))
        except Refusal as refusal:
            if live.retired and (newer := await self._host.get(live.table.id)):
                panel = self.of(call, newer)
            panel.state.warn(refusals.reason(call.say, refusal))
        return panel

    def _tell_table(self, live: LiveTable) -> None:
        """A table names whoever has no panel, and a tournament mentions them."""
        if presenter := self._presenters.by_table.get(live):
            presenter.refresh_public()
        if tournament := self._tournaments.running(live.table.id):
            self._presenters.publish_tournament(tournament)


def _go_on_from_clicked_message(call: Call, panel: Panel) -> None:
    """A click means the selection that its message shows, on an older panel or after a restart."""
    message = call.interaction.message
    if message is None or message.id == panel.selected_in:
        return
    if shown := AT_A_TABLE.selection_in(message):
        panel.state.reset_selection(shown)
        panel.selected_in = message.id


def _may_see(call: Call, live: LiveTable) -> bool:
    table = live.table
    return (
        table.opener == call.user_id
        if table.mode.private
        else table.place.guild_id == call.guild_id
    )


async def _mark_closed(call: Call, closed: TableClosed) -> None:
    """Keeps what the panel showed, which may be the result of the last hand."""
    assert call.interaction.message is not None
    note = quoted(refusals.reason(call.say, closed)) or ""
    shown = call.interaction.message.content.splitlines()
    kept = [line for line in shown if not line.startswith(("> ", "💤"))]
    if call.interaction.message.attachments:
        del kept[2:]  # The note takes the last of a panel's three lines.
    await call.update(Layout(lines(*kept, note), rows=None, uploads=None))
