"""A player's private panel."""

from collections.abc import Callable

from cogs.kit.delivery.live_message import Address, Content, Draft, LiveMessage
from cogs.kit.delivery.live_picture import TableRequest
from cogs.kit.delivery.panel_address import PanelAddress
from cogs.kit.delivery.uploads import Uploads
from cogs.kit.layout import Layout
from cogs.settings import pages as settings
from cogs.settings.controls import Tab
from cogs.table.messages.seat import PanelPage, after_leaving, quoted
from data.locales import Catalogue
from data.store.settings import Preferences
from landlord.host.live import LiveTable
from landlord.host.state.snapshot import TableSnapshot
from landlord.players.panel_state import Notice, PanelState
from landlord.players.turns import offered_plays
from landlord.rules import Phase


class Panel:
    """The content of one player's live message: the table as they see it, and their own state."""

    def __init__(
        self,
        live: LiveTable,
        user_id: int,
        say: Catalogue,
        preferences: Preferences,
        uploads: Uploads,
        address: PanelAddress,
        new_message: Callable[[Content, Address], LiveMessage],
    ) -> None:
        self.live = live
        self.user_id = user_id
        self.say = say
        self.preferences = preferences
        self.state = PanelState(self.snapshot)
        self.address = address
        self.message = new_message(self, address)
        address.on_expiring = self.message.refresh
        self.guild_id = live.table.place.guild_id
        """Where the player last used it."""
        self.has_bot = False
        """Whether the bot is a member there, as sound needs."""
        self.selected_in: int | None = None
        """The message whose clicks have made the selection."""
        self.on_its_way = False
        self.table_is_blocked = False
        self._uploads = uploads
        self._page: tuple[object, PanelPage] | None = None
        self._latest_turn = live.stamp
        self._shown_turn: str | None = None
        self._shown_essentials: object = None

    @property
    def snapshot(self) -> TableSnapshot:
        return self.live.snapshot(self.user_id)

    @property
    def is_behind(self) -> bool:
        """Whether the panel is live, but Discord has yet to take this turn's edit."""
        return self.address.is_reachable and self._shown_turn != self.live.stamp

    def refresh(self, *, may_move: bool = True) -> None:
        """In its owner's turn it keeps still: a new picture blinks, and an edit shuts the menu."""
        snapshot = self.snapshot
        self.state.follow(snapshot)
        is_new_turn, self._latest_turn = snapshot.stamp != self._latest_turn, snapshot.stamp
        if may_move and is_new_turn and snapshot.is_own_turn and not snapshot.will_auto_pass:
            self.address.move_if_buried()
        if not snapshot.is_own_turn or self._essentials(snapshot) != self._shown_essentials:
            self.message.refresh()

    def page(self) -> PanelPage:
        """Worked out once for each state of the table, so that a tap costs little."""
        say, own = self.say, self.preferences
        as_text = own.text_only or not self._uploads.allowed_in(self.guild_id)
        key = (self.live.version, say, own, as_text)
        if self._page is None or self._page[0] != key:
            snapshot, last = self.snapshot, self._page and self._page[1]
            is_same_view = last and last.snapshot.view == snapshot.view
            plays = last.plays if last and is_same_view else offered_plays(snapshot)
            self._page = (key, PanelPage(say, snapshot, self.user_id, own, plays, as_text=as_text))
        return self._page[1]

    async def draft(self) -> Draft:
        if not self.live.table.has(self.user_id):
            was_away = self.state.was_away
            return Draft(after_leaving(self.say, self.snapshot, self.user_id, was_away=was_away))
        page = self.page()
        notice = self.state.notice or (self.state.news if page.has_room_for_news else None)
        essentials = self._essentials(page.snapshot)

        def on_shown() -> None:
            self.state.mark_seen(notice)
            self._shown_essentials = essentials
            if page.snapshot.stamp != self._shown_turn:
                self._shown_turn = page.snapshot.stamp
                self.live.turn_reached(self.user_id, page.snapshot.stamp)

        return Draft(self._layout(page, notice), on_shown, page.snapshot.stamp)

    def picture(self) -> TableRequest | None:
        own, table = self.preferences, self.live.table
        if own.text_only or not table.has(self.user_id):
            return None
        animate = own.effects and table.settings.effects
        tracker = own.tracker and table.settings.tracker
        return TableRequest(self.snapshot, self.say, self.guild_id, animate, own.grouped, tracker)

    def is_urgent(self) -> bool:
        snapshot = self.snapshot
        must_act = snapshot.is_own_turn and not snapshot.will_auto_pass
        return must_act or snapshot.phase in (None, Phase.OVER)

    def _essentials(self, snapshot: TableSnapshot) -> object:
        """What must be shown at once, even in the middle of the player's turn."""
        countdown = snapshot.deadline and round(snapshot.deadline)
        table = (snapshot.stamp, countdown, snapshot.stalled, snapshot.table.closed)
        may_open = snapshot.view and snapshot.view.may_open
        return table, may_open, snapshot.is_own_turn, self.preferences, self.table_is_blocked

    def _layout(self, page: PanelPage, notice: Notice | None) -> Layout:
        note = quoted(notice.text) if notice else None
        if self.address.is_expiring and not self.message.is_answering:
            note = self.say("panel-asleep")
        elif self.table_is_blocked and not note:
            note = self.say("table-unreachable")
        if self.state.tab is None or page.snapshot.table.closed:
            return page.layout(self.state.selection, note, offers_lessons=self.state.offers_lessons)
        tab = Tab(self.state.tab)
        return settings.more_page(page, self.preferences, tab, note, has_bot=self.has_bot)
