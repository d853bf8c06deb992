"""The host's publisher."""

from dataclasses import dataclass, field

from cogs.delivery.factory import MessageFactory
from cogs.delivery.table_presenter import TablePresenter
from cogs.voice import Voices
from landlord.host.live import LiveTable
from landlord.host.tasks import Tasks


@dataclass(eq=False)
class Presenters:
    """Keeps a presenter for each awake table."""

    _factory: MessageFactory
    _voices: Voices
    _tasks: Tasks
    by_table: dict[LiveTable, TablePresenter] = field(default_factory=dict)

    def of(self, live: LiveTable) -> TablePresenter:
        presenter = self.by_table.get(live)
        if presenter is None:
            presenter = TablePresenter(live, self._factory, self._voices, self._tasks)
            if not live.retired:
                self.by_table[live] = presenter
        return presenter

    def publish(self, live: LiveTable) -> None:
        presenter = self.of(live)
        if live.table.closed or not live.retired:
            presenter.refresh()
        if live.retired:
            presenter.close()
            self.by_table.pop(live, None)

    def close(self) -> None:
        for presenter in self.by_table.values():
            presenter.close()
