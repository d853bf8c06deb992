"""The host's publisher: a room for each table."""

import discord

from cogs.delivery.room import Room
from cogs.delivery.screen import Backstage
from cogs.voice import Voices
from landlord.host.live import LiveTable


class Stage:
    def __init__(self, backstage: Backstage, client: discord.Client, voices: Voices) -> None:
        self._backstage = backstage
        self._client = client
        self._voices = voices
        self.rooms: dict[LiveTable, Room] = {}
        self._by_channel: dict[int, Room] = {}

    def room(self, live: LiveTable) -> Room:
        room = self.rooms.get(live)
        if room is None:
            room = Room(live, self._backstage, self._client, self._voices)
            if not live.retired:
                self.rooms[live] = room
                if live.table.public and live.table.people:
                    self._by_channel[live.table.channel_id] = room
        return room

    def in_channel(self, channel_id: int) -> Room | None:
        return self._by_channel.get(channel_id)

    def publish(self, live: LiveTable) -> None:
        room = self.room(live)
        if live.table.closed or not live.retired:
            room.refresh()
        if live.retired:
            room.close()
            self.rooms.pop(live, None)
            if self._by_channel.get(live.table.channel_id) is room:
                del self._by_channel[live.table.channel_id]

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()
