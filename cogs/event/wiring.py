"""Puts the event together."""

from discord.ext import commands

from cogs.play.services import Services


def cogs(services: Services) -> list[commands.Cog]:
    return []
