"""Builds a slash command's interaction data, refusing what Discord's own client would."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from testbed.playground.group_dm import Chat
from testbed.playground.model import Channel, Guild, Json, Role, User
from testbed.playground.world import World

_SUBCOMMAND, _GROUP, _STRING, _INTEGER, _BOOLEAN, _NUMBER = 1, 2, 3, 4, 5, 10
_USER, _CHANNEL, _ROLE = 6, 7, 8
_SERVER, _BOT_DM, _CHAT = 0, 1, 2
_USER_INSTALL = 1
_TYPES: dict[int, tuple[type, ...]] = {
    _STRING: (str,),
    _INTEGER: (int,),
    _BOOLEAN: (bool,),
    _NUMBER: (int, float),
    _USER: (User,),
    _CHANNEL: (Channel,),
    _ROLE: (Role,),
}


class MissingOption(ValueError):
    """A command was sent without an option that it requires."""


def context_of(channel: Channel) -> int:
    """Discord's number for this kind of place."""
    if isinstance(channel, Chat):
        return _CHAT
    return _BOT_DM if channel.guild is None else _SERVER


def _default_contexts(command: Json) -> list[int]:
    """Discord's documentation says all three, but group DMs are left out."""
    return [_SERVER] if command.get("dm_permission") is False else [_SERVER, _BOT_DM]


def available(world: World, user: User, channel: Channel) -> list[Json]:
    """The commands that this person is offered here."""
    context = context_of(channel)

    def offered(command: Json) -> bool:
        if context not in (command.get("contexts") or _default_contexts(command)):
            return False
        is_installed = user.has_app and _USER_INSTALL in command["integration_types"]
        if channel.needs_user_install and not is_installed:
            return False
        needed = command.get("default_member_permissions")
        if needed is None or channel.guild is None:
            return True
        return int(needed) != 0 and not int(needed) & ~int(channel.guild.permissions_of(user))

    return [command for command in world.commands if offered(command)]


def command_data(
    world: World,
    user: User,
    channel: Channel,
    name: str,
    values: dict[str, Any],
    focused: str | None = None,
) -> Json:
    """`name` includes any subcommand, as in "admin season". Raises ValueError with the reason."""
    path: list[Json] = []
    declared = available(world, user, channel)
    for word in name.split():
        step = next((item for item in declared if item["name"] == word), None)
        if step is None or (path and step["type"] not in (_SUBCOMMAND, _GROUP)):
            raise ValueError(f"There is no /{name} command for {user.name} here.")
        path.append(step)
        declared = step.get("options") or []
    if not path or any(option["type"] in (_SUBCOMMAND, _GROUP) for option in declared):
        raise ValueError(f"/{name} needs a subcommand.")
    if unknown := values.keys() - {option["name"] for option in declared}:
        raise ValueError(f"/{name} has no option called {min(unknown)}.")

    options: list[Json] = []
    for option in declared:
        entry = {"name": option["name"], "type": option["type"]}
        value = values.get(option["name"])
        if option["name"] == focused:
            if not option.get("autocomplete"):
                raise ValueError(f"{focused} has no autocomplete.")
            options.append({**entry, "value": str(value or ""), "focused": True})
        elif value is not None:
            _check_value(option, value)
            if isinstance(value, Role | Channel) and value.guild is not channel.guild:
                raise ValueError(f"{option['name']} must be on this server.")
            by_id = isinstance(value, User | Role | Channel)
            options.append({**entry, "value": str(value.id) if by_id else value})
        elif option.get("required") and focused is None:
            raise MissingOption(f"/{name} needs {option['name']}.")
    for step in reversed(path[1:]):
        options = [{"name": step["name"], "type": step["type"], "options": options}]

    data = {"id": path[0]["id"], "name": path[0]["name"], "type": 1, "options": options}
    if resolved := _resolved(user, channel.guild, values.values()):
        data["resolved"] = resolved
    return data


def _resolved(asker: User, guild: Guild | None, values: Iterable[Any]) -> Json:
    """The people, roles and channels that the options name by id."""
    resolved: defaultdict[str, Json] = defaultdict(dict)
    for value in values:
        if isinstance(value, User):
            resolved["users"][str(value.id)] = value.wire()
            if guild is not None and value not in guild.departed:
                resolved["members"][str(value.id)] = guild.wire_member(value)
        elif isinstance(value, Role):
            resolved["roles"][str(value.id)] = value.wire()
        elif isinstance(value, Channel) and guild is not None:
            permissions = str(int(guild.permissions_of(asker)))
            resolved["channels"][str(value.id)] = value.wire() | {"permissions": permissions}
    return resolved


def _check_value(option: Json, value: Any) -> None:
    name = option["name"]
    if type(value) not in _TYPES.get(option["type"], ()):
        raise ValueError(f"That is the wrong kind of value for {name}.")
    if option.get("choices") and value not in [choice["value"] for choice in option["choices"]]:
        raise ValueError(f"{name} must be one of its choices.")
    if (kinds := option.get("channel_types")) and value.wire()["type"] not in kinds:
        raise ValueError(f"That kind of channel is not offered for {name}.")
    if isinstance(value, str):
        size, bound, unit, most = len(value), "length", " characters", 6000
    elif option["type"] in (_INTEGER, _NUMBER):
        size, bound, unit, most = value, "value", "", 2**53
    else:
        return
    least, most = option.get(f"min_{bound}", -most), option.get(f"max_{bound}", most)
    if not least <= size:
        raise ValueError(f"{name} must be at least {least}{unit}.")
    if size > most:
        raise ValueError(f"{name} must be at most {most}{unit}.")
