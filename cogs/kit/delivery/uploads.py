"""How uploads are going: how long they take, and which servers refuse them."""

import logging
import math
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord
from cachetools import TTLCache

from cogs.kit.delivery.errors import UPLOADS_LIMITED, is_upload_refusal
from cogs.kit.layout import Layout
from landlord.basics.refusals import Refusal

log = logging.getLogger(__name__)

_T = TypeVar("_T")
_ASK_AGAIN_SECONDS = 600
_TRACKED = 4096


class FileRefused(Refusal):
    """Discord will not take a file that the message is nothing without."""

    code = "file_refused"


class Uploads:
    """Sends messages with their uploads, or as text where Discord refuses the picture."""

    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._refusing = TTLCache[int, bool, float](_TRACKED, _ASK_AGAIN_SECONDS, monotonic)
        self.last_seconds = math.inf
        """How long the last upload took. Until there has been one, any may be slow."""

    def allowed_in(self, guild_id: int) -> bool:
        return guild_id not in self._refusing

    async def send(
        self, guild_id: int, layout: Layout, send: Callable[[Layout], Awaitable[_T]]
    ) -> _T:
        if not layout.uploads:
            return await send(layout)
        if self.allowed_in(guild_id):
            began = self._monotonic()
            try:
                return await send(layout)
            except discord.HTTPException as error:
                if not is_upload_refusal(error):
                    raise
                log.warning("Discord refused an upload on server %d: %s", guild_id, error)
                if error.code == UPLOADS_LIMITED:
                    self._refusing[guild_id] = True
            finally:
                self.last_seconds = self._monotonic() - began
        if not all(upload.is_picture for upload in layout.uploads):
            raise FileRefused("the upload was refused")
        return await send(layout.without_picture())
