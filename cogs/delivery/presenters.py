"""The host's publisher: a presenter for each table."""

import discord

from cogs.delivery.live_message import Backstage
from cogs.delivery.table_presenter import TablePresenter
from cogs.voice import Voices
from landlord.host.live import LiveTable


class Presenters:
    def __init__(self, backstage: Backstage, client: discord.Client, voices: Voices) -> None:
        self._backstage = backstage
        self._client = client
        self._voices = voices
        self.by_table: dict[LiveTable, TablePresenter] = {}
        self._by_channel: dict[int, TablePresenter] = {}

    def of(self, live: LiveTable) -> TablePresenter:
        presenter = self.by_table.get(live)
        if presenter is None:
            presenter = TablePresenter(live, self._backstage, self._client, self._voices)
            if not live.retired:
                self.by_table[live] = presenter
                if live.table.mode.public and live.table.people:
                    self._by_channel[live.table.channel_id] = presenter
        return presenter

    def in_channel(self, channel_id: int) -> TablePresenter | None:
        return self._by_channel.get(channel_id)

    def publish(self, live: LiveTable) -> None:
        presenter = self.of(live)
        if live.table.closed or not live.retired:
            presenter.refresh()
        if live.retired:
            presenter.close()
            self.by_table.pop(live, None)
            if self._by_channel.get(live.table.channel_id) is presenter:
                del self._by_channel[live.table.channel_id]

    def close(self) -> None:
        for presenter in self.by_table.values():
            presenter.close()
