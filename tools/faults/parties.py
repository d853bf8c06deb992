"""The fault run's tables: who plays together, and where."""

import asyncio
import random
from collections import Counter

from data.locales import catalogue
from landlord.rules import Style
from testbed.bench.player import stop_playing
from testbed.bench.screens import enabled, table_of
from testbed.playground import Client, NoAnswer, StandIn
from testbed.playground.model import User
from tools.faults.careless import Careless
from tools.faults.flaky_bot import TURN
from tools.faults.witness import Witness

CALM_PATIENCE_SECONDS = 45
GAME_SECONDS = 600
_ASK_AGAIN_SECONDS = 5
_FINAL = catalogue(None)("final-standings")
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
        self._number = number
        self._command, size = self._kind()
        self._style = self._style_to_play()
        self.public = self._command != "solo"
        self._standin = standin
        self._rng = rng
        self._users = [self._add_user(seat) for seat in range(size)]
        self._playing: list[asyncio.Task[None]] = []
        self.move_on(to_thread=False)

    def move_on(self, *, to_thread: bool) -> None:
        standin = self._standin
        for task in self._playing:
            task.cancel()
        self.channel = standin.add_channel(standin.add_guild())
        if to_thread:
            self.channel = standin.add_thread(self.channel)
        self.players = [self._player(standin.client(user, self.channel)) for user in self._users]
        self._playing = [asyncio.create_task(self._play(player)) for player in self.players]

    async def stop(self) -> None:
        await stop_playing(self._playing)

    async def wind_up(self) -> list[str]:
        """With the faults over, one Join must be enough to see a hand out. Then everyone leaves."""
        await self.stop()
        await asyncio.sleep(_LAST_RETRIES_SECONDS)
        try:
            await self._see_out()
            client = self.players[0].client
            await client.until(lambda: not self._shows_a_table(), CALM_PATIENCE_SECONDS)
        except* (TimeoutError, NoAnswer):
            messages = list(self.channel.messages.values())
            public = [(each.id, each.content) for each in messages if each.owner is None][-2:]
            private = [each.content for each in messages if each.owner][-3:]
            stuck = [f"{self._users[0].name}'s table is stuck, and shows {public} and {private}"]
        else:
            stuck = []
        return stuck

    def _kind(self) -> tuple[str, int]:
        """The party's command and its size."""
        return ("solo", 1) if self._number % 2 else ("play", 2 if self._number % 6 == 4 else 3)

    def _add_user(self, seat: int) -> User:
        return self._standin.add_user(f"Player {self._number}-{seat}")

    def _player(self, client: Client) -> Careless:
        gateway = self._standin.gateway
        return Careless(client, self._command, self._rng, self._faults, self._witness, gateway)

    def _style_to_play(self) -> Style:
        """Four parties play the four styles, and eight play each both alone and together."""
        return list(Style)[(self._number + self._number // len(Style)) % len(Style)]

    async def _play(self, player: Careless) -> None:
        player.options = {"style": self._style.value}
        await player.play()

    async def _see_out(self) -> None:
        async with asyncio.timeout(GAME_SECONDS), asyncio.TaskGroup() as seeing_out:
            for player in self.players:
                await find_a_seat(player)
            for player in self.players:
                seeing_out.create_task(self._finish_hand(player))
        for player in self.players:
            await player.leave()

    async def _finish_hand(self, player: Careless) -> None:
        await finish_hand(player)

    def _shows_a_table(self) -> bool:
        public = [message for message in self.channel.messages.values() if message.owner is None]
        return bool(public and enabled(public[-1], "hand", "enter", "entrant"))


class TournamentParty(Party):
    """Seven people who play one tournament after another. The last enters, and never plays."""

    def _kind(self) -> tuple[str, int]:
        return "tournament", 7

    async def _play(self, player: Careless) -> None:
        player.options = {"rounds": 1 + self._number % 2, "style": self._style.value}
        if player is not self.players[-1]:
            await player.play()
        while True:
            await player.client.until(lambda: enabled(table_of(player.client), "enter"), None)
            await player.sit_down()
            await asyncio.sleep(TURN)

    async def _see_out(self) -> None:
        """The tournament that is under way, or else a new one, must reach its final standings."""
        since, first = max(self.channel.messages, default=0), self.players[0].client
        answers = [(await player.client.command("hand")).message for player in self.players]
        await first.until(lambda: all(answer and answer.content for answer in answers))
        playing = []
        if not any(enabled(answer, "more", "open") for answer in answers):
            for player in self.players:
                await player.client.command("tournament", rounds=1)
            organiser = await first.until(
                lambda: next((p for p in self.players if enabled(p.panel, "begin")), None)
            )
            since = max(self.channel.messages)
            playing.append(asyncio.create_task(start_tournament(organiser)))
        playing += [asyncio.create_task(_take_turns(player)) for player in self.players[:-1]]
        try:
            await first.until(lambda: self._is_crowned_after(since), GAME_SECONDS)
        finally:
            await stop_playing(playing)

    def _is_crowned_after(self, message_id: int) -> bool:
        public = (m for m in self.channel.messages.values() if m.owner is None)
        return any(m.id > message_id and _FINAL in m.content and m.attachments for m in public)


async def _take_turns(player: Careless) -> None:
    while True:
        await player.take_turn(None)


async def find_a_seat(player: Careless) -> None:
    """Sits down, and again for as long as the bot says that it is too busy."""
    too_busy, client = catalogue(None)("refusal-too_many_tables"), player.client
    while True:
        since = max(client.channel.messages, default=0)
        await player.sit_down()
        if not any(each.id > since and each.content == too_busy for each in client.messages()):
            return
        await asyncio.sleep(_ASK_AGAIN_SECONDS)


async def start_tournament(organiser: Careless) -> None:
    """Presses Start, and again for as long as the bot says that it is too busy."""
    while start := enabled(organiser.panel, "begin"):
        await organiser.try_click(organiser.panel, start[0])
        await asyncio.sleep(_ASK_AGAIN_SECONDS)
        if not organiser.was_refused("too_many_tables"):
            return


async def finish_hand(player: Careless) -> None:
    """Plays until the hand has ended. Raises TimeoutError if no turn comes."""

    def has_ended() -> bool:
        return bool(enabled(player.panel, "review")) or player.was_refused("too_many_tables")

    def wanted() -> bool:
        offered = enabled(player.panel, "hint", "bid", "double", "start", "back")
        return has_ended() or bool(offered)

    while True:
        await player.client.until(wanted, CALM_PATIENCE_SECONDS)
        if has_ended():
            return
        # A look at More leaves the player there, if a busy bot drew it too late to press Back.
        if onward := enabled(player.panel, "start", "back"):
            await player.try_click(player.panel, onward[0])
        await player.take_turn(0)
