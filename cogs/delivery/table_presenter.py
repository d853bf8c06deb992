"""Everything that shows one table."""

from collections import deque

from cogs.delivery.factory import MessageFactory
from cogs.delivery.panel import Panel
from cogs.delivery.pings import Ping
from cogs.voice import SoundSettings, Voices
from data.locales import ENGLISH, Catalogue
from data.store.settings import Preferences
from landlord.host.live import LiveTable
from landlord.host.table import Person
from landlord.host.tasks import Tasks


class TablePresenter:
    """Passes each change of a table on to its public message, panels, pings and sound."""

    def __init__(
        self, live: LiveTable, factory: MessageFactory, voices: Voices, tasks: Tasks
    ) -> None:
        self.live = live
        self.panels: dict[int, Panel] = {}
        self.public = factory.table_message(live, self) if live.table.mode.public else None
        self._factory = factory
        self._voices = voices
        self._tasks = tasks
        self._pings: dict[tuple[int, str], Ping] = {}
        self._own_messages: deque[int] = deque(maxlen=8)
        live.is_kept_waiting = self._panel_is_behind

    def panel(self, user_id: int, say: Catalogue, preferences: Preferences) -> Panel:
        panel = self.panels.get(user_id)
        if panel is None:
            panel = self._factory.panel(self.live, user_id, say, preferences, self.refresh_public)
            panel.table_is_blocked = self.public is not None and self.public.address.is_blocked
            if self.live.table.has(user_id):
                self.panels[user_id] = panel
        panel.say, panel.preferences = say, preferences
        return panel

    def refresh(self) -> None:
        table = self.live.table
        for user_id, panel in list(self.panels.items()):
            panel.refresh()
            # Whoever leaves in mid-hand is still to be shown its score.
            if not table.has(user_id) and not panel.snapshot.holds_cards:
                del self.panels[user_id]
        if self.public:
            self.public.refresh()
            self._plan_pings()
        if self.has_sound():
            self._voices.update(table.id, self.sound_settings(), self.live.snapshot(None).view)

    def refresh_public(self) -> None:
        """The public message also shows who has no panel, and whether there is sound."""
        if self.public:
            self.public.refresh()

    def close(self) -> None:
        self._withdraw_pings(keep=set())
        if self.has_sound():
            self._tasks.start(self._voices.leave(self.live.table.id))

    def sound_settings(self) -> SoundSettings:
        table = self.live.table
        own = None if self.public else self.panels.get(table.opener)
        language = own.say.code if own else table.settings.language or ENGLISH
        settings = table.settings
        return SoundSettings(settings.music, settings.voice, settings.sound_effects, language)

    def notice_last_message(self, message_id: int) -> None:
        if self.public is None or message_id <= (self.public.address.posted_id or message_id):
            return
        panels = (panel.address.message_id for panel in self.panels.values())
        if message_id not in (*self._own_messages, *panels):
            self.public.address.is_buried = True

    def without_panel(self) -> list[Person]:
        """Who must tap to see their cards. A panel that is on its way counts as there."""
        live = {id_ for id_, p in self.panels.items() if p.on_its_way or p.address.is_reachable}
        seated = (seat.person for seat in self.live.table.seats if seat.person and seat.present)
        return [person for person in seated if person.id not in live]

    def has_sound(self) -> bool:
        return self._voices.is_on(self.live.table.id)

    def warn_of_block(self, is_blocked: bool) -> None:
        for panel in self.panels.values():
            panel.table_is_blocked = is_blocked
            panel.refresh()

    def _panel_is_behind(self, user_id: int) -> bool:
        return user_id in self.panels and self.panels[user_id].is_behind

    def _plan_pings(self) -> None:
        snapshot, waited_for = self.live.snapshot(None), set()
        for index in snapshot.view.to_act if snapshot.view and snapshot.deadline else ():
            seat = snapshot.table.seats[index]
            panel = self.panels.get(seat.person.id) if seat.person else None
            if panel and panel.preferences.vibration and not seat.played_by_ai:
                key = (panel.user_id, snapshot.stamp)
                waited_for.add(key)
                if key not in self._pings:
                    channel_id, on_sent = snapshot.table.channel_id, self._own_messages.append
                    self._pings[key] = self._factory.ping(channel_id, panel, on_sent)
        self._withdraw_pings(keep=waited_for)

    def _withdraw_pings(self, keep: set[tuple[int, str]]) -> None:
        for key in self._pings.keys() - keep:
            self._pings.pop(key).withdraw()
