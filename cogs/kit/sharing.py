"""Posts a player's result in the channel, from a Share button."""

import contextlib

from cogs.kit import markdown
from cogs.kit.call import Call
from cogs.kit.delivery.errors import SEND_FAILURES
from cogs.kit.layout import lines
from data.store.shares import Share, ShareStore
from landlord.basics.refusals import NotSaved


class Sharing:
    """Lets each result into each channel once."""

    def __init__(self, store: ShareStore) -> None:
        self._store = store

    async def post(self, call: Call, result_id: int, text: str) -> None:
        share = Share(call.user_id, call.guild_id, call.channel_id, result_id)
        if not await self._store.add(share):
            await call.tell(call.say("daily-shared"))
            return
        try:
            await call.announce(lines(f"**{markdown.person(call.say, call.person.name)}**", text))
        except SEND_FAILURES:
            with contextlib.suppress(NotSaved):
                await self._store.remove(share)
            raise
