"""Sends the slash commands to Discord, but only when they have changed."""

import hashlib
import json
import logging
from typing import Any, Protocol

import aiohttp
import discord
from discord.ext import commands

log = logging.getLogger(__name__)

_KEY = "synced_commands"


class _Notes(Protocol):
    async def get_meta(self, key: str, /) -> str | None: ...

    async def set_meta(self, key: str, value: str, /) -> None: ...


async def sync_if_changed(bot: commands.AutoShardedBot, store: _Notes) -> bool:
    """Says whether commands were sent. A failure is logged, and tried again at the next start."""
    if bot.shard_ids is not None and 0 not in bot.shard_ids:
        return False
    payload = json.dumps(await _payload(bot.tree), sort_keys=True)
    # Another application has none of the commands, whatever the hash says.
    fingerprint = f"{bot.application_id}:{hashlib.sha256(payload.encode()).hexdigest()}"
    if await store.get_meta(_KEY) == fingerprint:
        return False
    try:
        synced = await bot.tree.sync()
    # KeyError and TypeError are how the library meets a proxy's answer that is not a command list.
    except (discord.DiscordException, aiohttp.ClientError, OSError, KeyError, TypeError) as error:
        log.error("Could not register the slash commands; the next start tries again: %r", error)
        return False
    await store.set_meta(_KEY, fingerprint)
    log.info("Registered %d slash commands.", len(synced))
    return True


async def _payload(tree: discord.app_commands.CommandTree[Any]) -> list[dict[str, Any]]:
    if tree.translator is None:
        return [command.to_dict(tree) for command in tree.get_commands()]
    return [
        await command.get_translated_payload(tree, tree.translator)
        for command in tree.get_commands()
    ]
