"""Puts the home together."""

from discord.ext import commands

from cogs.home.choosing import ChoosingCog
from cogs.home.keeper import Keeper
from cogs.home.standing import StandingMessages
from cogs.home.upkeep import HomeUpkeepCog
from cogs.play.services import Services
from cogs.table.wiring import table_screen


def cogs(services: Services) -> list[commands.Cog]:
    router, store, delivery = services.router, services.store, services.delivery
    screen, messages = table_screen(services.panels), StandingMessages(delivery, router)

    def new_keeper(guild_id: int) -> Keeper:
        return Keeper(guild_id, store, services.games, screen, delivery, messages)

    upkeep = HomeUpkeepCog(
        services.client, router, store.homes, delivery.clock, delivery.tasks, new_keeper
    )
    return [upkeep, ChoosingCog(services.admin, router, store.homes, upkeep)]
