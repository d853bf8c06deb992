"""Says where Discord is to offer each command. Left unsaid, none is offered in a group DM."""

from discord import app_commands
from discord.ext import commands


def offer_everywhere(bot: commands.AutoShardedBot) -> None:
    """Call it once logged in, with every cog added. Commands for servers only stay so."""
    for command in bot.tree.get_commands():
        outside = not command.guild_only
        command.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=outside, private_channel=outside
        )
    # Discord does not apply a change in the portal to commands that it already has. Named here,
    # the install types are part of the commands, so a change has them sent again.
    assert bot.application is not None
    bot.tree.allowed_installs = app_commands.AppInstallationType(
        guild=True if bot.application.guild_integration_config else None,
        user=True if bot.application.user_integration_config else None,
    )
