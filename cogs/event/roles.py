"""Which roles an event may use. The bot must never lend anyone a power that they lack."""

import discord

from landlord.basics.refusals import Refusal
from landlord.events.plan import Plan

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


def require_harmless(champions: discord.Role) -> None:
    if champions.is_default() or champions.managed:
        raise UnfitRole("nobody can give it")
    if is_moderators(champions):
        raise UnfitRole("it has a moderator's permissions").about("moderators")


def require_usable_by(manager: discord.Member, plan: Plan) -> None:
    """Also for roles that someone else chose: whoever sets the time and place can steer them."""
    guild = manager.guild
    if manager.id == guild.owner_id:
        return
    champions = guild.get_role(plan.champion_role_id or 0)
    if champions and why_not_given_by(manager, champions):
        raise UnfitRole("the manager could not give it").about("not-yours")
    # If the bot cannot mention it either, nothing is lent, and the manager is told so.
    mentioned = guild.get_role(plan.mention_role_id or 0)
    if mentioned and may_mention(guild.me, mentioned) and not may_mention(manager, mentioned):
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
