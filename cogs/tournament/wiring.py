"""Puts the tournaments together."""

from discord.ext import commands

from cogs.play.services import Services
from cogs.table.wiring import table_screen
from cogs.tournament.entering import TournamentsCog
from cogs.tournament.results import TournamentResultsCog
from cogs.tournament.screen import TournamentScreen
from landlord.players.entered import Entered


def cogs(services: Services) -> list[commands.Cog]:
    router, store, games, panels = services.router, services.store, services.games, services.panels
    screen = TournamentScreen(services.delivery, games, table_screen(panels))
    panels.add_screen(Entered, screen)
    return [
        TournamentsCog(router, store, games, panels, screen),
        TournamentResultsCog(router, store, services.delivery.renderer),
    ]
