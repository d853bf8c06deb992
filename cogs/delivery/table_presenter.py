"""Everything that shows one table: its message, its panels, its pings and its sound."""

from collections import deque

import discord

from cogs.delivery.live_message import Backstage
from cogs.delivery.panel import Panel
from cogs.delivery.pings import Ping
from cogs.delivery.table_message import TableMessage
from cogs.voice import SoundSettings, Voices
from data.locales import ENGLISH, Catalogue
from data.store.settings import Preferences
from landlord.host.live import LiveTable
from landlord.host.table import Person


class TablePresenter:
    def __init__(
        self, live: LiveTable, backstage: Backstage, client: discord.Client, voices: Voices
    ) -> None:
        self.live = live
        self.panels: dict[int, Panel] = {}
        self._backstage = backstage
        self._client = client
        self._voices = voices
        table = live.table
        self._channel = client.get_partial_messageable(table.channel_id, guild_id=table.guild_id)
        self.message = (
            TableMessage(live, backstage, self._channel, self) if table.mode.public else None
        )
        self._pings: dict[tuple[int, str], Ping] = {}
        self._own_messages: deque[int] = deque(maxlen=8)
        self._warning: str | None = None
        live.is_kept_waiting = self._panel_is_behind

    def panel(self, user_id: int, say: Catalogue, preferences: Preferences) -> Panel:
        panel = self.panels.get(user_id)
        if panel is None:
            panel = Panel(self.live, self._backstage, user_id, say, preferences)
            panel.warning = self._warning
            if self.message:
                panel.on_lost = self.message.refresh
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
        if self.message:
            self.message.refresh()
            self._plan_pings()
        if self.has_sound():
            self._voices.update(table.id, self.sound_settings(), self.live.snapshot(None).view)

    def close(self) -> None:
        self._withdraw_pings(keep=set())
        if self.has_sound():
            self._backstage.tasks.start(self._voices.leave(self.live.table.id))

    def sound_settings(self) -> SoundSettings:
        table = self.live.table
        own = None if table.mode.public else self.panels.get(table.opener)
        language = own.say.code if own else table.settings.language or ENGLISH
        settings = table.settings
        return SoundSettings(settings.music, settings.voice, settings.sound_effects, language)

    def notice_last_message(self, message_id: int) -> None:
        if self.message is None or message_id <= (self.message.message_id or message_id):
            return
        panels = (panel.handle.message_id for panel in self.panels.values() if panel.handle)
        if message_id not in (*self._own_messages, *panels):
            self.message.buried = True

    def without_panel(self) -> list[Person]:
        """Who must tap to see their cards. A panel that is on its way counts as there."""
        seated = (seat.person for seat in self.live.table.seats if seat.person and seat.present)
        return [p for p in seated if not (p.id in self.panels and self.panels[p.id].in_reach)]

    def has_sound(self) -> bool:
        return self._voices.is_on(self.live.table.id)

    async def server_is_gone(self) -> bool:
        """Discord never announces a removal that happened while the bot was away."""
        await self._client.wait_until_ready()
        return self._client.get_guild(self.live.table.guild_id) is None

    def warn(self, warning: str | None) -> None:
        if warning != self._warning:
            self._warning = warning
            for panel in self.panels.values():
                panel.warning = warning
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
                    self._pings[key] = Ping(
                        *(self._backstage, self._channel, panel.user_id),
                        *(panel.say("ping"), self._own_messages.append),
                    )
        self._withdraw_pings(keep=waited_for)

    def _withdraw_pings(self, keep: set[tuple[int, str]]) -> None:
        for key in self._pings.keys() - keep:
            self._pings.pop(key).withdraw()
