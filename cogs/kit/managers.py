"""Who may manage the bot on a server."""

import discord
from discord import app_commands

from cogs.kit import command_text
from cogs.kit.call import Call
from landlord.basics.refusals import Refusal


class NotManager(Refusal):
    """The person may not manage this server."""

    code = "not_manager"


def admin_group() -> app_commands.Group:
    return app_commands.Group(
        **command_text.named("admin"),
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )


def require_manager(call: Call) -> None:
    """Discord's own check is only a default, and does not cover buttons."""
    if not call.manages_server:
        raise NotManager("Manage Server is needed")
