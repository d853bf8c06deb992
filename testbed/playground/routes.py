"""What each REST route does. Anything that a card game does not use is left out."""

import math
import time
from collections.abc import Callable
from typing import NamedTuple

from testbed.playground import guild_routes, limits, ratelimit
from testbed.playground.calls import ApiCall, Reply
from testbed.playground.errors import ApiError
from testbed.playground.model import (
    EPHEMERAL,
    LOADING,
    Callback,
    Channel,
    Interaction,
    InteractionType,
    Json,
    Message,
    Permission,
)
from testbed.playground.world import World

DEADLINE = 3.0
_OLD_SECONDS = 3600
_MOST_FOLLOW_UPS = 5  # For an interaction that comes through a user install alone.
_INSTALL_TYPES = (0, 1)  # To servers and to people, as a new application has it.
_NEW = {Callback.MESSAGE, Callback.DEFERRED_MESSAGE}
_IN_PLACE = {Callback.DEFERRED_UPDATE, Callback.UPDATE}
_CALLBACKS = {
    InteractionType.COMMAND: _NEW | {Callback.MODAL},
    InteractionType.COMPONENT: _NEW | _IN_PLACE | {Callback.MODAL},
    InteractionType.AUTOCOMPLETE: {Callback.CHOICES},
    InteractionType.MODAL: _NEW | _IN_PLACE,
}


def _me(world: World, call: ApiCall) -> Reply:
    return Reply(200, world.bot.wire())


def _application(world: World, call: ApiCall) -> Reply:
    application: Json = {
        "id": str(world.bot.id),
        "name": world.bot.name,
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": world.bot.wire(),
        "verify_key": "",
        "flags": 0,
        "interactions_endpoint_url": world.interactions_endpoint_url,
        "integration_types_config": {str(kind): {} for kind in _INSTALL_TYPES},
    }
    return Reply(200, application)


def _gateway(world: World, call: ApiCall) -> Reply:
    starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return Reply(200, {"url": world.gateway_url, "shards": 1, "session_start_limit": starts})


def _get_commands(world: World, call: ApiCall) -> Reply:
    if call.params["application_id"] != str(world.bot.id):
        raise ApiError.of(50001)
    return Reply(200, world.commands)


def _put_commands(world: World, call: ApiCall) -> Reply:
    ids = {command["name"]: command["id"] for command in _get_commands(world, call).body}
    limits.check_commands(call.payload)
    owner = {"application_id": str(world.bot.id), "version": str(world.new_id())}
    world.commands = [
        {
            **command,
            **owner,
            "id": ids.get(command["name"]) or str(world.new_id()),
            "integration_types": command.get("integration_types") or list(_INSTALL_TYPES),
        }
        for command in call.payload
    ]
    world.bot_arrived.set()
    return Reply(200, world.commands)


def _shown(message: Message) -> Reply:
    return Reply(200, message.wire(), message)


def _existing(message: Message | None) -> Message:
    if message is None or message.id not in message.channel.messages:
        raise ApiError.of(10008)
    return message


def _edit(world: World, message: Message, payload: Json, call: ApiCall) -> None:
    if message.channel.archived and message.owner is None:
        raise ApiError.of(50083)
    world.edit(message, payload, call.files)


def _open(world: World, channel: Channel | None) -> Channel:
    if channel is None or channel.id not in world.channels:
        raise ApiError.of(10003)
    if channel.locked:
        raise ApiError.of(160005)
    return channel


def _callback(world: World, call: ApiCall) -> Reply:
    interaction = call.interaction
    if interaction is None or call.params["interaction_id"] != str(interaction.id):
        raise ApiError.of(10062)
    if interaction.callback is not None:
        raise ApiError.of(40060)
    latency = time.monotonic() - interaction.sent
    if latency > DEADLINE:
        raise ApiError.of(10062)
    body = call.body
    limits.require(
        body.get("type") in _CALLBACKS[interaction.type],
        f"callback {body.get('type')} cannot answer a {interaction.type.name.lower()}",
    )
    kind = Callback(body["type"])
    _apply_callback(world, interaction, kind, body.get("data") or {}, call)
    interaction.callback, interaction.latency = kind, latency
    interaction.network_delay = call.delay
    if interaction.answered is not None and not interaction.answered.done():
        interaction.answered.set_result(True)

    summary: Json = {"id": str(interaction.id), "type": interaction.type}
    resource: Json = {"type": kind}
    message = interaction.message
    if message is not None:
        summary["response_message_id"] = str(message.id)
        summary["response_message_loading"] = bool(message.flags & LOADING)
        summary["response_message_ephemeral"] = message.owner is not None
    if message is not None and kind in (Callback.MESSAGE, Callback.UPDATE):
        resource["message"] = message.wire()
    changed = None if kind is Callback.DEFERRED_UPDATE else message
    return Reply(200, {"interaction": summary, "resource": resource}, changed)


