"""What a server's managers do with its roles and members, and what the bot hears of it."""

from dataclasses import dataclass
from typing import Any

from testbed.playground.gateway import Gateway
from testbed.playground.model import Guild, Permission, Role, User
from testbed.playground.world import World


@dataclass(frozen=True)
class Roles:
    """Each change is sent to the bot if Discord would send it without the members intent."""

    world: World
    gateway: Gateway

    def add(self, guild: Guild, name: str, **details: Any) -> Role:
        """`details` are fields of `Role`. By default it lies lowest, as a new role does."""
        role = Role(guild.id + next(guild.role_numbers), name, guild, **details)
        guild.roles[role.id] = role
        self._tell(guild, "GUILD_ROLE_CREATE", role=role.wire())
        return role

    def edit(self, role: Role, **changes: Any) -> None:
        for name, value in changes.items():
            setattr(role, name, value)
        self._tell(role.guild, "GUILD_ROLE_UPDATE", role=role.wire())

    def delete(self, role: Role) -> None:
        del role.guild.roles[role.id]
        role.holders.clear()
        self._tell(role.guild, "GUILD_ROLE_DELETE", role_id=str(role.id))

    def give(self, role: Role, user: User) -> None:
        role.holders.add(user)
        self._member_changed(role.guild, user)

    def take(self, role: Role, user: User) -> None:
        role.holders.discard(user)
        self._member_changed(role.guild, user)

    def allow_bot(self, guild: Guild, permissions: Permission) -> None:
        self.edit(guild.bot_role, permissions=guild.bot_role.permissions | permissions)

    def forbid_bot(self, guild: Guild, permissions: Permission) -> None:
        self.edit(guild.bot_role, permissions=guild.bot_role.permissions & ~permissions)

    def remove_member(self, guild: Guild, user: User) -> None:
        guild.departed.add(user)
        for role in guild.roles.values():
            role.holders.discard(user)

    def _member_changed(self, guild: Guild, user: User) -> None:
        if user is self.world.bot:
            self._tell(guild, "GUILD_MEMBER_UPDATE", **guild.wire_member(user))

    def _tell(self, guild: Guild, event: str, **data: Any) -> None:
        if guild.has_bot:
            self.gateway.dispatch(event, {"guild_id": str(guild.id), **data}, guild)
