"""Puts the puzzles together."""

from discord.ext import commands

from cogs.kit.sharing import Sharing
from cogs.play.services import Services
from cogs.puzzle.choosing import PuzzlesCog
from cogs.puzzle.moves import PuzzleMovesCog
from cogs.puzzle.screen import PuzzleScreen
from landlord.players.at_puzzle import AtPuzzle


def cogs(services: Services) -> list[commands.Cog]:
    router, store, panels = services.router, services.store, services.panels
    panels.add_screen(AtPuzzle, PuzzleScreen(services.delivery))
    sharing = Sharing(store.shares, store.homes)
    return [
        PuzzlesCog(router, store.puzzles, services.games.puzzles, panels, sharing),
        PuzzleMovesCog(panels),
    ]
