"""A request to Discord that nobody is waiting for."""

import logging
from collections.abc import Awaitable, Callable
from http import HTTPStatus

import discord

from cogs.kit.delivery.errors import SEND_FAILURES, described, is_rate_limit
from cogs.kit.delivery.shared import Delivery

log = logging.getLogger(__name__)


class NotThrough(Exception):
    """Discord did not answer, or is at fault, so the request is worth making again."""


async def is_granted(delivery: Delivery, request: Callable[[], Awaitable[object]]) -> bool:
    """False if Discord refuses, as it would again. Or `NotThrough`."""
    await delivery.rate_limiter.wait()
    try:
        await request()
    except SEND_FAILURES as error:
        log.warning("A request for an event failed: %s", described(error))
        if not isinstance(error, discord.HTTPException) or is_rate_limit(error):
            raise NotThrough from None
        if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise NotThrough from None
        return False
    return True
