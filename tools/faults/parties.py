"""The fault run's tables: who plays together, and where."""

import asyncio
import random
from collections import Counter

from testbed.bench.player import stop_playing
from testbed.bench.screens import enabled
from testbed.playground import NoAnswer, StandIn
from tools.faults.careless import Careless
from tools.faults.witness import Witness

_CALM_PATIENCE_SECONDS = 45
# discord.py repeats a failed request after 1 s and 3 s, so a fault outlasts its making.
_LAST_RETRIES_SECONDS = 5


class Party:
    """One, two or three people who stay together, and move on when their channel is destroyed."""

    def __init__(
        self,
        standin: StandIn,
        number: int,
        rng: random.Random,
        faults: Counter[str],
        witness: Witness,
    ) -> None:
        self._faults = faults
        self._witness = witness
        self.public = number % 2 == 0
        self._standin = standin
        self._rng = rng
        size = 1 if not self.public else 2 if number % 6 == 4 else 3
        self._users = [standin.add_user(f"Player {number}-{seat}") for seat in range(size)]
        self._playing: list[asyncio.Task[None]] = []
        self.move_on(to_thread=False)

    def move_on(self, *, to_thread: bool) -> None:
        standin = self._standin
        for task in self._playing:
            task.cancel()
        self.channel = standin.add_channel(standin.add_guild())
        if to_thread:
            self.channel = standin.add_thread(self.channel)
        self.players = [
            Careless(
                standin.client(user, self.channel),
                "play" if self.public else "solo",
                self._rng,
                self._faults,
                self._witness,
                standin.gateway,
            )
            for user in self._users
        ]
        self._playing = [asyncio.create_task(player.play()) for player in self.players]

    async def stop(self) -> None:
        await stop_playing(self._playing)

    async def wind_up(self) -> list[str]:
        """With the faults over, one Join must be enough to see a hand out. Then everyone leaves."""
        await self.stop()
        await asyncio.sleep(_LAST_RETRIES_SECONDS)
        try:
            for player in self.players:
                await player.sit_down()
            async with asyncio.TaskGroup() as seeing_out:
                for player in self.players:
                    seeing_out.create_task(_see_out(player))
            for player in self.players:
                await player.leave()
            client = self.players[0].client
            await client.until(lambda: not self._shows_a_table(), _CALM_PATIENCE_SECONDS)
        except* (TimeoutError, NoAnswer):
            shown = [message.content for message in self.channel.messages.values()][-5:]
            stuck = [f"{self._users[0].name}'s table is stuck, and shows {shown}"]
        else:
            stuck = []
        return stuck

    def _shows_a_table(self) -> bool:
        public = [message for message in self.channel.messages.values() if message.owner is None]
        return bool(public and enabled(public[-1], "hand"))


async def _see_out(player: Careless) -> None:
    def has_ended() -> bool:
        return bool(enabled(player.panel, "review")) or player.was_refused("too_many_tables")

    def wanted() -> bool:
        return has_ended() or bool(enabled(player.panel, "hint", "bid", "double", "start"))

    while True:
        await player.client.until(wanted, _CALM_PATIENCE_SECONDS)
        if has_ended():
            return
        if start := enabled(player.panel, "start"):
            await player.try_click(player.panel, start[0])
        await player.take_turn(0)
