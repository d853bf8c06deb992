"""What the REST routes of a server do: its roles, its members and its Scheduled Events."""

from datetime import datetime
from typing import Any

from testbed.playground import limits
from testbed.playground.calls import ApiCall, Reply
from testbed.playground.errors import ApiError
from testbed.playground.model import Guild, Json, Permission, User
from testbed.playground.scheduled_event import EXTERNAL, MEMBERS_ONLY, ScheduledEvent, Status
from testbed.playground.world import World

_MOST_OPEN_EVENTS = 100
_STATUS_CHANGES = {
    (Status.SCHEDULED, Status.ACTIVE),
    (Status.SCHEDULED, Status.CANCELED),
    (Status.ACTIVE, Status.COMPLETED),
}


def _guild(world: World, call: ApiCall) -> Guild:
    guild = world.guilds.get(int(call.params["guild_id"]))
    if guild is None or not guild.has_bot:
        raise ApiError.of(10004)
    return guild


def _member(world: World, guild: Guild, call: ApiCall) -> User:
    user_id = int(call.params["user_id"])
    user = world.bot if user_id == world.bot.id else world.users.get(user_id)
    if user is None or user in guild.departed:
        raise ApiError.of(10007)
    return user


def _need(world: World, guild: Guild, any_of: Permission) -> None:
    if not guild.permissions_of(world.bot) & any_of:
        raise ApiError.of(50013)


def get_roles(world: World, call: ApiCall) -> Reply:
    return Reply(200, _guild(world, call).wire_roles())


def get_member(world: World, call: ApiCall) -> Reply:
    guild = _guild(world, call)
    return Reply(200, guild.wire_member(_member(world, guild, call)))


def give_or_take_role(world: World, call: ApiCall) -> Reply:
    guild = _guild(world, call)
    _need(world, guild, Permission.MANAGE_ROLES)
    role = guild.roles.get(int(call.params["role_id"]))
    if role is None or role is guild.everyone:
        raise ApiError.of(10011)
    if role.managed or role.rank >= max(own.rank for own in guild.roles_of(world.bot)):
        raise ApiError.of(50013)
    member = _member(world, guild, call)
    if call.method == "PUT":
        role.holders.add(member)
    else:
        role.holders.discard(member)
    return Reply(204)


def list_events(world: World, call: ApiCall) -> Reply:
    return Reply(200, [event.wire() for event in _guild(world, call).open_events])


def create_event(world: World, call: ApiCall) -> Reply:
    guild = _guild(world, call)
    _need(world, guild, Permission.CREATE_EVENTS)
    details = _details(world, call.body, {})
    if len(guild.open_events) >= _MOST_OPEN_EVENTS:
        raise ApiError.of(30038)
    event = ScheduledEvent(world.new_id(), guild.id, world.bot.id, world.now, **details)
    guild.events[event.id] = event
    return Reply(200, event.wire())


def act_on_event(world: World, call: ApiCall) -> Reply:
    guild = _guild(world, call)
    event = guild.events.get(int(call.params["guild_scheduled_event_id"]))
    if event is None:
        raise ApiError.of(10070)
    if call.method == "GET":
        return Reply(200, event.wire())
    its_own = Permission.CREATE_EVENTS if event.creator_id == world.bot.id else Permission(0)
    _need(world, guild, Permission.MANAGE_EVENTS | its_own)
    if call.method == "DELETE":
        del guild.events[event.id]
        return Reply(204)
    _edit_event(world, event, call.body)
    return Reply(200, event.wire())


def _edit_event(world: World, event: ScheduledEvent, changes: Json) -> None:
    if event.is_finished:
        raise ApiError.of(180000)
    details = _details(world, changes, event.wire())
    status = changes.get("status") or event.status
    limits.require(
        status == event.status or (event.status, status) in _STATUS_CHANGES,
        f"an event that is {event.status.name.lower()} cannot be given status {status}",
    )
    limits.require(
        event.status is Status.SCHEDULED or details["start"] == event.start,
        "the start of an event that has begun cannot be moved",
    )
    for name, value in details.items():
        setattr(event, name, value)
    event.given_status = Status(status)


def _details(world: World, sent: Json, before: Json) -> dict[str, Any]:
    """The fields of a `ScheduledEvent`, from what was sent laid over what it had before."""
    whole = before | sent
    limits.require(whole.get("entity_type") == EXTERNAL, "only external events are simulated")
    limits.require(not whole.get("recurrence_rule"), "recurring events are not simulated")
    limits.require(whole.get("privacy_level") == MEMBERS_ONLY, "privacy_level must be 2")
    limits.require(whole.get("channel_id") is None, "an external event has no channel_id")
    limits.check_event_texts(whole)
    start, end = (_moment(whole, key) for key in ("scheduled_start_time", "scheduled_end_time"))
    limits.require(start < end, "an event cannot end before it starts")
    for key, moment in (("scheduled_start_time", start), ("scheduled_end_time", end)):
        limits.require(key not in sent or moment.timestamp() > world.now(), f"{key} is in the past")
    return {
        "name": whole["name"],
        "description": whole.get("description"),
        "location": whole["entity_metadata"]["location"],
        "start": start,
        "end": end,
    }


def _moment(event: Json, key: str) -> datetime:
    try:
        moment = datetime.fromisoformat(event[key])
    except (KeyError, TypeError, ValueError):
        raise ApiError.of(50035, f"{key} must be an ISO 8601 time") from None
    limits.require(moment.tzinfo, f"{key} needs its offset from UTC")
    return moment
