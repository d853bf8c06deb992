"""The language of what the bot posts on a server when nobody has asked."""

import discord

from data.locales import Catalogue, catalogue
from data.store import Store


async def language_of(store: Store, client: discord.Client, guild_id: int) -> Catalogue:
    guild = client.get_guild(guild_id)
    chosen = (await store.settings.of_server(guild_id)).settings.language
    return catalogue(chosen, guild.preferred_locale.value if guild else "")