def _apply_callback(
    world: World, interaction: Interaction, kind: Callback, data: Json, call: ApiCall
) -> None:
    if kind is Callback.CHOICES:
        interaction.choices = limits.check_choices(data)
    elif kind is Callback.MODAL:
        limits.check_modal(data)
        interaction.modal = data
    elif kind in _IN_PLACE:
        limits.require(interaction.source, "this modal was not opened from a message")
        if kind is Callback.UPDATE:
            _edit(world, _existing(interaction.source), data, call)
        interaction.message = interaction.source
    else:
        loading = kind is Callback.DEFERRED_MESSAGE
        if loading:
            limits.require(data.get("flags") in (None, 0, EPHEMERAL), "a defer takes one flag")
        channel = _open(world, interaction.channel)
        message = world.post(channel, data, call.files, answering=interaction, loading=loading)
        message.invoked_by, message.command = interaction.user, interaction.command
        interaction.message = message


def _webhook(world: World, call: ApiCall) -> Interaction:
    interaction = call.interaction
    if interaction is None or world.expired(interaction):
        raise ApiError.of(50027)
    if interaction.callback is None or call.params["webhook_id"] != str(world.bot.id):
        raise ApiError.of(10015)
    if interaction.channel.needs_user_install and not interaction.by_user_install:
        raise ApiError.of(50001)
    if interaction.channel.id not in world.channels:
        raise ApiError.of(10003)
    return interaction


def _follow_up(world: World, call: ApiCall) -> Reply:
    interaction = _webhook(world, call)
    channel = _open(world, interaction.channel)
    # The first follow-up after a defer fills the waiting message, and keeps its visibility.
    waiting = interaction.message
    if waiting is not None and waiting.flags & LOADING:
        _edit(world, _existing(waiting), call.body, call)
        return _shown(waiting)
    if interaction.by_user_install and interaction.follow_ups >= _MOST_FOLLOW_UPS:
        raise ApiError.of(40094)
    message = world.post(channel, call.body, call.files, answering=interaction)
    interaction.follow_ups += 1
    return _shown(message)


def _webhook_message(world: World, call: ApiCall) -> Message:
    interaction = _webhook(world, call)
    if "message_id" not in call.params:
        return _existing(interaction.message)
    message = _existing(interaction.channel.messages.get(int(call.params["message_id"])))
    if message is not interaction.message and message.interaction_id != interaction.id:
        raise ApiError.of(10008)
    return message


def _channel(world: World, call: ApiCall) -> Channel:
    channel = world.channels.get(int(call.params["channel_id"]))
    if channel is None:
        raise ApiError.of(10003)
    needed = Permission.VIEW_CHANNEL | (Permission.CONNECT if channel.voice else 0)
    absent = channel.shuts_out_bot or (channel.guild is not None and not channel.guild.has_bot)
    if absent or needed not in channel.bot_permissions:
        raise ApiError.of(50001)
    if call.files and Permission.ATTACH_FILES not in channel.bot_permissions:
        raise ApiError.of(50013)
    if call.body.get("embeds") and Permission.EMBED_LINKS not in channel.bot_permissions:
        raise ApiError.of(50013)
    return channel


def _get_channel(world: World, call: ApiCall) -> Reply:
    return Reply(200, _channel(world, call).wire())


def _post(world: World, call: ApiCall) -> Reply:
    channel = _open(world, _channel(world, call))
    needed = Permission.SEND_MESSAGES_IN_THREADS if channel.parent else Permission.SEND_MESSAGES
    if needed not in channel.bot_permissions:
        raise ApiError.of(50013)
    nonce = call.body.get("nonce")
    limits.check_nonce(nonce)
    if call.body.get("enforce_nonce") and (first := world.nonces.find(nonce)):
        return Reply(200, first.wire())
    message = world.post(channel, call.body, call.files)
    world.nonces.note(nonce, message)
    return _shown(message)


