"""What the bot knows of the chat. It reads no messages, but each interaction names the last."""

from cachetools import LRUCache

from cogs.kit.delivery.follow_ups import FollowUps

_TRACKED = 8192


class Chat:
    """Knows whether a message of the bot's is buried, and whether there is room for another."""

    def __init__(self) -> None:
        self.follow_ups = FollowUps()
        self._last = LRUCache[int, int](_TRACKED)
        self._last_private = LRUCache[tuple[int, int], int](_TRACKED)
        self._ignored = LRUCache[int, bool](_TRACKED)

    def notice(self, channel_id: int, message_id: int) -> None:
        if message_id > self._last.get(channel_id, 0) and message_id not in self._ignored:
            self._last[channel_id] = message_id

    def notice_reply(self, channel_id: int, user_id: int, message_id: int) -> None:
        """For an answer of the bot's, which Discord does not name if it is private."""
        if message_id not in self._ignored:
            self._last_private[channel_id, user_id] = message_id

    def ignore(self, message_id: int) -> None:
        """For a panel, which others cannot see, and a mention, which is soon deleted."""
        self._ignored[message_id] = True

    def has_buried(self, channel_id: int, message_id: int | None) -> bool:
        last = self._last.get(channel_id, 0)
        return bool(message_id and last > message_id and last not in self._ignored)

    def has_buried_for(self, user_id: int, channel_id: int, message_id: int) -> bool:
        """As one person sees the channel, with the bot's private replies to them."""
        has_reply_below = 0 < message_id < self._last_private.get((channel_id, user_id), 0)
        return has_reply_below or self.has_buried(channel_id, message_id)
