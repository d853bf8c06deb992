"""What the bot knows of the chat. It reads no messages, but each interaction names the last."""

from cachetools import LRUCache

_TRACKED = 8192


class Chat:
    """Knows whether other messages have pushed one of the bot's up its channel."""

    def __init__(self) -> None:
        self._last = LRUCache[int, int](_TRACKED)
        self._ignored = LRUCache[int, bool](_TRACKED)

    def notice(self, channel_id: int, message_id: int) -> None:
        if message_id > self._last.get(channel_id, 0) and message_id not in self._ignored:
            self._last[channel_id] = message_id

    def ignore(self, message_id: int) -> None:
        """For a panel, which others cannot see, and a mention, which is soon deleted."""
        self._ignored[message_id] = True

    def has_buried(self, channel_id: int, message_id: int | None) -> bool:
        last = self._last.get(channel_id, 0)
        return bool(message_id and last > message_id and last not in self._ignored)
