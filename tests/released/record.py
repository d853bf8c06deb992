"""Plays on a release's own bot, and saves the database and the messages that it leaves.

In a checkout of that release: `PYTHONPATH=. python PATH/TO/record.py COMMIT`. It writes COMMIT.sql
and COMMIT.json beside itself. Each game that the release has is played in a channel of its own.
"""

import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.club import controls, find, menus, open_club

MESSAGE_FIELDS = ("id", "timestamp", "flags", "interaction_metadata")
MESSAGE_FIELDS += ("content", "components", "attachments")


async def move(player):
    """As `Player.move`, and where there is no Hint the first play on offer or else a pass."""
    if await player.move() or "👉" not in player.panel.content:
        return
    labels = [getattr(control, "label", "") for control in controls(player.panel)]
    if plays := [label for label in labels if label.startswith("▶")]:
        await player.press(plays[0])
    elif menus(player.panel) and not menus(player.panel)[0].disabled:
        await player.pick("")
        await player.press("Play")
    else:
        await player.press("Pass")


async def play(players, done):
    for _ in range(200):
        await players[0].club.wait(0.6)  # Clear of the throttle and of double taps.
        for player in players:
            if done():
                return
            await move(player)
    raise RuntimeError(f"The game is stuck:\n{players[0].panel.content}")


async def play_into_hand(players):
    """Stops after two rounds of plays or more, when the first player has a play to beat."""
    first, hand_of = players[0], players[0].club.hand_of
    await play(players, lambda: len(hand_of(first).history) >= 6 and find(first.panel, "Pass"))


async def play_hand(players, ending):
    await play(players, lambda: all(ending in player.panel.content for player in players))
    for player in players:
        await player.press("Next hand")


async def seat(players, command, **options):
    await players[0].command(command, **options)
    for player in players[1:]:
        await player.press("Join", public_message(players[0]))


def public_message(player):
    return [message for message in player.channel.history() if message.components][-1]


async def table(*players):
    await seat(players, "play")
    await play_hand(players, "🏁")
    await play_into_hand(players)


async def match(*players):
    await seat(players, "play", hands=3)
    for _ in range(2):
        await play_hand(players, "🏁")
    await play_into_hand(players)


async def solo(player):
    await player.command("solo")
    await play_into_hand([player])


async def daily(player):
    await player.command("daily")
    await play_into_hand([player])


async def lesson(player):
    await player.command("learn", lesson=2)


async def puzzle(player):
    await player.command("puzzle")
    for label in ("4", "4", "Play"):
        await player.press(label)


async def tournament(*players):
    await seat(players, "tournament", rounds=1, speed="slow")
    await players[0].press("Start", public_message(players[0]))
    await play_hand(players, "this deal")
    await play_into_hand(players)


# A command that came with each game, and its people. The shortest clocks are started last.
GAMES = {
    solo: ("solo", "Sam"),
    daily: ("daily", "Dai"),
    lesson: ("learn", "Lea"),
    puzzle: ("puzzle", "Pia"),
    tournament: ("tournament", "Dee", "Eve", "Fay", "Gus"),
    match: ("tournament", "Max", "Mia", "Moe"),
    table: ("play", "Ada", "Ben", "Cai"),
}


async def record(folder):
    async with open_club(folder) as club:
        commands = {command.name for command in club.env.bot.tree.get_commands()}
        seated = {}
        for game, (command, *names) in GAMES.items():
            if command in commands:
                channel = club.guild.create_text_channel(game.__name__)
                seated[game] = {name: club.player(name, channel=channel) for name in names}
        await club.wait(60)  # The messages' ids then come after any that a test's setup makes.
        for game, players in seated.items():
            await game(*players.values())
        return {
            "stopped_at": club.env.now().isoformat(),
            "server": club.guild.id,
            "games": {game.__name__: described(club, players) for game, players in seated.items()},
        }


def described(club, players):
    channel = next(iter(players.values())).channel
    messages = club.env.backend.messages[channel.id].values()
    return {
        "channel": channel.id,
        "people": {name: player.id for name, player in players.items()},
        "messages": [{field: getattr(m, field) for field in MESSAGE_FIELDS} for m in messages],
    }


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        yield "-- Written by record.py. Never edit this file."
        for pragma in ("application_id", "user_version"):
            yield f"PRAGMA {pragma} = {database.execute(f'PRAGMA {pragma}').fetchone()[0]};"
        yield from database.iterdump()


if __name__ == "__main__":
    saved = Path(__file__).with_name(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        left = asyncio.run(record(Path(folder)))
        saved.with_suffix(".sql").write_text("\n".join(dump(f"{folder}/club.db")) + "\n", "utf-8")
    saved.with_suffix(".json").write_text(json.dumps(left, ensure_ascii=False) + "\n", "utf-8")
