"""Posts a player's result in the channel, from a Share button."""

import contextlib

from cogs.kit import markdown
from cogs.kit.call import Call
from cogs.kit.delivery.errors import SEND_FAILURES
from cogs.kit.home import point_home
from cogs.kit.layout import Layout, lines
from data.store.homes import HomeStore
from data.store.shares import Share, ShareStore
from landlord.basics.refusals import NotSaved


class Sharing:
    """Lets each result into each channel once, and into none outside a server's home."""

    def __init__(self, store: ShareStore, homes: HomeStore) -> None:
        self._store = store
        self._homes = homes

    async def post(self, call: Call, result_id: int, text: str) -> None:
        if await point_home(self._homes, call, "home-for-shares"):
            return
        share = Share(call.user_id, call.guild_id, call.channel_id, result_id)
        if not await self._store.add(share):
            await call.tell(call.say("daily-shared"))
            return
        name = markdown.person(call.say, call.person.name)
        try:
            posted = await call.announce(lines(f"**{name}**", text))
        except SEND_FAILURES:
            await self._take_back(share)
            raise
        if posted.is_hidden:
            await self._take_back(share)
            await posted.edit(Layout(call.say("share-hidden")))

    async def _take_back(self, share: Share) -> None:
        with contextlib.suppress(NotSaved):
            await self._store.remove(share)
