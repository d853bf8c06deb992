"""Time for a leaderboard page with a million hands stored, beside summing the results directly.

python -m tools.benchmarks.leaderboard [--hands 1000000] [--players 20000]
"""

import argparse
import asyncio
import itertools
import random
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import closing
from functools import cache, partial
from pathlib import Path

import render
from cogs.club.controls import BoardQuery
from cogs.club.messages.leaderboard import BoardPage
from data.locales import ENGLISH, catalogue
from data.store import Store
from data.store.boards import PAGE_SIZE, Order, Period, period_key
from landlord.basics.days import Calendar
from landlord.host.state.counting import Section

BIG_SERVER = 1
NOW = 1_800_000_000.0
_TODAY = Calendar().date_at(NOW - 1)
_YEAR = 365 * 86400

_SUMMED = """
    SELECT user_id, sum(points) FROM results WHERE guild_id = ? AND section = ?
    GROUP BY user_id ORDER BY 2 DESC LIMIT 10
"""


def results(hands: int, players: int) -> Iterator[tuple[object, ...]]:
    """A tenth of the hands are on one server, and half of all hands are solo."""
    rng = random.Random(0)
    for hand in range(hands):
        guild = BIG_SERVER if hand % 10 == 0 else rng.randrange(2, 200)
        people = rng.sample(range(1, (players if guild == BIG_SERVER else 30) + 1), 3)
        stake, section = rng.choice((-6, -3, -2, 2, 3, 6)), rng.choice(list(Section))
        ended = NOW - _YEAR * (1 - hand / hands)
        for seat, user in enumerate(people):
            person = user if seat == 0 or section is Section.PEOPLE else None
            points, rating = -stake if seat else 2 * stake, rng.gauss(1500, 100)
            yield hand, seat, guild, person, section, seat == 0, points, rating, ended


def key_of_day(period: Period, day: float) -> str:
    return period_key(period, Calendar().date_at(day * 86400), 1)


def fill(path: Path, hands: int, players: int) -> None:
    """Writes the rows that scoring would have, in bulk. A page never reads the hands' logs."""
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -1000000")
        database.executemany(
            "INSERT INTO results (hand_id, seat, guild_id, user_id, section, landlord, points,"
            " rating, ended_at, kind, bombs, spring, season)"
            " VALUES (?,?,?,?,?,?,?,?,?, 'public', 0, 0, 1)",
            results(hands, players),
        )
        database.execute(
            "INSERT INTO members (user_id, guild_id, name)"
            " SELECT DISTINCT user_id, guild_id, 'Player ' || user_id"
            " FROM results WHERE user_id IS NOT NULL"
        )
        for period in Period:
            database.create_function("period", 1, cache(partial(key_of_day, period)))
            database.execute(
                "INSERT INTO standings (user_id, guild_id, period, section, points, hands, wins,"
                " landlord_wins, rating) SELECT user_id, guild_id,"
                " period(round(ended_at / 86400 - 0.5)) AS key, section,"
                " sum(points), count(*), sum(points > 0), sum(points > 0 AND landlord),"
                " round(avg(rating)) FROM results WHERE user_id IS NOT NULL"
                " GROUP BY user_id, guild_id, key, section"
            )
        database.execute(
            "INSERT INTO style_standings SELECT user_id, guild_id, period, section, 'classic',"
            " points, hands, wins, landlord_wins FROM standings"
        )


async def time_page(store: Store, query: BoardQuery, user_id: int) -> tuple[float, float]:
    """Milliseconds for the queries, and for the whole page with its text and picture."""
    began, key = time.perf_counter(), period_key(query.period, _TODAY, 1)
    board = await store.boards.page(BIG_SERVER, key, Section.PEOPLE, query.by, query.page, user_id)
    queried = time.perf_counter()
    page = BoardPage(catalogue(ENGLISH), query, 1, board, user_id)
    page.layout(page.draw())
    return (queried - began) * 1000, (time.perf_counter() - began) * 1000


async def time_pages(store: Store, user_id: int) -> list[tuple[float, float]]:
    times = []
    for period, order in itertools.product(Period, Order):
        key = period_key(period, _TODAY, 1)
        size = (await store.boards.page(BIG_SERVER, key, Section.PEOPLE, order, 0, 1)).players
        for page in (0, size // PAGE_SIZE // 2, size // PAGE_SIZE):
            query = BoardQuery(order, period, Section.PEOPLE, page)
            times.append(await time_page(store, query, user_id))
    return times


async def milliseconds(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return (time.perf_counter() - began) * 1000


async def time_openings(store: Store, user_id: int) -> list[float]:
    keys = [period_key(period, _TODAY, 1) for period in Period]
    opening = store.boards.opening
    return [await milliseconds(opening(BIG_SERVER, key, user_id, None, None)) for key in keys]


async def measure(path: Path, hands: int, players: int) -> None:
    await (await Store.open(path)).close()
    print("Filling the database, which takes a minute or two…", flush=True)
    fill(path, hands, players)
    # The bot does both of these as it starts.
    render.warm_up()
    catalogue(ENGLISH)
    store, player = await Store.open(path), players // 2
    queries, whole = zip(*await time_pages(store, player), strict=True)
    times: dict[str, Sequence[float]] = {
        "Queries": queries,
        "Whole page": whole,
        "Choosing a player's board": await time_openings(store, player),
        "Choosing the busiest board": await time_openings(store, 0),
    }
    for user_id in range(1, 11):
        await store.strikes.strike(BIG_SERVER, 1, user_id)
    times["Queries, with ten struck"] = [each[0] for each in await time_pages(store, player)]
    crowns = await milliseconds(store.seasons.crowns(BIG_SERVER, 1))
    baseline = await milliseconds(store.database.read(_SUMMED, BIG_SERVER, Section.PEOPLE))
    await store.close()
    print(f"{hands:,} hands; {hands // 10:,} on one server, among {players:,} players")
    print(f"{len(queries)} pages: every order and period; the first, middle and last page")
    for name, column in times.items():
        print(f"{name}: median {statistics.median(column):.1f} ms, worst {max(column):.1f} ms")
    print(f"A season's crowns: {crowns:.0f} ms")
    print(f"Summing the results instead: {baseline:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1_000_000)
    parser.add_argument("--players", type=int, default=20_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder, "bench.db"), options.hands, options.players))


if __name__ == "__main__":
    main()
