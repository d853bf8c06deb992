"""Logs a discord.py client in to the loopback stand-in."""

import asyncio
from contextlib import asynccontextmanager, contextmanager
from unittest.mock import patch

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from tests.support.openapi import payloads_checked


@contextmanager
def library_pointed_at(standin):
    """discord.py's addresses are global, so they are put back afterwards."""
    login = standin.environment
    with (
        patch.object(Route, "BASE", login["DISCORD_API_URL"]),
        patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(login["DISCORD_GATEWAY_URL"])),
        payloads_checked(standin),
    ):
        yield


@asynccontextmanager
async def logged_in(bot, standin):
    """Yields once the bot is ready."""
    with library_pointed_at(standin):
        async with bot:
            await bot.login(standin.environment["DISCORD_TOKEN"])
            session = asyncio.create_task(bot.connect())
            try:
                async with asyncio.timeout(30):
                    await bot.wait_until_ready()
                yield bot
            finally:
                await bot.close()
                await session


async def eventually(condition, seconds=60):
    """For what the stand-in sends no signal about, such as the bot's own state."""
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        return result
