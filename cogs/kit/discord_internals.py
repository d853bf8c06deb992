"""Every use of discord.py that its documentation does not promise.

The library's minor version is pinned for these, and tests/cogs/kit/test_discord_internals.py fails
when one of them changes.
"""

import asyncio
import copy
import io
from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import Any, cast

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route, handle_message_parameters
from discord.webhook.async_ import async_context, interaction_message_response_params

Json = dict[str, Any]


class DrawnView(discord.ui.View):
    """Controls that are only drawn. Being finished, the library never stores or dispatches it."""

    def __init__(self, rows: Sequence[Sequence[Json]]) -> None:
        super().__init__(timeout=None)
        self._drawn = rows

    def to_components(self) -> list[Json]:
        return [{"type": 1, "components": list(row)} for row in self._drawn if row]

    def is_finished(self) -> bool:
        return True


class _Reader(io.BytesIO):
    """Stays open for retries, and refuses the library's own way of seeing to that.

    Replacing `close` makes a reference cycle, which would keep each picture until a collection.
    """

    def close(self) -> None:
        pass

    def __setattr__(self, name: str, value: object) -> None:
        pass


def file_of(data: bytes, filename: str, description: str | None) -> discord.File:
    return discord.File(_Reader(data), filename, description=description)


def response_to(interaction: discord.Interaction) -> discord.InteractionResponse[discord.Client]:
    """`interaction.response` would be a reference cycle, left for the collector at each click."""
    return discord.InteractionResponse(interaction)


def forget_message(interaction: discord.Interaction) -> None:
    """An interaction is kept for its token, and the parsed message is most of its weight."""
    interaction.message = None


async def update_clicked(interaction: discord.Interaction, **arguments: Any) -> None:
    """As `response.edit_message`, without parsing the message that comes back."""
    kind = discord.InteractionResponseType.message_update
    with interaction_message_response_params(type=kind.value, **arguments) as parameters:
        await async_context.get().create_interaction_response(
            interaction.id, interaction.token, params=parameters, **_connection_of(interaction)
        )


async def edit_original(interaction: discord.Interaction, **arguments: Any) -> None:
    """As `edit_original_response`, without parsing the message that comes back."""
    with handle_message_parameters(**arguments) as parameters:
        await async_context.get().edit_original_interaction_response(
            interaction.application_id,
            interaction.token,
            payload=parameters.payload,
            multipart=parameters.multipart,
            files=parameters.files,
            **_connection_of(interaction),
        )


class _ImpatientSession:
    """Raises at a 429, before the library can see it."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    def request(self, *arguments: Any, **options: Any) -> Any:
        return self._session.request(*arguments, raise_for_status=self._check, **options)

    async def _check(self, response: aiohttp.ClientResponse) -> None:
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            response.raise_for_status()


def impatient_followup(interaction: discord.Interaction) -> discord.Webhook:
    """`interaction.followup` waits out a 429, and holds up every edit on its token meanwhile."""
    webhook = copy.copy(interaction.followup)
    webhook.session = cast(aiohttp.ClientSession, _ImpatientSession(webhook.session))
    return webhook


def _connection_of(interaction: discord.Interaction) -> dict[str, Any]:
    http = interaction.client.http
    return {"session": interaction._session, "proxy": http.proxy, "proxy_auth": http.proxy_auth}


def closed_gate(client: discord.Client) -> asyncio.Event | None:
    """During a global 429, what the library's requests with the bot token are waiting for.

    The request that met the 429 sleeps and then sets it. If that is cancelled, it is never set.
    """
    gate = client.http._global_over  # The library makes it when it logs in over HTTP.
    return gate if gate and not gate.is_set() else None


def watch_last_messages(client: discord.Client, notice: Callable[[int, int], None]) -> None:
    """Calls `notice(channel_id, last_message_id)` at each interaction.

    The library drops that field when it has the channel cached.
    """
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def notice_and_parse(data: Json) -> None:
        channel = data.get("channel") or {}
        if last := channel.get("last_message_id"):
            notice(int(channel["id"]), int(last))
        parse(data)

    parsers["INTERACTION_CREATE"] = notice_and_parse


def mend_ready(client: discord.AutoShardedClient, first_shard: int) -> None:
    parsers = client._connection.parsers
    parse = parsers["READY"]

    def parse_afresh(data: Json) -> None:
        # The field is optional, and a proxy may drop it, but the library insists on it.
        data = {"shard": [first_shard, client.shard_count], **data}
        # The library would keep the servers that removed the bot between two sessions.
        listed = {int(guild["id"]) for guild in data["guilds"]}
        for guild in list(client.guilds):
            if guild.shard_id == data["shard"][0] and guild.id not in listed:
                client._connection._remove_guild(guild)
        parse(data)

    parsers["READY"] = parse_afresh


def set_addresses(api_url: str | None, gateway_url: str | None) -> None:
    """The library keeps its addresses in class attributes, so this holds for the whole process."""
    if api_url is not None:
        Route.BASE = api_url
    if gateway_url is not None:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


def api_url() -> str:
    return Route.BASE


def gateway_url() -> str:
    return str(DiscordWebSocket.DEFAULT_GATEWAY)


def silence_voice_warnings() -> None:
    discord.VoiceClient.warn_nacl = False
    discord.VoiceClient.warn_dave = False


async def give_role(client: discord.Client, guild_id: int, user_id: int, role_id: int) -> None:
    """The documented way needs a member, and the bot keeps none."""
    await client.http.add_role(guild_id, user_id, role_id)


async def take_role(client: discord.Client, guild_id: int, user_id: int, role_id: int) -> None:
    await client.http.remove_role(guild_id, user_id, role_id)
