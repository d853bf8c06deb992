"""How long a move waits during a backup, beside play alone and beside SQLite's plain copy.

python -m tools.benchmarks.backup [--hands 200000] [--tables 300] [--days 8] [--folder DIR]
"""

import argparse
import asyncio
import os
import random
import sqlite3
import sys
import tempfile
import time
from collections.abc import Awaitable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path

import psutil

from data.store import Store, copies
from landlord.basics.people import Person
from landlord.basics.places import Place
from landlord.host.state import seating
from landlord.host.state.game import Game
from tools.benchmarks.store import one_hand

FIRST_ID = 10**17
PLAYERS = 5_000
SERVERS = 50
_REAL_HANDS = 100
_SECONDS_A_MOVE = 1.5
_DAY_SECONDS = 86400
_ALONE_SECONDS = 15.0
# The checkpoint that a copy has put off comes after it.
_AFTERMATH_SECONDS = 2.0
_BAR_SECONDS = 0.2

Hands = list[list[Game]]


async def fill(path: Path, real: Hands, hands: int) -> None:
    """Stores some real hands, and repeats them among many people, of whom a few play far more."""
    store = await Store.open(path)
    for games in real:
        saved = await store.tables.save(None, games[0], time.time())
        saved = await store.tables.save(saved, games[-2], time.time())
        await store.tables.save(saved, games[-1], time.time())
    await store.close()
    chance = random.Random(0)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA cache_size = -500000")
        database.create_function(
            "anyone", 0, lambda: FIRST_ID + int(PLAYERS * chance.random() ** 2)
        )
        database.execute("CREATE TEMP TABLE repeats (new INTEGER PRIMARY KEY, old)")
        ids = [id_ for (id_,) in database.execute("SELECT id FROM hands")]
        database.executemany(
            "INSERT INTO repeats VALUES (?, ?)",
            ((FIRST_ID + n, ids[n % len(ids)]) for n in range(hands - len(ids))),
        )
        server = f"new % {SERVERS}"
        _repeat(database, "hands", "id", guild_id=server, seed="randomblob(32)")
        _repeat(database, "actions", "hand_id")
        _repeat(database, "results", "hand_id", id="NULL", guild_id=server, user_id="anyone()")
        database.execute(
            "INSERT OR IGNORE INTO members (user_id, guild_id, name)"
            f" SELECT DISTINCT user_id, user_id % {SERVERS}, 'Player ' || user_id FROM results"
        )


def _repeat(database: sqlite3.Connection, table: str, hand: str, **changed: str) -> None:
    names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
    values = ", ".join({hand: "new", **changed}.get(name, name) for name in names)
    database.execute(f"CREATE TEMP TABLE real AS SELECT * FROM {table}")
    database.execute(f"CREATE INDEX temp.real_by_hand ON real ({hand})")
    database.execute(
        f"INSERT INTO {table} SELECT {values} FROM repeats CROSS JOIN real ON {hand} = old"
    )
    database.execute("DROP TABLE real")


def at_new_table(game: Game, number: int) -> Game:
    """The same cards, for other people in another channel."""
    assert game.hand_log
    seats = tuple(
        replace(seat, person=Person(10 * number + index, "Player"))
        for index, seat in enumerate(game.table.seats)
    )
    table = replace(game.table, id=number, place=Place.on_server(1, number), seats=seats)
    hand_log = replace(game.hand_log, id=2 * FIRST_ID + number)
    return replace(game, table=seating.with_an_opener(table), hand_log=hand_log)


async def play(store: Store, real: Hands, numbers: Iterator[int], waits: list[float]) -> None:
    """One table. A wait runs from when the move was due, so it includes a stalled event loop."""
    for number in numbers:
        saved = None
        for game in random.choice(real):
            pause = random.uniform(0, 2 * _SECONDS_A_MOVE)
            due = time.perf_counter() + pause
            await asyncio.sleep(pause)
            saved = await store.tables.save(saved, at_new_table(game, number), time.time())
            waits.append(time.perf_counter() - due)


