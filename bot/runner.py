"""One life of the bot: lock, open the database, log in, serve, and close in that order reversed."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING

import discord

from bot import connection
from bot.errors import OperatorError
from bot.process_lock import hold_shards, report_file
from bot.report import State, reporting
from bot.settings import Settings
from cogs.kit.discord_internals import gateway_url
from cogs.kit.permissions import invite_link

if TYPE_CHECKING:
    from bot.client import DouDizhuBot

log = logging.getLogger(__name__)


async def serve(settings: Settings, online: Callable[[discord.Client], None]) -> None:
    """Runs the bot until cancelled, calling `online` once the gateway has answered every shard."""
    # Imported here so that signals are already handled while the game loads.
    from bot.client import DouDizhuBot
    from bot.health import state_of
    from data.store import Store, StoreError
    from landlord.basics.refusals import NotSaved

    connection.configure_library(settings)
    async with AsyncExitStack() as stack:
        renew_locks = stack.enter_context(hold_shards(settings))
        reporter = await stack.enter_async_context(reporting(report_file(settings), renew_locks))
        try:
            store = await Store.open(settings.database)
        except StoreError as error:
            raise OperatorError(str(error)) from None
        stack.push_async_callback(store.close)
        bot = await stack.enter_async_context(DouDizhuBot(settings, store))
        reporter.look = lambda: state_of(bot)
        if settings.metrics_port is not None:
            from bot.metrics import serving_metrics

            metrics = serving_metrics(bot, settings.metrics_host, settings.metrics_port)
            await stack.enter_async_context(metrics)
        try:
            await connection.log_in(bot, settings)
        except NotSaved as refusal:
            raise OperatorError(
                f"Cannot use the database {settings.database} ({refusal}): start the bot again."
            ) from None
        bot.start_watchers()
        bot.chores.start()
        try:
            with connection.plain_failures(settings):
                await _stay_connected(bot, settings, online)
        finally:
            reporter.look = lambda: State("stopping")


async def _stay_connected(
    bot: "DouDizhuBot", settings: Settings, online: Callable[[discord.Client], None]
) -> None:
    connected = asyncio.ensure_future(bot.wait_for("connect"))
    all_connected = asyncio.create_task(bot.online.wait())
    session = asyncio.create_task(bot.connect())
    try:
        # The library would retry a wrong gateway address for ever; later drops are its to mend.
        while True:
            bot.identify_queue.has_waited = False
            done, _ = await asyncio.wait(
                (connected, session),
                timeout=connection.PATIENCE,
                return_when=asyncio.FIRST_COMPLETED,
            )
            if done or not bot.identify_queue.has_waited:
                break
        if not done:
            variable = "DISCORD_GATEWAY_URL" if settings.gateway_url else None
            raise connection.unreachable(gateway_url(), variable, "the gateway did not answer")
        await asyncio.wait((all_connected, session), return_when=asyncio.FIRST_COMPLETED)
        if all_connected.done():
            online(bot)
        await session
    finally:
        connected.cancel()
        all_connected.cancel()
        session.cancel()


def announce(bot: discord.Client) -> None:
    assert bot.application_id is not None
    link = invite_link(bot.application_id)
    print(f"Online as {bot.user}. Add it to a server with this link:\n{link}", flush=True)
