"""A player's panel, with what they have selected in it."""

from collections.abc import Callable

from cogs.delivery import edit_token as codes
from cogs.delivery.edit_token import EditToken
from cogs.delivery.live_message import Backstage, LiveMessage
from cogs.messages import scenes, settings
from cogs.messages.layout import Layout, lines
from cogs.messages.panel import PanelPage, after_leaving, quoted
from data.locales import Catalogue
from data.store.settings import Preferences
from landlord.host.live import LiveTable
from landlord.host.refusals import NoHelp
from landlord.host.selection import Selection, by_rank, facing
from landlord.host.snapshot import TableSnapshot
from landlord.rules import Action, NotYourTurn, Phase, Play, View
from render import Scene

_GAP_SECONDS = 0.45


class Panel(LiveMessage):
    def __init__(
        self,
        live: LiveTable,
        backstage: Backstage,
        user_id: int,
        say: Catalogue,
        preferences: Preferences,
    ) -> None:
        super().__init__(live, backstage, say)
        self.user_id = user_id
        self.preferences = preferences
        self.selection = Selection()
        self.has_selected = False
        """Whether the player has changed the selection since their last move."""
        self.is_new = True
        """Until its first click. It then knows nothing of what an older message shows."""
        self.showing_more = False
        self.in_guild = False
        self.on_its_way = False
        self.warning: str | None = None
        """A message's name, shown for as long as the public table cannot be."""
        self.on_lost: Callable[[], None] = lambda: None
        """Hears that the panel can no longer be edited."""
        self._newest: EditToken | None = None
        self._note: tuple[str, str] | None = None
        self._refusing = False
        self._page: PanelPage | None = None
        self._version = -1
        self._ranked: tuple[View, list[Play]] | None = None
        self._hints: tuple[str, list[Action], int] = ("", [], 0)
        self._shown_turn: str | None = None
        self._must_move = False

    @property
    def snapshot(self) -> TableSnapshot:
        return self.live.snapshot(self.user_id)

    @property
    def in_reach(self) -> bool:
        return self.on_its_way or self.has_token

    @property
    def is_behind(self) -> bool:
        """Whether the panel is live, but Discord has yet to take this turn's edit."""
        return self.has_token and self._shown_turn != self.live.stamp

    def select(self, selection: Selection) -> None:
        self.selection, self.has_selected = selection, True

    def note(self, text: str | None) -> None:
        """Shown until the player's next click, or until their next turn has come and gone."""
        if text or not (self._refusing and self._answering):
            self._note = (text, self._own_moves()) if text else None
            self._refusing = False

    def refuse(self, text: str) -> None:
        """A note that the next click leaves alone while this one's answer is still being drawn."""
        self.note(text)
        self._refusing = True

    async def page(self) -> PanelPage:
        while True:
            page = self._page
            fresh = page and (page.say, page.preferences) == (self.say, self.preferences)
            if page and fresh and self._version == self.live.version:
                return page
            version, snapshot = self.live.version, self.snapshot
            plays = await self._plays(snapshot.view)
            self._turn_page(snapshot)
            self._page = PanelPage(self.say, snapshot, self.preferences, plays)
            self._version = version

    async def next_hint(self) -> tuple[Action, int, int]:
        """The next idea, its number and how many there are."""
        snapshot = self.snapshot
        if not snapshot.table.mode.allows_help:
            raise NoHelp("this game is the player's own work")
        if snapshot.view is None or not snapshot.view.my_turn:
            raise NotYourTurn("a hint is for one's own turn")
        if self._hints[0] != snapshot.stamp:
            self._hints = (snapshot.stamp, await self._backstage.ai.ideas(snapshot.view), 0)
        stamp, ideas, shown = self._hints
        self._hints = (stamp, ideas, shown + 1)
        return ideas[shown % len(ideas)], shown % len(ideas) + 1, len(ideas)

    async def _plays(self, view: View | None) -> list[Play]:
        if view is None or view.phase is not Phase.PLAYING or not view.hand:
            return []
        if self._ranked is None or self._ranked[0] != view:
            if self.live.table.mode.allows_help:
                plays = await self._backstage.ai.ranked_plays(facing(view))
            else:
                plays = by_rank(facing(view).legal_plays())
            self._ranked = (view, plays)
        return self._ranked[1]

    def _turn_page(self, snapshot: TableSnapshot) -> None:
        before, view = self._page.snapshot if self._page else snapshot, snapshot.view
        if before.hand_id != snapshot.hand_id or not (
            view and view.hand.holds(self.selection.cards)
        ):
            self.selection = Selection()
        if before.stamp != snapshot.stamp and view and (view.my_turn or view.outcome):
            autoplay = view.seat is not None and snapshot.table.seats[view.seat].played_by_ai
            self.showing_more &= autoplay and not view.outcome
        # A refusal is shown at least once, even if play moves on while its answer is being drawn.
        if self._note and not self._answering and self._note[1] != self._own_moves():
            self._note = None

    def _own_moves(self) -> str:
        snapshot = self.snapshot
        view = snapshot.view
        moves = len(view.moves_of(view.seat)) if view and view.seat is not None else 0
        return f"{snapshot.hand_id} {snapshot.phase} {moves}"

    async def _layout(self) -> Layout:
        if not self.live.table.has(self.user_id):
            return after_leaving(self.say, self.snapshot)
        page = await self.page()
        note = self._note[0] if self._note else self.say(self.warning) if self.warning else None
        if self.showing_more and not page.snapshot.table.closed:
            rows = settings.more_rows(self.say, self.preferences, page.snapshot, self.in_guild)
            return Layout(lines(quoted(note), page.status, self.say("settings-help")), rows)
        return page.layout(self.selection, note)

    def _scene(self) -> Scene | None:
        if self.preferences.text_only or not self.live.table.has(self.user_id):
            return None
        avatars, grouped = self._backstage.avatars, self.preferences.grouped
        return scenes.live_scene(self.say, self.snapshot, avatars.of, grouped=grouped)

    def _wants_effects(self) -> bool:
        return self.preferences.effects and self.live.table.settings.effects

    def _reachable(self) -> bool:
        return self.has_token

    def _message_id(self) -> int | None:
        return self.handle.message_id if self.handle else None

    def _gap(self) -> float:
        return _GAP_SECONDS

    def _urgent(self) -> bool:
        view = self.snapshot.view
        return view is None or view.my_turn or view.outcome is not None

    async def _edit(self, layout: Layout) -> None:
        used = self.handle
        if used is None:
            return
        try:
            if self._must_move:
                self._adopt(await used.follow_up(layout))
                self._must_move = False
            else:
                await used.edit(layout)
        except codes.SEND_FAILURES as error:
            if _is_lost(error) and self.handle is used:
                self.handle = None
                self.on_lost()
            raise

    def _adopt(self, handle: EditToken) -> None:
        if self._newest is None or (handle.message_id or 0) >= (self._newest.message_id or 0):
            self._newest = handle
        super()._adopt(handle)

    def _sent(self, layout: Layout) -> None:
        """After a click on an older panel, the one at the foot of the chat must not freeze."""
        newest, in_use = self._newest, self._message_id()
        if (
            newest
            and in_use
            and newest.message_id != in_use
            and newest.alive(self._clock.monotonic())
        ):
            self._backstage.tasks.start(self._copy_to(newest, layout))

    async def _copy_to(self, newest: EditToken, layout: Layout) -> None:
        """The library sends one token's edits in the order that they were asked for."""
        try:
            await newest.edit(layout)
        except codes.SEND_FAILURES as error:
            if _is_lost(error) and self._newest is newest:
                self._newest = None

    def _turn_shown(self, stamp: str) -> None:
        if stamp != self._shown_turn:
            self._shown_turn = stamp
            self.live.turn_reached(self.user_id, stamp)

    async def _recover(self, error: Exception) -> bool:
        message_id = self._message_id()
        self._must_move = bool(message_id and codes.is_rationed(error, codes.age_of(message_id)))
        return self._must_move or _is_lost(error)


def _is_lost(error: Exception) -> bool:
    lost = {*codes.TOKEN_GONE, *codes.CHANNEL_GONE, *codes.FORBIDDEN, codes.UNKNOWN_MESSAGE}
    return codes.code_of(error) in lost
