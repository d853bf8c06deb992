"""Posts a player's result in the channel, from a Share button."""

from cachetools import LRUCache

from cogs.call import Call
from cogs.delivery.errors import SEND_FAILURES
from cogs.messages import markdown
from cogs.messages.layout import lines

_TRACKED = 4096


class Sharing:
    """Lets each result into each channel once."""

    def __init__(self) -> None:
        self._shared = LRUCache[tuple[int, int, int], bool](_TRACKED)

    async def post(self, call: Call, result_id: int, text: str) -> None:
        here = (call.user_id, result_id, call.channel_id)
        if here in self._shared:
            await call.tell(call.say("daily-shared"))
            return
        self._shared[here] = True
        try:
            await call.announce(lines(f"**{markdown.person(call.say, call.person.name)}**", text))
        except SEND_FAILURES:
            del self._shared[here]
            raise
