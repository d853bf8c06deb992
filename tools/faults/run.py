"""One fault run, from an empty database to the audit."""

import asyncio
import logging
import random
import re
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import aiohttp

from data.store import Store
from testbed.bench.player import stop_playing
from testbed.bench.process import BotProcess
from testbed.errors import RunFailed
from testbed.playground import StandIn
from testbed.playground.latency import NO_LATENCY, Latency
from tools.faults.audit import TRAIL, audit
from tools.faults.browsing import WebParty
from tools.faults.crowds import Crowd
from tools.faults.flaky_bot import INJECTED
from tools.faults.mischief import Mischief, TokenClock
from tools.faults.parties import Party, TournamentParty
from tools.faults.seating import SEATINGS, Spell, count_seatings, read_seatings
from tools.faults.witness import Witness

log = logging.getLogger(__name__)

_QUIET_SECONDS = 60
# A little under the 20 tables from which a bot refuses more, since they are counted once a second.
_NEVER_FULL_BELOW = 18
_DOUBLE_ANSWER = "already been acknowledged"
_BACKUP_IN_AN_OUTAGE = re.compile(
    r"Cannot back up the database .*(is locked|disk I/O error|disk is full|File too large)"
)
_STYLES = "SELECT style, count(*) / 3 FROM results GROUP BY style"
_TOURNAMENTS = """
    SELECT (SELECT count(*) FROM tournament_scores WHERE table_number = 0 AND seat = 0),
        count(DISTINCT tournament_id) FROM tournament_places WHERE is_champion
"""


@dataclass(frozen=True)
class Plan:
    """How long a fault run is, and how it is set up."""

    hands: int = 1000
    tables: int = 40
    tournaments: int = 4
    crowds: int = 4
    web_tables: int = 9
    seed: int = 0
    """Fixes the order of the faults. Their timing against play, and the deals, differ each run."""
    seconds_between_faults: float = 4.0
    trained_ai: bool = True
    latency: Latency = NO_LATENCY


@dataclass(frozen=True)
class Report:
    """What a fault run did, and the problems that it found."""

    seconds: int
    hands_scored: int
    hands_by_style: dict[str, int]
    hands_void: int
    tournament_deals: int
    tournaments_won: int
    people_erased: int
    moves_acknowledged: int
    web_moves_acknowledged: int
    plays_checked: int
    panels_checked: int
    seatings: dict[str, int]
    crowds_tried: dict[str, int]
    faults: dict[str, int]
    problems: list[str]


