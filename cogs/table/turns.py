"""The panel's controls: selecting, bidding and playing."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from discord.ext import commands

from cogs.kit.call import Call
from cogs.kit.router import Router
from cogs.play import controls
from cogs.play.panels import Panels
from cogs.settings.controls import Tab
from cogs.table.controls import TableButton
from cogs.table.messages import hints
from cogs.table.page import Panel
from data.store.preference_cache import PreferenceCache
from landlord.basics.refusals import Stale
from landlord.host.ai_runner import AiRunner
from landlord.players import turns
from landlord.players.selection import Selection
from landlord.rules import Bid, Double, OpenHand, Phase

_Control = TypeVar("_Control", bound=TableButton | controls.PlayMenu)


async def lay(panel: Panel, stamp: str, selection: Selection) -> None:
    await turns.lay(panel.live, panel.user_id, stamp, selection)
    panel.state.reset_selection()


@dataclass(eq=False)
class TurnsCog(commands.Cog):
    """Each handler changes the panel's state or the table, and the panel is then redrawn."""

    router: Router
    panels: Panels
    preferences: PreferenceCache
    ai: AiRunner

    async def cog_load(self) -> None:
        self._add(controls.RankButton, self._rank)
        self._add(controls.PlayMenu, self._pick)
        self._add(controls.HintButton, self._hint)
        self._add(controls.ClearButton, self._clear)
        self._add(controls.SortButton, self._sort)
        self._add(controls.PlayButton, self._play)
        self._add(controls.OneTapButton, self._play_at_once)
        self._add(controls.PassButton, self._pass)
        self._add(controls.BidButton, self._bid)
        self._add(controls.DoubleButton, self._double)
        self._add(controls.OpenHandButton, self._open_hand)
        self._add(controls.MoreButton, self._turn_over)
        self._add(controls.BackButton, self._turn_over)
        self._add(controls.AutoplayButton, self._autoplay)

    def _add(
        self, kind: type[_Control], act: Callable[[Call, _Control, Panel], Awaitable[None]]
    ) -> None:
        async def click(call: Call, control: _Control) -> None:
            action = partial(act, call, control)
            await self.panels.click(call, control.table_id, action, tap=not control.commits)

        self.router.add(kind, click)

    async def _rank(self, call: Call, button: controls.RankButton, panel: Panel) -> None:
        panel.state.tap(button.rank, panel.page().plays)

    async def _pick(self, call: Call, menu: controls.PlayMenu, panel: Panel) -> None:
        panel.state.select(menu.read_option(call.picked))

    async def _hint(self, call: Call, _: controls.HintButton, panel: Panel) -> None:
        state, view = panel.state, panel.snapshot.view
        if view and view.phase in (Phase.BIDDING, Phase.DOUBLING):
            idea = await turns.call_hint(panel.live, call.user_id, view, self.ai)
            state.note(hints.for_call(call.say, view, idea))
        else:
            move, number = await turns.hint(panel.live, call.user_id, state, self.ai)
            view = panel.snapshot.playing_view()
            play = controls.PlayButton(panel.live.table.id, panel.live.stamp)
            panel.message.new_buttons.expect(play.custom_id)
            state.note(hints.for_play(call.say, view, move, number, len(state.ideas)))

    async def _clear(self, call: Call, _: controls.ClearButton, panel: Panel) -> None:
        panel.state.select(Selection())

    async def _sort(self, call: Call, _: controls.SortButton, panel: Panel) -> None:
        own = await self.preferences.change(
            call.user_id, lambda p: replace(p, grouped=not p.grouped)
        )
        panel.preferences = call.preferences = own
        if panel.snapshot.phase is Phase.PLAYING:  # Before that, the line is needed for the calls.
            panel.state.note(call.say("sorted-grouped" if own.grouped else "sorted-by-rank"))

    async def _play(self, call: Call, button: controls.PlayButton, panel: Panel) -> None:
        state, selection = panel.state, panel.state.selection
        if button.cards and not state.has_selected:
            selection = Selection(button.cards, button.kind or None)
        if call.follows_dropped_clicks:
            state.warn(call.say("taps-dropped"))
        elif selection.cards:
            await lay(panel, button.stamp, selection)
        elif button.stamp != panel.live.stamp:
            raise Stale("this play has been made")
        else:
            state.warn(call.say("select-first"))

    async def _play_at_once(self, call: Call, button: controls.OneTapButton, panel: Panel) -> None:
        await lay(panel, button.stamp, button.selection)

    async def _pass(self, call: Call, button: controls.PassButton, panel: Panel) -> None:
        if button.stamp != panel.live.stamp and panel.snapshot.was_auto_passed:
            panel.state.warn(call.say("auto-passed"))
        else:
            await lay(panel, button.stamp, Selection())

    async def _bid(self, call: Call, button: controls.BidButton, panel: Panel) -> None:
        await panel.live.act(call.user_id, button.stamp, Bid(button.points))

    async def _double(self, call: Call, button: controls.DoubleButton, panel: Panel) -> None:
        await panel.live.act(call.user_id, button.stamp, Double(button.doubled))

    async def _open_hand(self, call: Call, button: controls.OpenHandButton, panel: Panel) -> None:
        await panel.live.act(call.user_id, button.stamp, OpenHand())
        panel.state.note(call.say("you-opened"))

    async def _turn_over(self, call: Call, button: TableButton, panel: Panel) -> None:
        panel.state.turn_to(Tab.GAME if isinstance(button, controls.MoreButton) else None)

    async def _autoplay(self, call: Call, button: controls.AutoplayButton, panel: Panel) -> None:
        await panel.live.set_autoplay(call.user_id, button.turns_on)
        panel.state.turn_to(None)
