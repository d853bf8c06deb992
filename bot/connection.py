"""Points discord.py at Discord or a stand-in, and puts its failures into plain words."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
import yarl

from bot.errors import OperatorError
from bot.settings import Settings
from cogs.kit.discord_internals import api_url, set_addresses, silence_voice_warnings

PATIENCE = 15.0
_REJECTED = (
    "Discord rejected DISCORD_TOKEN: press Reset Token on the Bot page of the Developer Portal "
    "and copy the new one into .env."
)
_CLOSE_CODES = {
    4004: _REJECTED,
    4010: "Discord refused the shards: check DOUDIZHU_SHARD_COUNT and DOUDIZHU_SHARD_IDS.",
    4011: "Discord needs more shards for this bot: raise DOUDIZHU_SHARD_COUNT, or unset it.",
}


def configure_library(settings: Settings) -> None:
    set_addresses(settings.api_url, settings.gateway_url)
    # Voice is optional, and `doudizhu doctor` says what it lacks.
    silence_voice_warnings()


def unreachable(url: str, variable: str | None, reason: str) -> OperatorError:
    advice = f"check {variable}" if variable else "check this machine's network"
    return OperatorError(f"Cannot reach Discord at {yarl.URL(url).origin()} ({reason}): {advice}.")


def _untrusted(
    error: aiohttp.ClientConnectorCertificateError, variable: str | None
) -> OperatorError:
    """The network works. Python from python.org comes to macOS with no root certificates."""
    roots = (
        "run Install Certificates.command, in Python's folder under Applications"
        if sys.platform == "darwin"
        else "install the system's root certificates (ca-certificates on Linux)"
    )
    return OperatorError(
        f"Python does not trust the certificate of {error.host}: {roots}, "
        f"or check this machine's clock and {variable or 'any proxy'}."
    )


@contextmanager
def plain_failures(settings: Settings) -> Iterator[None]:
    """Turns a refusal by Discord, or a failure to reach it, into an `OperatorError`."""
    variable = "DISCORD_API_URL" if settings.api_url else None
    try:
        yield
    except discord.LoginFailure:
        raise OperatorError(_REJECTED) from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection with code {error.code}: start the bot again."
        raise OperatorError(_CLOSE_CODES.get(error.code, closed)) from None
    except discord.HTTPException as error:
        raise unreachable(api_url(), variable, f"it answered {error.status}") from None
    except discord.GatewayNotFound:
        raise unreachable(api_url(), variable, "it named no gateway") from None
    except TimeoutError:
        raise unreachable(api_url(), variable, "no answer") from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise _untrusted(error, variable) from None
    except aiohttp.ClientSSLError:
        raise unreachable(api_url(), variable, "no secure connection could be made") from None
    except aiohttp.ClientError:
        raise unreachable(api_url(), variable, "the connection failed") from None


async def log_in(client: discord.Client, settings: Settings) -> None:
    """Logs in without the gateway. Only Discord's part is timed, not the client's own set-up."""
    token = settings.require_token()
    with plain_failures(settings):
        async with asyncio.timeout(None) as limit:

            def give_up_unless_answered() -> None:
                if client.application is None:
                    limit.reschedule(0)

            timer = asyncio.get_running_loop().call_later(PATIENCE, give_up_unless_answered)
            try:
                await client.login(token)
            except (KeyError, TypeError):
                if client.application is not None:
                    raise
                variable = "DISCORD_API_URL" if settings.api_url else None
                raise unreachable(api_url(), variable, "something else answered") from None
            finally:
                timer.cancel()
