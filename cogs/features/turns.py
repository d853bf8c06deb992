"""The panel's controls: selecting, bidding and playing."""

from dataclasses import replace

from cogs.call import Call
from cogs.delivery.panel import Panel
from cogs.features.feature import Feature
from cogs.messages import words
from cogs.router import Router, UnknownControl, below, number
from landlord.host.refusals import NotSeated, Stale
from landlord.host.selection import Selection
from landlord.rules import (
    RANKS,
    Action,
    Bid,
    Cards,
    Double,
    GameOver,
    Kind,
    NotHeld,
    NotYourTurn,
    Pass,
    Phase,
    Play,
    View,
    WrongPhase,
)


def playing_view(panel: Panel) -> View:
    """The view of a seat that has cards to play, or the reason why there is none."""
    view = panel.snapshot.view
    if view and view.seat is None:
        raise NotSeated("this person is queueing")
    if view and view.phase is Phase.OVER:
        raise GameOver("the hand is over")
    if view is None or view.phase is not Phase.PLAYING:
        raise WrongPhase("play has not begun")
    return view


async def lay(panel: Panel, stamp: str, selection: Selection) -> None:
    """Plays these cards, or passes with none. The rules check it all again."""
    view = playing_view(panel)
    if stamp != panel.snapshot.stamp:
        raise Stale("play has moved on")
    if not view.my_turn:
        raise NotYourTurn("wait")
    if not view.hand.holds(selection.cards):
        raise NotHeld("not in the hand")
    await panel.live.act(panel.user_id, stamp, selection.read(view) if selection.cards else Pass())
    panel.selection, panel.has_selected = Selection(), False


def _kind(text: str) -> Kind | None:
    return Kind(text) if text else None


class Turns(Feature):
    def add_routes(self, router: Router) -> None:
        router.add("rank", self._rank, number, below(len(RANKS)), commits=False)
        router.add("pick", self._pick, number, str, commits=False)
        router.add("hint", self._hint, number, commits=False)
        router.add("clear", self._clear, number, commits=False)
        router.add("sort", self._sort, number)
        router.add("play", self._play, number, str, Cards.parse, _kind)
        router.add("pass", self._pass, number, str)
        router.add("bid", self._bid, number, str, below(4))
        router.add("double", self._double, number, str, below(2))
        router.add("more", self._more, number, commits=False)
        router.add("back", self._back, number, commits=False)
        router.add("autoplay", self._autoplay, number, below(2))

    async def _rank(self, call: Call, table_id: int, rank: int) -> None:
        async def tap(panel: Panel) -> None:
            plays = (await panel.page()).plays
            view = playing_view(panel)
            if not view.hand.count(rank):
                raise NotHeld("no card of that rank")
            panel.select(panel.selection.tap(view, rank, plays))

        await self.panels.click(call, table_id, tap, tap=True)

    async def _pick(self, call: Call, table_id: int, _selected: str) -> None:
        try:
            cards, kind = (call.picked or "").split(":")
            picked = Selection(Cards.parse(cards), Kind(kind))
        except ValueError:
            raise UnknownControl("no such play") from None

        async def pick(panel: Panel) -> None:
            await panel.page()
            if not playing_view(panel).hand.holds(picked.cards):
                raise NotHeld("not in the hand")
            panel.select(picked)

        await self.panels.click(call, table_id, pick, tap=True)

    async def _hint(self, call: Call, table_id: int) -> None:
        async def hint(panel: Panel) -> None:
            await panel.page()
            view = playing_view(panel)
            idea, place, count = await panel.next_hint()
            if panel.snapshot.view != view:
                raise Stale("the clock ran out meanwhile")
            panel.select(
                Selection(idea.cards, idea.kind) if isinstance(idea, Play) else Selection()
            )
            if isinstance(idea, Pass) and place == 1:
                panel.note(call.say("hint-pass-best" if view.legal_plays() else "hint-must-pass"))
            else:
                play = words.action(call.say, idea)
                panel.note(call.say("hint-idea", number=place, count=count, play=play))

        await self.panels.click(call, table_id, hint, tap=True)

    async def _clear(self, call: Call, table_id: int) -> None:
        async def clear(panel: Panel) -> None:
            panel.select(Selection())

        await self.panels.click(call, table_id, clear, tap=True)

    async def _sort(self, call: Call, table_id: int) -> None:
        async def sort(panel: Panel) -> None:
            panel.preferences = call.preferences = await self.services.players.change(
                call.user_id, lambda own: replace(own, grouped=not own.grouped)
            )
            panel.note(call.say("sorted-grouped" if call.preferences.grouped else "sorted-by-rank"))

        await self.panels.click(call, table_id, sort)

    async def _play(
        self, call: Call, table_id: int, stamp: str, cards: Cards, kind: Kind | None
    ) -> None:
        async def play(panel: Panel) -> None:
            await panel.page()
            # The first release's button named its cards. They stand unless a tap has followed.
            named = bool(cards) and not panel.has_selected
            selection = Selection(cards, kind) if named else panel.selection
            if call.follows_dropped_clicks:
                panel.refuse(call.say("taps-dropped"))
            elif selection.cards:
                await lay(panel, stamp, selection)
            elif stamp != panel.snapshot.stamp:
                raise Stale("this play has been made")
            else:
                panel.refuse(call.say("select-first"))

        await self.panels.click(call, table_id, play)

    async def _pass(self, call: Call, table_id: int, stamp: str) -> None:
        await self.panels.click(call, table_id, lambda panel: lay(panel, stamp, Selection()))

    async def _bid(self, call: Call, table_id: int, stamp: str, points: int) -> None:
        await self._act(call, table_id, stamp, Bid(points))

    async def _double(self, call: Call, table_id: int, stamp: str, doubled: int) -> None:
        await self._act(call, table_id, stamp, Double(bool(doubled)))

    async def _act(self, call: Call, table_id: int, stamp: str, action: Action) -> None:
        await self.panels.click(call, table_id, lambda p: p.live.act(call.user_id, stamp, action))

    async def _more(self, call: Call, table_id: int) -> None:
        await self._turn_to(call, table_id, more=True)

    async def _back(self, call: Call, table_id: int) -> None:
        await self._turn_to(call, table_id, more=False)

    async def _turn_to(self, call: Call, table_id: int, *, more: bool) -> None:
        async def turn(panel: Panel) -> None:
            await panel.page()
            panel.showing_more = more

        await self.panels.click(call, table_id, turn, tap=True)

    async def _autoplay(self, call: Call, table_id: int, on: int) -> None:
        async def switch(panel: Panel) -> None:
            await panel.live.set_autoplay(call.user_id, bool(on))
            panel.showing_more = False

        await self.panels.click(call, table_id, switch)
