"""Everything that shows one tournament."""

from typing import TypeVar

from cogs.kit.call import Call
from cogs.kit.delivery.mentions import Mention, Mentions
from cogs.kit.delivery.shared import Delivery
from cogs.kit.panel import Page, Panel
from cogs.table.mentions import NO_PANEL_SECONDS
from cogs.table.page import TablePage
from cogs.table.screen import TableScreen
from cogs.tournament.controls import EntrantsHandButton
from cogs.tournament.messages.public import who_left
from cogs.tournament.page import EntryPage
from cogs.tournament.public import TournamentMessage
from landlord.basics.people import Person
from landlord.host.live import LiveTable
from landlord.players.entered import Entered
from landlord.players.games import Games
from landlord.players.notices import Notice
from landlord.tournament.live import LiveTournament

# Only an edit shows that the message was deleted, or that a lost permission has come back.
LOOK_SECONDS = 60.0

_Page = TypeVar("_Page", bound=Page)


class TournamentPresenter:
    """Keeps its public message up, and hands each player's panel on from table to table."""

    def __init__(
        self, live: LiveTournament, delivery: Delivery, games: Games, tables: TableScreen
    ) -> None:
        self.live = live
        self.public = TournamentMessage(delivery, live)
        self.mentions = Mentions(delivery, live.place.channel_id)
        self._delivery = delivery
        self._games = games
        self._tables = tables
        self._entries: dict[int, EntryPage] = {}
        self._before = live.tournament
        self._last_news: dict[int, tuple[Notice | None, list[Person]]] = {}
        self._look = delivery.clock.call_later(LOOK_SECONDS, self._take_a_look)
        if live.retired:
            self.close()

    def page(self, call: Call, game: Entered) -> EntryPage:
        if game.user_id not in self._entries:
            self._entries[game.user_id] = EntryPage(Panel(self._delivery, call), game)
        return self._entries[game.user_id]

    def refresh(self) -> None:
        tables = [self._tables.of(table) for table in self.live.tables.values()]
        self._hand_on(self._entries, None)
        for table in tables:
            self._hand_on(table.pages, table.live)
        for user_id, entry in list(self._entries.items()):
            entry.panel.refresh()
            if self.live.closed or not self.live.tournament.has(user_id):
                self._entries.pop(user_id).panel.close()
        self._tell_who_has_left([page for table in tables for page in table.pages.values()])
        self.public.refresh()
        self._mention([person.id for table in tables for person in table.without_panel()])
        for table in tables:
            table.refresh_public()

    def close(self) -> None:
        self.mentions.keep_to({})
        for entry in self._entries.values():
            entry.panel.close()
        self._look.cancel()

    def _hand_on(self, pages: dict[int, _Page], here: LiveTable | None) -> None:
        for user_id in list(pages):
            if (table := self.live.table_of(user_id)) and table is not here:
                game = self._games.at(table, user_id)
                self._tables.of(table).take_over(pages.pop(user_id).panel, game)

    def _tell_who_has_left(self, pages: list[TablePage]) -> None:
        """News gives way to a deal's scores, so whoever has missed it is told at the next deal."""
        before, tournament = self._before, self.live.tournament
        self._before = tournament
        leavers = tournament.leavers
        gone = [person for person in leavers if before.has(person.id)]
        if tournament.closed or not (gone or tournament.dealt != before.dealt):
            return
        for page in pages:
            news, named = self._last_news.pop(page.game.user_id, (None, []))
            unseen = [] if news and news.is_seen else [each for each in named if each in leavers]
            if told := gone + unseen:
                page.notices.tell_news(who_left(page.say, told))
                self._last_news[page.game.user_id] = page.notices.news, told
                page.refresh()

    def _mention(self, without_panel: list[int]) -> None:
        """One message a deal, for everyone who has no panel. An event's first is for everyone."""
        tournament, say = self.live.tournament, self.public.say
        user_ids, text = without_panel, say("ping-round", round=tournament.round)
        if tournament.occasion and (tournament.dealt, tournament.scored) == (1, 0):
            dealt_in = (each.id for each in tournament.people if tournament.has_dealt_in(each.id))
            user_ids, text = [] if tournament.closed else list(dealt_in), say("ping-event")
        rows = [[EntrantsHandButton(tournament.id).draw(say)]]
        mention = Mention(user_ids, text, NO_PANEL_SECONDS, rows)
        self.mentions.keep_to({(tournament.dealt, "deal"): mention} if user_ids else {})

    def _take_a_look(self) -> None:
        if self.public.address.is_blocked:
            self.public.try_again()
        else:
            self.public.message.send_text_again()
        self._look = self._delivery.clock.call_later(LOOK_SECONDS, self._take_a_look)
