"""One run of the bench: play, then plain taps on the bot, then the same taps on the floor."""

import asyncio
import gc
import math
import random
import sqlite3
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from cogs.kit.delivery.live_picture import CATCH_UP_SECONDS
from landlord.basics.load import BUSY_TABLES
from landlord.host.state.game import BY_AUTO_PASS
from testbed.bench import screens
from testbed.bench.crowd import Crowd
from testbed.bench.player import Player
from testbed.bench.process import BotProcess
from testbed.bench.web_crowd import WebCrowd
from testbed.playground import Latency, NoAnswer, StandIn
from testbed.playground.calls import ApiCall, Reply
from testbed.playground.routes import DEADLINE

Figures = dict[str, Any]

_SAMPLE_SECONDS = 2.0
_TAPS_A_SECOND = 100
# Well inside what the bot allows one person.
_TAPS_A_SECOND_EACH = 5
_TAP_SECONDS = (2.0, 15.0)
# Long enough for both AI seats to move, and for the last redraws unless a busy bot put them off.
_SETTLE_SECONDS = 3.5
_DEAL_SECONDS = 30
_FORCED_PASSES = """
    SELECT count(*) FROM actions JOIN hands ON hands.id = hand_id
    WHERE actor = ? AND kind != 'solo' AND at BETWEEN ? AND ?
"""


class _Traffic:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.largest_picture = 0

    def observe(self, call: ApiCall, reply: Reply) -> None:
        self.counts["rate_limited"] += reply.status == 429
        self.counts["channel_requests"] += call.route.startswith("/channels/")
        for upload in call.files.values():
            self.counts["upload_bytes"] += len(upload.data)
            self.largest_picture = max(self.largest_picture, len(upload.data))


async def measure(
    tables: int,
    seconds: float,
    latency: Latency,
    *,
    flood: bool,
    entrants: int,
    on_the_web: bool,
    seed: int,
    tell: Callable[[str], None],
) -> Figures:
    with tempfile.TemporaryDirectory(prefix="doudizhu-bench-") as name:
        async with StandIn(attachment_budget=0, latency=latency) as standin:
            crowd = (WebCrowd if on_the_web else Crowd)(standin, tables, seed)
            tell("Starting the bot; a first start compiles the AI.")
            async with BotProcess(standin, Path(name), has_web=on_the_web) as bot:
                await bot.until_ai_ready(tell)
                gc.freeze()  # This process's own pauses would be charged to the bot.
                try:
                    tell(f"Opening {tables:,} tables.")
                    await crowd.sit_down()
                    if entrants:
                        await crowd.start_tournament(entrants)
                    tell(f"Playing for {seconds:g} s.")
                    figures = await _play(standin, crowd, bot, seconds, flood)
                    if not on_the_web:
                        await _until_cards_are_out(crowd)
                finally:
                    await crowd.stop()
                figures["updates_timed"] = len(figures["updates"])
                figures["update_p50_ms"] = _percentile_ms(figures["updates"], 50)
                figures["update_p95_ms"] = _percentile_ms(figures.pop("updates"), 95)
                figures["pass_update_p95_ms"] = _percentile_ms(figures.pop("pass_updates"), 95)
                tap_seconds = min(max(seconds / 4, _TAP_SECONDS[0]), _TAP_SECONDS[1])
                tap = floor = None
                if not on_the_web:  # A page selects cards without asking the bot.
                    tell("Timing plain taps, on the bot and then on the floor.")
                    is_busy = tables >= BUSY_TABLES
                    await asyncio.sleep(CATCH_UP_SECONDS if is_busy else _SETTLE_SECONDS)
                    tappers = crowd.holding_cards()
                    tap = await _cpu_per_tap(bot, tappers, tap_seconds, seed)
            with closing(sqlite3.connect(bot.database)) as database:
                (hands,) = database.execute("SELECT count(*) / 3 FROM results").fetchone()
                (deals,) = database.execute("SELECT max(deal) FROM tournament_scores").fetchone()
            if not on_the_web:
                async with BotProcess(standin, Path(name), "bot.commands.bench_floor") as bare:
                    floor = await _cpu_per_tap(bare, tappers, tap_seconds, seed)
    figures = {
        "tables": tables,
        "tables_opened": crowd.opened,
        "tables_refused": crowd.refused,
        **figures,
        "hands_finished": hands,
        "tournament_people": entrants,
        "tournament_deals_scored": deals or 0,
        "tournament_seconds_to_deal": crowd.seconds_to_deal,
        "players_stuck": crowd.stuck,
        "cpu_per_tap_ms": tap,
        "floor_cpu_per_tap_ms": floor,
        "tap_to_floor": tap / floor if tap and floor else None,
        "errors": len(bot.errors) + len(standin.rest.complaints),
    }
    for error in list(bot.errors)[:3]:
        tell(error)
    return {k: round(v, 2) if isinstance(v, float) else v for k, v in figures.items()}