async def run(plan: Plan, folder: Path) -> Report:
    """Plays until every fault has been made and enough hands are scored."""
    began, clock, witness = time.monotonic(), TokenClock(), Witness()
    made: Counter[str] = Counter()
    rng = random.Random(plan.seed)
    async with StandIn(clock=clock, attachment_budget=0, latency=plan.latency) as standin:
        module = (
            "tools.faults.flaky_bot",
            str(plan.seed),
            "trained" if plan.trained_ai else "easy",
        )
        bot = BotProcess(standin, folder, *module, has_web=True, pace=0.1)
        store = await Store.open(bot.database)
        try:
            with closing(sqlite3.connect(bot.database)) as database:
                database.executescript(TRAIL + SEATINGS)
            async with bot:
                if plan.trained_ai:
                    await bot.until_ai_ready()  # Or each restart would compile it afresh.
                idle_tasks = (await bot.metrics())["tasks"]
                kinds = {Party: plan.tables, TournamentParty: plan.tournaments, Crowd: plan.crowds}
                kinds[WebParty] = plan.web_tables
                parties = [
                    kind(standin, number, rng, made, witness)
                    for kind, count in kinds.items()
                    for number in range(count)
                ]
                mischief = Mischief(standin, clock, bot, parties, witness, rng, made)
                watching = asyncio.create_task(_note_when_full(bot, witness.excuses.full))
                try:
                    await _make_mischief(plan, mischief, store)
                    await standin.until_online(2 * _QUIET_SECONDS)
                    stuck = await asyncio.gather(*(party.wind_up() for party in parties))
                finally:
                    await stop_playing([watching])
                    await asyncio.gather(*(party.stop() for party in parties))
                problems = [problem for some in stuck for problem in some]
                problems += await _left_behind(bot, store, idle_tasks)
            problems += await audit(store.database, witness, mischief.destroyed)
            scored, dealt = await _hands(store)
            ((tournament_deals, tournaments_won),) = await store.database.read(_TOURNAMENTS)
            by_style = dict(await store.database.read(_STYLES))
            seatings = count_seatings(await read_seatings(store.database), witness.excuses)
            plays_checked = len(witness.plays_acknowledged)
        finally:
            await store.close()
    made["worker raised"] = sum(INJECTED in error for error in bot.errors)
    problems += [error for error in bot.errors if not _expected(error)]
    problems += ["An interaction was answered twice"] * mischief.answered_twice
    problems += [text for text in standin.rest.complaints if _DOUBLE_ANSWER not in text]
    return Report(
        seconds=round(time.monotonic() - began),
        hands_scored=scored,
        hands_by_style=by_style,
        hands_void=dealt - scored,
        tournament_deals=tournament_deals,
        tournaments_won=tournaments_won,
        people_erased=len(witness.erased),
        moves_acknowledged=len(witness.acknowledged),
        web_moves_acknowledged=witness.web_moves_acknowledged,
        plays_checked=plays_checked,
        panels_checked=len(witness.showings),
        seatings=seatings,
        crowds_tried=dict(sorted(witness.tried.items())),
        faults=dict(sorted(made.items())),
        problems=problems,
    )


def _expected(error: str) -> bool:
    is_refused_backup = _BACKUP_IN_AN_OUTAGE.search(error) is not None
    return INJECTED in error or "Attempting a reconnect" in error or is_refused_backup


async def _hands(store: Store) -> tuple[int, int]:
    ((scored, played),) = await store.database.read(
        "SELECT (SELECT count(*) / 3 FROM results), count(DISTINCT hand_id) FROM actions"
        " WHERE action LIKE 'bid%' AND action != 'bid 0'"
    )
    return scored, played


async def _make_mischief(plan: Plan, mischief: Mischief, store: Store) -> None:
    order, names = random.Random(plan.seed), list(mischief.faults)
    async with asyncio.TaskGroup() as faults:
        # Each round makes every fault once. They overlap, since none waits for the last to end.
        while True:
            for name in order.sample(names, len(names)):
                await asyncio.sleep(order.uniform(0, 2 * plan.seconds_between_faults))
                faults.create_task(mischief.make(name))
            scored, _ = await _hands(store)
            log.info("%d hands scored", scored)
            if scored >= plan.hands:
                break
    while mischief.requests_held:  # noqa: ASYNC110
        await asyncio.sleep(0.1)


async def _note_when_full(bot: BotProcess, spells: list[Spell]) -> None:
    while True:
        began = time.time()
        await asyncio.sleep(1)
        with suppress(RunFailed, aiohttp.ClientError):  # It has been killed.
            now = await bot.metrics()
            if now["overloaded"] and now["tables"] >= _NEVER_FULL_BELOW:
                spells.append(Spell(began, time.time()))


async def _left_behind(bot: BotProcess, store: Store, idle_tasks: float) -> list[str]:
    for _ in range(_QUIET_SECONDS * 4):
        now = await bot.metrics()
        left = {"tables": now["tables"], "rooms": now["rooms"], "tasks": now["tasks"] - idle_tasks}
        # One that has ended is kept until its last message is sent, which may wait on a timer.
        left["tournaments"] = len(await store.tournaments.open_ones())
        if max(left.values()) <= 0:
            return []
        await asyncio.sleep(0.25)
    return [f"The bot is left with {left}"]
