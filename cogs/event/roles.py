"""Which roles an event may use. The bot must never lend anyone a power that they lack."""

import discord

from landlord.basics.refusals import Refusal

_MODERATORS = discord.Permissions.elevated() | discord.Permissions(
    view_audit_log=True,
    view_guild_insights=True,
    manage_nicknames=True,
    manage_events=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
    pin_messages=True,
    bypass_slowmode=True,
    mention_everyone=True,
)
# A new role starts with the permissions that everyone has, which often include these.
_COMMONLY_SHARED = discord.Permissions(
    mention_everyone=True, pin_messages=True, bypass_slowmode=True
)


class UnfitRole(Refusal):
    """The event cannot use this role, or this person cannot choose it."""

    code = "unfit_role"


def require_champions_role(role: discord.Role, chooser: discord.Member) -> None:
    if role.is_default() or role.managed:
        raise UnfitRole("nobody can give it")
    if is_moderators(role):
        raise UnfitRole("it has a moderator's permissions").about("moderators")
    if chooser.id != role.guild.owner_id and why_not_given_by(chooser, role):
        raise UnfitRole("the manager could not give it").about("not-yours")


def require_mentionable(role: discord.Role, chooser: discord.Member) -> None:
    """If the bot cannot mention it either, nothing is lent, and the manager is told so."""
    if may_mention(role.guild.me, role) and not may_mention(chooser, role):
        raise UnfitRole("the manager could not mention it").about("mention")


def is_moderators(role: discord.Role) -> bool:
    """A power that everyone has already is no moderator's. One in a single channel is."""
    guild = role.guild
    granted = role.permissions & ~(guild.default_role.permissions & _COMMONLY_SHARED)
    in_channels = (channel.overwrites_for(role).pair()[0] for channel in guild.channels)
    return any((each & _MODERATORS).value for each in (granted, *in_channels))


def why_not_given_by(member: discord.Member, role: discord.Role) -> str | None:
    """Names a text."""
    if not member.guild_permissions.manage_roles:
        return "permission"
    return None if member.top_role > role else "too-high"


def may_mention(member: discord.Member, role: discord.Role) -> bool:
    is_open = role.mentionable and not role.is_default()
    return is_open or member.guild_permissions.mention_everyone


def mention_of(role_id: int, guild_id: int) -> str:
    """The role that everyone has shares the server's id, and has a mention of its own."""
    return "@everyone" if role_id == guild_id else f"<@&{role_id}>"