async def _play(
    standin: StandIn, crowd: Crowd, bot: BotProcess, seconds: float, flood: bool
) -> Figures:
    opening, tally, traffic = crowd.tally, crowd.start_counting(), _Traffic()
    updates, pass_updates = crowd.updates, crowd.pass_updates
    flooding = crowd.start_flood() if flood else None
    standin.rest.observers.append(traffic.observe)
    first, began = await bot.metrics(), time.monotonic()
    cpu, own_cpu = bot.cpu_seconds(), time.process_time()
    main_cpu = bot.own_cpu_seconds()
    strained: list[float] = []
    memory: list[tuple[float, float]] = []
    clicks_by_minute: dict[float, int] = {}
    while (left := began + seconds - time.monotonic()) > 0 or not memory:
        await asyncio.sleep(min(left, _SAMPLE_SECONDS))
        gc.freeze()  # Each click is kept for its token's life, and would lengthen every pause.
        last = await bot.metrics()
        strained.append(last["strained"])
        memory.append((time.monotonic() - began, bot.megabytes()))
        clicks_by_minute[_minute(memory[-1][0], seconds)] = len(tally.acks)
    cpu, own_cpu = bot.cpu_seconds() - cpu, time.process_time() - own_cpu
    main_cpu = bot.own_cpu_seconds() - main_cpu
    took, ended_at = time.monotonic() - began, time.time()
    standin.rest.observers.remove(traffic.observe)
    crowd.start_counting()
    # A click that is on its way now may yet turn out late.
    await asyncio.sleep(DEADLINE)
    drawn = {name: last[name] - first[name] for name in last if name.endswith("_total")}
    pictures = drawn["pictures_total"]
    forced_passes = _forced_passes(bot, ended_at - took, ended_at)
    moves = tally.moves + forced_passes
    counted = tally if tally.acks else opening
    acks = counted.acks
    return {
        "seconds": took,
        "clicks": len(acks),
        "moves": moves,
        "forced_passes": forced_passes,
        "chosen_passes": len(pass_updates),
        "late": tally.late + opening.late,
        "deferred": tally.deferred,
        "ack_p50_ms": _percentile_ms(acks, 50),
        "ack_p99_ms": _percentile_ms(acks, 99),
        "ack_max_ms": _percentile_ms(acks, 100),
        "ack_beyond_latency_p99_ms": _percentile_ms(counted.acks_beyond_latency, 99),
        "ack_p99_ms_by_minute": [
            round(_percentile_ms(tally.acks[start:end], 99) or 0)
            for start, end in pairwise([0, *clicks_by_minute.values()])
        ],
        "page_messages": len(tally.replies),
        "page_refusals": len(tally.refusals),
        "reply_p50_ms": _percentile_ms(tally.replies, 50),
        "reply_p99_ms": _percentile_ms(tally.replies, 99),
        "updates": updates,
        "pass_updates": pass_updates,
        "rss_mb": max(megabytes for _, megabytes in memory),
        "rss_mb_by_minute": list({_minute(at, seconds): round(mb) for at, mb in memory}.values()),
        "bot_cores": cpu / took,
        "main_process_cores": main_cpu / took,
        "generator_cores": own_cpu / took,
        "cpu_per_click_ms": 1000 * cpu / len(tally.acks) if tally.acks else None,
        "cpu_per_move_ms": 1000 * cpu / moves if moves else None,
        "pictures": int(pictures),
        "picture_ms": 1000 * drawn["picture_cpu_seconds_total"] / pictures if pictures else None,
        "picture_max_kb": traffic.largest_picture / 1000,
        "pictures_skipped": int(drawn["pictures_skipped_total"]),
        "animations": int(drawn["animations_total"]),
        "animations_skipped": int(drawn["animations_skipped_total"]),
        "strained_share": statistics.fmean(strained),
        "upload_mb_a_second": traffic.counts["upload_bytes"] / 1e6 / took,
        "channel_requests_a_second": traffic.counts["channel_requests"] / took,
        "rate_limited": traffic.counts["rate_limited"],
        "flood_clicks": len(flooding.acks) if flooding else 0,
    }


def _forced_passes(bot: BotProcess, since: float, until: float) -> int:
    """Among people, where each takes as long as a move. A solo game's are paced like the AI's."""
    with closing(sqlite3.connect(bot.database)) as database:
        (count,) = database.execute(_FORCED_PASSES, (BY_AUTO_PASS, since, until)).fetchone()
    return int(count)


def _minute(at: float, seconds: float) -> float:
    """The last sample comes just after the end, and belongs to the last minute."""
    return min(at, seconds - 1) // 60


async def _until_cards_are_out(crowd: Crowd) -> None:
    """A short run may end while every table is still bidding, with no rank to tap."""
    for _ in range(_DEAL_SECONDS * 10):
        if crowd.holding_cards():
            return
        await asyncio.sleep(0.1)


async def _cpu_per_tap(
    bot: BotProcess, players: Sequence[Player], seconds: float, seed: int
) -> float | None:
    """The whole process's CPU, in ms, while the only thing happening is taps on rank buttons."""
    rng, rate = random.Random(seed), min(_TAPS_A_SECOND, _TAPS_A_SECOND_EACH * len(players))
    answered = 0

    async def tap(player: Player) -> None:
        nonlocal answered
        panel = player.panel
        if panel and (ranks := screens.enabled(panel, "rank")):
            with suppress(NoAnswer):
                await player.click(panel, rng.choice(ranks))
                answered += 1

    cpu = bot.cpu_seconds()
    async with asyncio.TaskGroup() as taps:
        for number in range(round(rate * seconds)):
            taps.create_task(tap(players[number % len(players)]))
            await asyncio.sleep(1 / rate)
    return 1000 * (bot.cpu_seconds() - cpu) / answered if answered else None


def _percentile_ms(seconds: Sequence[float], percent: int) -> float | None:
    """By nearest rank, so the figure is one that really happened."""
    return 1000 * sorted(seconds)[math.ceil(len(seconds) * percent / 100) - 1] if seconds else None
