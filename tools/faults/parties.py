"""The fault run's players: careless with their clicks, and persistent when things go wrong."""

import asyncio
import random
import time
from collections import Counter
from contextlib import suppress

from bot.bench import screens
from bot.bench.player import Player, Tally, stop_playing
from bot.bench.screens import enabled
from bot.playground import NoAnswer, StandIn
from bot.playground.model import Json, Message
from data.locales import catalogue
from tools.faults.flaky_bot import TURN

_MOVE_SECONDS = 0.4
_CALM_PATIENCE_SECONDS = 45
# discord.py repeats a failed request after 1 s and 3 s, so a fault outlasts its making.
_LAST_RETRIES_SECONDS = 5


class Careless(Player):
    party: "Party"

    async def commit(self, panel: Message, control: Json) -> None:
        clicks, made, countdown = [control], self.party.faults, screens.countdown(panel)
        offered = enabled(panel, "play", "pass", "bid", "double", "next")

        def makes(fault: str, share: float) -> bool:
            """Always the first time, so that even a short run has each."""
            happens = fault not in made or self._rng.random() < share
            if happens:
                made[fault] += 1
            return happens

        if makes("duplicated click", 0.04):
            clicks *= 2
        elif len(offered) > 1 and makes("simultaneous clicks", 0.04):
            clicks = offered
        elif countdown and makes("click racing the clock", 0.02):
            await asyncio.sleep(countdown + self._rng.uniform(-0.5, 0.5) - time.time())
        await asyncio.gather(*(self.try_click(panel, control) for control in clicks))

    async def play(self) -> None:
        while True:
            if not await self.take_turn(2 * TURN if self.panel else 1):
                await self.sit_down()
                if start := enabled(self.panel, "start"):
                    await asyncio.sleep(1.5)
                    await self.try_click(self.panel, start[0])

    def was_refused(self, code: str) -> bool:
        refusal = catalogue(None)(f"refusal-{code}")
        own = [message for message in self.client.messages() if message.owner]
        return bool(own) and own[-1].content == refusal

    async def leave(self) -> None:
        await self.client.command("leave")

    async def try_click(self, panel: Message | None, control: Json) -> None:
        if panel:
            with suppress(NoAnswer):
                await self.click(panel, control)


class Party:
    """One, two or three people who stay together, and move on when their channel is destroyed."""

    def __init__(
        self, standin: StandIn, number: int, rng: random.Random, faults: Counter[str]
    ) -> None:
        self.faults = faults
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
                Tally(),
                _MOVE_SECONDS,
            )
            for user in self._users
        ]
        for player in self.players:
            player.party = self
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
