"""Everything that shows one tournament."""

from collections.abc import Callable
from typing import TypeVar

from cogs.kit.delivery.mentions import Mention
from cogs.table.factory import MessageFactory
from cogs.table.page import Panel
from cogs.table.presenter import NO_PANEL_SECONDS, TablePresenter
from cogs.tournament.messages.public import who_left
from cogs.tournament.page import EntryPanel
from data.locales import Catalogue
from data.store.settings import Preferences
from landlord.basics.people import Person
from landlord.host.live import LiveTable
from landlord.players.panel_state import Notice
from landlord.tournament.live import LiveTournament

# Only an edit shows that the message was deleted, or that a lost permission has come back.
LOOK_SECONDS = 60.0

_Held = TypeVar("_Held", Panel, EntryPanel)


class TournamentPresenter:
    """Keeps its public message up, and hands each player's panel on from table to table."""

    def __init__(
        self,
        live: LiveTournament,
        factory: MessageFactory,
        presenter_of: Callable[[LiveTable], TablePresenter],
    ) -> None:
        self.live = live
        self.public = factory.tournament_message(live)
        self._factory = factory
        self._presenter_of = presenter_of
        self._entries: dict[int, EntryPanel] = {}
        self._before = live.tournament
        self._last_news: dict[int, tuple[Notice | None, list[Person]]] = {}
        self._mentions = factory.mentions(live.tournament.place.channel_id)
        self._look = factory.clock.call_later(LOOK_SECONDS, self._take_a_look)
        if live.retired:
            self.close()

    def entry_panel(self, user_id: int, say: Catalogue, preferences: Preferences) -> EntryPanel:
        if user_id not in self._entries:
            self._entries[user_id] = self._factory.entry_panel(self.live, user_id, say, preferences)
        panel = self._entries[user_id]
        panel.say, panel.preferences = say, preferences
        return panel

    def refresh(self) -> None:
        tables = [self._presenter_of(table) for table in self.live.tables.values()]
        self._hand_on(self._entries, None)
        for table in tables:
            self._hand_on(table.panels, table.live)
        for user_id, entry in list(self._entries.items()):
            entry.message.refresh()
            if self.live.closed or not self.live.tournament.has(user_id):
                self._entries.pop(user_id).address.close()
        self._tell_who_has_left([panel for table in tables for panel in table.panels.values()])
        self.public.refresh()
        self._mention([person.id for table in tables for person in table.without_panel()])
        for table in tables:
            table.is_called = self._mentions.names
            table.refresh_public()

    def close(self) -> None:
        self._mentions.keep_to({})
        for entry in self._entries.values():
            entry.address.close()
        self._look.cancel()

    def _hand_on(self, panels: dict[int, _Held], here: LiveTable | None) -> None:
        for user_id in list(panels):
            if (table := self.live.table_of(user_id)) and table is not here:
                self._presenter_of(table).take_over(panels.pop(user_id))

    def _tell_who_has_left(self, panels: list[Panel]) -> None:
        """News gives way to a deal's scores, so whoever has missed it is told at the next deal."""
        before, tournament = self._before, self.live.tournament
        self._before = tournament
        leavers = tournament.leavers
        gone = [person for person in leavers if before.has(person.id)]
        if tournament.closed or not (gone or tournament.dealt != before.dealt):
            return
        for panel in panels:
            news, named = self._last_news.pop(panel.user_id, (None, []))
            unseen = [] if news and news.is_seen else [each for each in named if each in leavers]
            if told := gone + unseen:
                panel.state.tell_news(who_left(panel.say, told), None)
                self._last_news[panel.user_id] = panel.state.news, told
                panel.refresh()

    def _mention(self, user_ids: list[int]) -> None:
        """One message a deal, for everyone who has no panel."""
        tournament = self.live.tournament
        text = self.public.say("ping-round", round=tournament.round)
        mention = Mention(user_ids, text, NO_PANEL_SECONDS)
        self._mentions.keep_to({(tournament.dealt, "deal"): mention} if user_ids else {})

    def _take_a_look(self) -> None:
        if self.public.address.is_blocked:
            self.public.try_again()
        else:
            self.public.message.send_text_again()
        self._look = self._factory.clock.call_later(LOOK_SECONDS, self._take_a_look)
