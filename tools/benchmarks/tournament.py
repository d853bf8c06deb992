"""A whole tournament in one busy channel, under the stand-in's limit on follow-ups.

A turn's delay runs from when the bot took the move before it until the player's panel shows it.
The baseline is what the simulated network alone adds to one request.
"""

import asyncio
import random
import tempfile
import time
from bisect import bisect_right
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from data.locales import catalogue
from data.store import Store
from data.store.hands import load_hand_log
from landlord.host.state.tournament import MOST_PEOPLE
from testbed.bench import screens
from testbed.bench.player import Player, Tally, enter_tournament, stop_playing
from testbed.bench.process import BotProcess
from testbed.playground import Latency, StandIn
from testbed.playground.calls import ApiCall, Reply
from testbed.playground.client import Client

_ENTRIES_A_SECOND = 5
_CHAT_GAP_SECONDS = 2.0
_FINAL = catalogue(None)("final-standings")
_SEATS = "SELECT deal, hand_id, seat, user_id FROM tournament_scores WHERE user_id IS NOT NULL"


class _Watcher:
    """Notes what reaches the channel, and when."""

    def __init__(self) -> None:
        self.turns_shown: dict[tuple[int, screens.Stamp], float] = {}
        self.follow_ups: list[float] = []
        self.refused_follow_ups = 0
        self.network: list[float] = []
        self.most_without_panel = 0

    def observe(self, call: ApiCall, reply: Reply) -> None:
        self.network.append(call.delay)
        if call.is_follow_up:
            self.follow_ups.append(time.monotonic())
            self.refused_follow_ups += reply.status == 429
        message = reply.message
        if message and message.owner and (turn := screens.turn_of(message)):
            self.turns_shown.setdefault((message.owner.id, turn[1]), time.time())

    @property
    def most_follow_ups_a_minute(self) -> int:
        times = self.follow_ups
        return max((bisect_right(times, at + 60) - n for n, at in enumerate(times)), default=0)


async def _take_turns(player: Player) -> None:
    while True:
        await player.take_turn(None)


def _has_ended(client: Client) -> bool:
    return any(_FINAL in message.content for message in client.messages())


async def _chat_until_the_end(standin: StandIn, players: list[Player], watcher: _Watcher) -> None:
    while True:
        speaker = random.choice(players).client
        line = speaker.say("Good luck!")
        await asyncio.sleep(_CHAT_GAP_SECONDS)
        standin.delete_message(line)  # The stand-in keeps only so many messages.
        if _has_ended(speaker) or not screens.table_of(speaker):
            return
        # After the last deal a panel has only the buttons that look back.
        owners = {m.owner for m in speaker.channel.messages.values() if m.components}
        lacking = sum(player.client.user not in owners for player in players)
        watcher.most_without_panel = max(watcher.most_without_panel, lacking)


async def _delays(database: Path, watcher: _Watcher) -> list[float | None]:
    """For each turn that a person had. None for one that they were never shown."""
    store, delays = await Store.open(database), []
    try:
        for deal, hand_id, seat, user_id in await store.database.read(_SEATS):
            hand_log = await load_hand_log(store.database, hand_id)
            began = {0: (hand_id >> 20) / 1000}  # An id begins with its time.
            for hand, move in hand_log.steps():
                began[hand.turn + 1] = move.at
                if move.seat == seat:
                    shown = watcher.turns_shown.get((user_id, (deal, hand.turn)))
                    delays.append(shown and shown - began[hand.turn])
    finally:
        await store.close()
    return delays


async def _measure(people: int, rounds: int, move_seconds: float, latency: Latency) -> None:
    watcher, tally, rng = _Watcher(), Tally(), random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(attachment_budget=0, latency=latency) as standin:
            standin.rest.observers.append(watcher.observe)
            channel = standin.add_channel(standin.add_guild())
            clients = [standin.client(standin.add_user(f"P{n}"), channel) for n in range(people)]
            players = [Player(client, "tournament", rng, tally, move_seconds) for client in clients]
            players[0].options = {"rounds": rounds}
            async with BotProcess(standin, Path(folder)) as bot:
                await bot.until_ai_ready()
                began = time.monotonic()
                await enter_tournament(players, _ENTRIES_A_SECOND)
                playing = [asyncio.create_task(_take_turns(player)) for player in players]
                await _chat_until_the_end(standin, players, watcher)
                await stop_playing(playing)
        delays = await _delays(bot.database, watcher)
    shown = sorted(delay for delay in delays if delay is not None)
    print(f"Played to its end: {_has_ended(clients[0])}, in {time.monotonic() - began:.0f} s")
    print(f"Turns: {len(delays)}, of which {delays.count(None)} were never shown")
    print(f"Delay: {median(shown):.2f} s median, {shown[-1]:.2f} s at most")
    print(f"Baseline: {median(watcher.network):.2f} s median, {max(watcher.network):.2f} s at most")
    print(f"Most people without a panel: {watcher.most_without_panel}")
    print(
        f"Follow-ups: {len(watcher.follow_ups)}, at most {watcher.most_follow_ups_a_minute}"
        f" in a minute, {watcher.refused_follow_ups} refused"
    )
    print(f"Clicks: {len(tally.acks)}, {tally.late} late. Errors: {len(bot.errors)}")


def main(
    people: Annotated[int, typer.Option(min=2, max=MOST_PEOPLE)] = MOST_PEOPLE,
    rounds: Annotated[int, typer.Option(min=1)] = 3,
    move_seconds: Annotated[float, typer.Option(min=0)] = 1.5,
    latency: str = "150-400",
) -> None:
    """Print how late turns were shown, and whether anyone lacked a panel."""
    asyncio.run(_measure(people, rounds, move_seconds, Latency.parse(latency)))


if __name__ == "__main__":
    typer.run(main)