def _history(world: World, call: ApiCall) -> Reply:
    """Newest first. Without Read Message History, Discord answers with an empty list."""
    channel = _channel(world, call)
    limits.require(all(map(str.isdecimal, call.query.values())), "the query takes only numbers")
    asked = {name: int(value) for name, value in call.query.items()}
    most = asked.pop("limit", 50)
    limits.require(1 <= most <= 100, "limit must be 1 to 100")
    limits.require(list(asked) in ([], ["before"], ["after"]), "give only `before` or `after`")
    if Permission.READ_MESSAGE_HISTORY not in channel.bot_permissions:
        return Reply(200, [])
    after, before = asked.get("after", 0), asked.get("before", math.inf)
    found = [m for m in channel.messages.values() if m.owner is None and after < m.id < before]
    page = found[:most] if "after" in asked else found[-most:]
    # What people wrote needs the Message Content intent.
    hidden = {"content": ""}
    return Reply(200, [m.wire() | ({} if m.author.bot else hidden) for m in reversed(page)])


def _channel_message(world: World, call: ApiCall) -> Message:
    message = _existing(_channel(world, call).messages.get(int(call.params["message_id"])))
    if message.owner is not None:
        raise ApiError.of(10008)
    if message.author is not world.bot and call.method != "GET":
        raise ApiError.of(50005 if call.method == "PATCH" else 50013)
    return message


def _act_on_message(world: World, call: ApiCall) -> Reply:
    find = _channel_message if "channel_id" in call.params else _webhook_message
    message = find(world, call)
    if call.method == "DELETE":
        world.delete(message)
        return Reply(204, message=message)
    if call.method == "GET":
        may_read = Permission.READ_MESSAGE_HISTORY in message.channel.bot_permissions
        if "channel_id" in call.params and not may_read:
            raise ApiError.of(50001)
        return Reply(200, message.wire())
    if world.rations_old_edits and time.time() - message.posted.timestamp() > _OLD_SECONDS:
        error = ApiError.rate_limited(_OLD_SECONDS)
        error.body["code"] = 30046
        raise error
    _edit(world, message, call.body, call)
    return _shown(message)


class Route(NamedTuple):
    """One address of the API, and its handler."""

    method: str
    path: str
    handle: Callable[[World, ApiCall], Reply]
    limit: ratelimit.Limit | None = None


_HOOK = "/webhooks/{webhook_id}/{webhook_token}"
_MESSAGE = "/channels/{channel_id}/messages/{message_id}"
_MEMBER = "/guilds/{guild_id}/members/{user_id}"
_EVENTS = "/guilds/{guild_id}/scheduled-events"
ROUTES = (
    Route("POST", "/interactions/{interaction_id}/{interaction_token}/callback", _callback),
    *(
        Route(method, f"{_HOOK}/messages/{which}", _act_on_message, ratelimit.WEBHOOK)
        for which in ("@original", "{message_id}")
        for method in ("PATCH", "DELETE", "GET")
    ),
    Route("POST", _HOOK, _follow_up, ratelimit.WEBHOOK),
    Route("PATCH", _MESSAGE, _act_on_message, ratelimit.CHANNEL_EDIT),
    Route("DELETE", _MESSAGE, _act_on_message, ratelimit.CHANNEL_DELETE),
    Route("GET", _MESSAGE, _act_on_message),
    Route("POST", "/channels/{channel_id}/messages", _post, ratelimit.CHANNEL_POST),
    Route("GET", "/channels/{channel_id}/messages", _history),
    Route("GET", "/channels/{channel_id}", _get_channel),
    Route("GET", "/guilds/{guild_id}/roles", guild_routes.get_roles),
    Route("GET", _MEMBER, guild_routes.get_member),
    Route("PUT", _MEMBER + "/roles/{role_id}", guild_routes.give_or_take_role),
    Route("DELETE", _MEMBER + "/roles/{role_id}", guild_routes.give_or_take_role),
    Route("GET", _EVENTS, guild_routes.list_events),
    Route("POST", _EVENTS, guild_routes.create_event),
    *(
        Route(method, _EVENTS + "/{guild_scheduled_event_id}", guild_routes.act_on_event)
        for method in ("GET", "PATCH", "DELETE")
    ),
    Route("GET", "/users/@me", _me),
    Route("GET", "/oauth2/applications/@me", _application),
    Route("GET", "/gateway/bot", _gateway),
    Route("GET", "/applications/{application_id}/commands", _get_commands),
    Route("PUT", "/applications/{application_id}/commands", _put_commands),
)
