"""What the bot needs from a server."""

from collections.abc import Iterable

import discord

from data.locales import Catalogue

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    connect=True,
    speak=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=INVITE_PERMISSIONS, scopes=("bot", "applications.commands")
    )


def missing_for_table(interaction: discord.Interaction) -> list[str]:
    """The permissions without which a table here could not be kept up to date."""
    return _missing(interaction.channel, interaction.app_permissions)


def missing_for_event(channel: discord.abc.GuildChannel) -> list[str]:
    """As for a table, in any of a server's channels."""
    return _missing(channel, channel.permissions_for(channel.guild.me))


def missing_for_home(channel: discord.abc.GuildChannel, allowed: discord.Permissions) -> list[str]:
    """As for a table, and the bot must be able to find its standing message."""
    return _missing(channel, allowed, "read_message_history")


def named(say: Catalogue, names: Iterable[str]) -> str:
    return say("list-separator").join(say(f"permission-{name}") for name in names)


def _missing(channel: object, allowed: discord.Permissions, *also: str) -> list[str]:
    if allowed.administrator:
        return []
    in_thread = isinstance(channel, discord.Thread)
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    needed = ["view_channel", sending, "attach_files", *also]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    return [name for name in needed if not getattr(allowed, name)]


def is_absent(interaction: discord.Interaction) -> bool:
    """A server can have an app's commands without its bot, and is then only a stub."""
    return interaction.client.get_guild(interaction.guild_id or 0) is None


async def is_shut_out(interaction: discord.Interaction) -> bool:
    """Permissions say nothing of who is in a private thread, so Discord is asked."""
    thread = interaction.channel
    if thread is None or thread.type is not discord.ChannelType.private_thread:
        return False
    try:
        await interaction.client.fetch_channel(thread.id)
    except (discord.Forbidden, discord.NotFound):
        return True
    return False
