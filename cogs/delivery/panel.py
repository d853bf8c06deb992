"""A player's private panel."""

from collections.abc import Callable

from cogs.delivery.live_message import Address, Content, Draft, LiveMessage
from cogs.delivery.live_picture import PictureRequest
from cogs.delivery.panel_address import PanelAddress
from cogs.messages import settings
from cogs.messages.layout import Layout, lines
from cogs.messages.panel import PanelPage, after_leaving, quoted
from data.locales import Catalogue
from data.store.settings import Preferences
from landlord.host.ai_runner import AiRunner
from landlord.host.live import LiveTable
from landlord.host.panel_state import PanelState
from landlord.host.snapshot import TableSnapshot
from landlord.host.turns import offered_plays


class Panel:
    """The content of one player's live message: the table as they see it, and their own state."""

    def __init__(
        self,
        live: LiveTable,
        user_id: int,
        say: Catalogue,
        preferences: Preferences,
        ai: AiRunner,
        address: PanelAddress,
        new_message: Callable[[Content, Address], LiveMessage],
    ) -> None:
        self.live = live
        self.user_id = user_id
        self.say = say
        self.preferences = preferences
        self._snapshot = (live.version, live.snapshot(user_id))
        self.state = PanelState(self.snapshot)
        self.address = address
        self.message = new_message(self, address)
        self.guild_id = live.table.guild_id
        """Where the player last used it."""
        self.has_bot = False
        """Whether the bot is a member there, as sound needs."""
        self.selected_in: int | None = None
        """The message whose clicks have made the selection."""
        self.on_its_way = False
        self.table_is_blocked = False
        self._ai = ai
        self._page: tuple[object, PanelPage] | None = None
        self._shown_turn: str | None = None

    @property
    def snapshot(self) -> TableSnapshot:
        if self._snapshot[0] != self.live.version:
            self._snapshot = (self.live.version, self.live.snapshot(self.user_id))
        return self._snapshot[1]

    @property
    def is_behind(self) -> bool:
        """Whether the panel is live, but Discord has yet to take this turn's edit."""
        return self.address.is_reachable and self._shown_turn != self.live.stamp

    def refresh(self) -> None:
        self.state.follow(self.snapshot)
        self.message.refresh()

    async def page(self) -> PanelPage:
        """Worked out once for each state of the table, so that a tap costs little."""
        while True:
            key = (self.live.version, self.say, self.preferences)
            if self._page and self._page[0] == key:
                return self._page[1]
            snapshot, last = self.snapshot, self._page and self._page[1]
            is_same_view = last and last.snapshot.view == snapshot.view
            plays = last.plays if last and is_same_view else await offered_plays(snapshot, self._ai)
            self._page = (key, PanelPage(self.say, snapshot, self.preferences, plays))

    async def draft(self) -> Draft:
        if not self.live.table.has(self.user_id):
            return Draft(after_leaving(self.say, self.snapshot))
        page, notice = await self.page(), self.state.notice

        def on_shown() -> None:
            self.state.mark_seen(notice)
            if page.snapshot.stamp != self._shown_turn:
                self._shown_turn = page.snapshot.stamp
                self.live.turn_reached(self.user_id, page.snapshot.stamp)

        warning = self.say("table-unreachable") if self.table_is_blocked else None
        return Draft(self._layout(page, notice.text if notice else warning), on_shown)

    def picture(self) -> PictureRequest | None:
        own, table = self.preferences, self.live.table
        if own.text_only or not table.has(self.user_id):
            return None
        animate = own.effects and table.settings.effects
        return PictureRequest(self.snapshot, self.say, self.guild_id, animate, own.grouped)

    def is_urgent(self) -> bool:
        view = self.snapshot.view
        return view is None or view.my_turn or view.outcome is not None

    def _layout(self, page: PanelPage, note: str | None) -> Layout:
        if not self.state.showing_more or page.snapshot.table.closed:
            return page.layout(self.state.selection, note)
        rows = settings.more_rows(self.say, self.preferences, page.snapshot, self.has_bot)
        return Layout(lines(quoted(note), page.status, self.say("settings-help")), rows)
