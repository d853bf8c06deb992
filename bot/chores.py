"""What the bot does by the clock, for whoever runs it."""

from bot.backups import Backups
from bot.hourly_line import HourlyLine
from bot.parts import Parts
from landlord.basics.tasks import Tasks


class Chores:
    """The backups and the hourly line, on the parts' clock. Nothing runs until `start`."""

    def __init__(self, parts: Parts) -> None:
        self.backups = Backups(parts.store, parts.clock)
        self._parts = parts
        self._tasks = Tasks()

    def start(self) -> None:
        hourly = HourlyLine(self._parts.clock)
        self._parts.host.listen(hourly)
        self._parts.games.puzzles.listen(hourly.puzzle_changed)
        self._tasks.start(hourly.run())
        self._tasks.start(self.backups.run())

    async def close(self) -> None:
        await self._tasks.close(0)
