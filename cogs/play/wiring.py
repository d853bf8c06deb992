"""Puts together what every game shares."""

from discord.ext import commands

from cogs.play.cards import CardsCog
from cogs.play.services import Services
from cogs.play.typed import TypedPlaysCog


def cogs(services: Services) -> list[commands.Cog]:
    router, panels = services.router, services.panels
    return [CardsCog(router, panels), TypedPlaysCog(router, panels)]
