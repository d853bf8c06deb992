"""Today's bot, started on the database and the messages that a release left."""

import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from simcord.backend.models import Message

from data.store import Store
from tests.support.club import open_club

_FOLDER = Path(__file__).parents[1] / "released"
_DOWN_SECONDS = 30


@dataclass
class OldGame:
    channel: object
    players: dict
    """By name. Each one's `panel` is the one that the release left them."""
    left_public: object = None
    """Its public message as the release left it, before today's bot could redraw it."""

    @property
    def public(self):
        """The newest public message that is not a ping."""
        return [message for message in self.channel.history() if message.content[:2] != "<@"][-1]


@asynccontextmanager
async def upgraded_from(release, folder):
    """Gives the club, and each open game by its name in `tests/released/record.py`."""
    left = json.loads((_FOLDER / f"{release}.json").read_text("utf-8"))
    async with open_club(folder) as club:
        # Simcord's ids shift whenever the bot gains a command.
        new_ids, games = {left["server"]: club.guild.id}, {}
        for name, game in left["games"].items():
            channel = club.guild.create_text_channel(name)
            players = {person: club.player(person, channel=channel) for person in game["people"]}
            games[name] = OldGame(channel, players)
            new_ids[game["channel"]] = channel.id
            new_ids |= {old: players[person].id for person, old in game["people"].items()}

        since = datetime.fromisoformat(left["stopped_at"]) - club.env.now()
        await club.wait(since.total_seconds() + _DOWN_SECONDS)
        for name, game in json.loads(_with_ids(f"{release}.json", new_ids))["games"].items():
            _put_back(club.env.backend, game)
            games[name].left_public = next(club.newest_first(games[name].channel, None), None)
        with closing(sqlite3.connect(folder / "old.db")) as database:
            database.executescript(_with_ids(f"{release}.sql", new_ids))
        club.store = await Store.open(folder / "old.db")
        try:
            await club.restart()
            yield club, games
        finally:
            await club.parts.close()
            await club.store.close()


def _with_ids(name, new_ids):
    text = (_FOLDER / name).read_text("utf-8")
    return re.sub("|".join(map(str, new_ids)), lambda old: str(new_ids[int(old[0])]), text)


def _put_back(backend, game):
    for fields in game["messages"]:
        message = Message(channel_id=game["channel"], author_id=backend.bot_user.id, **fields)
        backend.messages[message.channel_id][message.id] = message