async def measure(label: str, work: Awaitable[object], waits: list[float]) -> float:
    """Prints a line, and returns the longest wait."""
    waits.clear()
    began = time.perf_counter()
    await work
    took = time.perf_counter() - began
    await asyncio.sleep(_AFTERMATH_SECONDS)
    waits.sort()
    print(
        f"{label:34} {took:6.1f} s {len(waits):7,} {1000 * waits[len(waits) // 2]:7.1f}"
        f" {1000 * waits[len(waits) * 99 // 100]:7.1f} {1000 * waits[-1]:7.1f}"
        f" {psutil.getloadavg()[0]:6.1f}",
        flush=True,
    )
    return waits[-1]


def plain_copy(path: Path) -> None:
    with (
        closing(sqlite3.connect(path)) as live,
        closing(sqlite3.connect(path.with_name("plain.db"))) as copy,
    ):
        live.backup(copy)


async def backup_command(path: Path) -> None:
    command = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "backup", path.with_name("manual.db")),
        env=os.environ | {"DOUDIZHU_DB": str(path)},
        stdout=asyncio.subprocess.DEVNULL,
    )
    if await command.wait():
        raise RuntimeError("`doudizhu backup` failed")


async def daily_copies(store: Store, days: int) -> None:
    for day in range(days):
        if not await store.backups.make_todays(time.time() + day * _DAY_SECONDS):
            raise RuntimeError("no copy was made")


async def erase(store: Store, user_id: int) -> None:
    await store.privacy.erase(user_id, now=time.time())
    await store.privacy.overwrite_erased()


def still_name(path: Path, user_id: int) -> int:
    """How many copies have the person's results."""
    found = 0
    for copy in copies.of(path):
        with closing(sqlite3.connect(copy.path)) as database:
            sql = "SELECT 1 FROM results WHERE user_id = ?"
            found += bool(database.execute(sql, (user_id,)).fetchone())
    return found


async def measure_all(path: Path, hands: int, tables: int, days: int) -> bool:
    real = [one_hand(number) for number in range(_REAL_HANDS)]
    await fill(path, real, hands)
    store = await Store.open(path)
    size = (await asyncio.to_thread(path.stat)).st_size
    print(f"{hands:,} hands in {size / 1e6:.0f} MB, and {tables} tables in play. Waits are in ms.")
    print(f"{'':34} {'took':>8} {'moves':>7} {'median':>7} {'99%':>7} {'longest':>7} {'load':>6}")
    waits: list[float] = []
    numbers = count(1_000)
    playing = [asyncio.create_task(play(store, real, numbers, waits)) for _ in range(tables)]
    await asyncio.sleep(2 * _SECONDS_A_MOVE)

    await measure("Baseline: play alone", asyncio.sleep(_ALONE_SECONDS), waits)
    longest = [
        await measure(f"{days} daily copies", daily_copies(store, days), waits),
        await measure("doudizhu backup", backup_command(path), waits),
    ]
    await measure("For scale: the busiest one's erase", erase(store, FIRST_ID), waits)
    named = still_name(path, FIRST_ID)
    longest.append(await measure(f"Erasing from {named} copies", store.backups.scrub(), waits))
    await measure("Baseline: SQLite's plain copy", asyncio.to_thread(plain_copy, path), waits)

    if not named or still_name(path, FIRST_ID) or any(table.done() for table in playing):
        raise RuntimeError("the erase did not reach the copies, or a table stopped playing")
    for table in playing:
        table.cancel()
    await store.close()
    print(
        f"The longest wait was {1000 * max(longest):.0f} ms, of {1000 * _BAR_SECONDS:.0f} allowed."
    )
    return max(longest) <= _BAR_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200_000)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--days", type=int, default=copies.KEPT + 1, help="the eighth expires one")
    parser.add_argument("--folder", help="on the disk to be measured")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=given.folder) as folder:
        path = Path(folder, "doudizhu.db")
        is_met = asyncio.run(measure_all(path, given.hands, given.tables, given.days))
    sys.exit(0 if is_met else 1)


if __name__ == "__main__":
    main()
