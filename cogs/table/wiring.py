"""Puts the tables together: public, solo and lessons."""

from discord.ext import commands

from cogs.play.panels import Panels
from cogs.play.services import Services
from cogs.table.gateway import GatewayCog
from cogs.table.lessons import LessonsCog
from cogs.table.opening import TablesCog
from cogs.table.screen import TableScreen
from cogs.table.seats import SeatsCog
from cogs.table.turns import TurnsCog
from landlord.players.at_table import AtTable


def cogs(services: Services) -> list[commands.Cog]:
    router, store, games, panels = services.router, services.store, services.games, services.panels
    screen = TableScreen(services.delivery, games, services.sounds)
    panels.add_screen(AtTable, screen)
    return [
        TablesCog(router, store, games, panels, screen),
        SeatsCog(router, games, panels, screen),
        TurnsCog(panels),
        LessonsCog(router, store.lessons, games, panels),
        GatewayCog(games, screen),
    ]


def table_screen(panels: Panels) -> TableScreen:
    """For the features that build on tables."""
    screen = panels.screen_for(AtTable)
    assert isinstance(screen, TableScreen)
    return screen
