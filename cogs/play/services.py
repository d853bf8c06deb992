"""What the bot offers each feature, whose `wiring.py` hands its cogs the parts that they need."""

from dataclasses import dataclass
from pathlib import Path

import discord
from discord import app_commands

from cogs.kit.delivery.shared import Delivery
from cogs.kit.router import Router
from cogs.play.panels import Panels
from data.store import Store
from data.store.preference_cache import PreferenceCache
from landlord.host.ai_runner import AiRunner
from landlord.players.games import Games
from landlord.players.presence import Presence


@dataclass(frozen=True)
class Services:
    """The parts that belong to no one feature."""

    client: discord.AutoShardedClient
    admin: app_commands.Group
    """`/admin`, to which each feature adds its own subcommands."""
    router: Router
    panels: Panels
    delivery: Delivery
    games: Games
    ai: AiRunner
    store: Store
    preferences: PreferenceCache
    sounds: Path | None
    presence: Presence
    web_url: str | None
    """None while the web table is off."""
