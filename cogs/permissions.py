"""What the bot needs from a server."""

import discord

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


def missing_for_table(interaction: discord.Interaction) -> list[str]:
    """The permissions without which a table here could not be kept up to date."""
    if interaction.app_permissions.administrator:
        return []
    in_thread = isinstance(interaction.channel, discord.Thread)
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    needed = ("view_channel", sending, "attach_files")
    return [name for name in needed if not getattr(interaction.app_permissions, name)]
