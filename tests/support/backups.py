"""Databases with people in them, and looking into their copies."""

import sqlite3
from contextlib import closing
from pathlib import Path

from landlord.basics.people import Person
from landlord.players.erasing import Eraser

DAY = 86400
# As long as Discord's, so that a search of the bytes finds nothing else.
ADALIND, BENEDICT = Person(10**17 + 1, "Adalind"), Person(10**17 + 2, "Benedict")
_RELEASED = Path(__file__).parents[1] / "released"


def query(path, sql, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(sql, values).fetchall()


def from_release(name, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript((_RELEASED / name).read_text("utf-8"))
    return path


def names_in(path):
    return {name for (name,) in query(path, "SELECT name FROM members")}


def has_trace_of(person, *files):
    stored = b"".join(file.read_bytes() for file in files if file.is_file())
    traces = (person.name.encode(), str(person.id).encode(), person.id.to_bytes(8, "big"))
    return any(trace in stored for trace in traces)


def spoil(path):
    """Overwrites the second page, which is a table's first."""
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)


async def play_a_hand(hall, *people, channel=20):
    live = await hall.table(*people, channel=channel)
    await hall.finish(live)
    for person in people:
        await live.leave(person.id)


async def erase(hall, person):
    """As the button does."""
    eraser = Eraser(hall.games, hall.store.privacy, hall)
    await eraser.erase(person.id)
    await eraser.overwrite()
