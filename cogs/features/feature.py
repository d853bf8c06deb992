"""What every feature starts from."""

from discord.ext import commands

from cogs.features.panels import Panels
from cogs.router import Router
from cogs.services import Services


class Feature(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.services = services
        self.store = services.store
        self.host = services.host
        self.serve = services.router.serve
        self.panels = Panels(services)
        self.add_routes(services.router)

    def add_routes(self, router: Router) -> None:
        """Names the controls that this feature answers."""
