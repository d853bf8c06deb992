"""Keeps what everyone would see to the game's home, on a server that has chosen one."""

import discord

from cogs.kit.call import Call
from cogs.kit.delivery.errors import SEND_FAILURES
from cogs.kit.layout import Layout
from data.store.homes import HomeStore


async def home_elsewhere(homes: HomeStore, call: Call) -> int | None:
    """The home's channel, if there is one and the call is from neither it nor a thread of it."""
    guild, here = call.interaction.guild, call.interaction.channel
    if guild is None or not call.place.has_bot:
        return None
    home_id = await homes.channel_of(guild.id)
    here_id = here.parent_id if isinstance(here, discord.Thread) else call.channel_id
    if home_id in (None, here_id):
        return None
    # A deleted channel may still be stored, and must lock nobody out.
    return home_id if guild.unavailable or guild.get_channel(home_id) else None


async def point_home(homes: HomeStore, call: Call, key: str) -> bool:
    """Outside the home, answers with this text, which links to it, and returns True."""
    if home_id := await home_elsewhere(homes, call):
        await call.tell(call.say(key, channel=f"<#{home_id}>"))
    return home_id is not None


async def announce_at_home(homes: HomeStore, call: Call, text: str) -> None:
    """As `Call.announce`, but in the home. If that will not take it, the caller alone is told."""
    if (home_id := await home_elsewhere(homes, call)) is None:
        await call.announce(text)
        return
    home = call.interaction.client.get_partial_messageable(home_id)
    try:
        await home.send(**Layout(text).for_sending())
    except SEND_FAILURES:
        await call.tell(text)
    else:
        await call.tell(call.say("home-announced", channel=f"<#{home_id}>"))
