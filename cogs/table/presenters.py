"""The host's publisher."""

from dataclasses import dataclass, field

from cogs.table.factory import MessageFactory
from cogs.table.presenter import TablePresenter
from cogs.table.voice import Voices
from cogs.tournament.presenter import TournamentPresenter
from landlord.basics.tasks import Tasks
from landlord.host.live import Listener, LiveTable
from landlord.tournament.live import LiveTournament


@dataclass(eq=False)
class Presenters(Listener):
    """Keeps a presenter for each awake table, and for each tournament."""

    _factory: MessageFactory
    _voices: Voices
    _tasks: Tasks
    by_table: dict[LiveTable, TablePresenter] = field(default_factory=dict)
    by_tournament: dict[LiveTournament, TournamentPresenter] = field(default_factory=dict)

    def of(self, live: LiveTable) -> TablePresenter:
        presenter = self.by_table.get(live)
        if presenter is None:
            presenter = TablePresenter(live, self._factory, self._voices, self._tasks)
            if not live.retired:
                self.by_table[live] = presenter
        return presenter

    def keeps_waiting(self, live: LiveTable, user_id: int) -> bool:
        return live in self.by_table and self.by_table[live].panel_is_behind(user_id)

    def table_changed(self, live: LiveTable) -> None:
        presenter = self.of(live)
        if live.table.closed or not live.retired:
            presenter.refresh()
        if live.retired:
            presenter.close()
            self.by_table.pop(live, None)

    def of_tournament(self, live: LiveTournament) -> TournamentPresenter:
        presenter = self.by_tournament.get(live)
        if presenter is None:
            presenter = TournamentPresenter(live, self._factory, self.of)
            if not live.retired:
                self.by_tournament[live] = presenter
        return presenter

    def publish_tournament(self, live: LiveTournament) -> None:
        if not live.retired:
            self.of_tournament(live).refresh()
        elif presenter := self.by_tournament.pop(live, None):
            presenter.close()

    def close(self) -> None:
        for table in self.by_table.values():
            table.close()
        for tournament in self.by_tournament.values():
            tournament.close()
