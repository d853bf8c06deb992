"""Prometheus metrics at /metrics and a health check at /health. Neither names anyone."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Histogram,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from bot.client import DouDizhuBot
from bot.errors import OperatorError
from bot.health import health

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 1.5, 3.0)


class StateCollector(Collector):
    """Reads the bot's state when asked for it, so that it costs nothing between scrapes."""

    def __init__(self, bot: DouDizhuBot) -> None:
        self._bot = bot

    def collect(self) -> Iterator[Metric]:
        parts, well = self._bot.parts, health(self._bot)
        load, work = parts.load, parts.renderer.counts
        gauges: dict[str, tuple[str, float]] = {
            "gateway_up": ("Whether every shard is connected", well["gateway"]),
            "database_up": ("Whether the last write was taken", well["database"]),
            "backups_up": ("Whether the last round of backups worked", "backups" not in well),
            "last_backup_timestamp_seconds": (
                "When the newest daily backup was made",
                self._bot.chores.backups.last_at or 0,
            ),
            "ai_ready": ("Whether Normal and Expert have started", parts.ai.brain.ready),
            "tables": ("Tables awake in this process", len(parts.host.tables)),
            "rooms": ("Tables being shown", len(parts.table_screen.presenters)),
            "tasks": ("Tasks on the event loop", len(asyncio.all_tasks())),
            "delay_seconds": ("How long queued work has lately waited", load.delay),
            "strained": ("Whether the extras are giving way", load.strained),
            "overloaded": ("Whether new tables are refused for load", load.overloaded),
        }
        counters = {
            "pictures": ("Table pictures drawn", work.pictures),
            "picture_cpu_seconds": ("CPU spent on table pictures", work.picture_seconds),
            "pictures_skipped": ("Table pictures left out for load", work.pictures_skipped),
            "picture_process_restarts": (
                "Picture processes replaced after dying or freezing",
                parts.renderer.supervisor.restarts,
            ),
            "animations": ("Animations drawn", work.animations),
            "animations_skipped": ("Animations left out for load", work.animations_skipped),
        }
        for name, (meaning, value) in gauges.items():
            yield GaugeMetricFamily(f"doudizhu_{name}", meaning, float(value))
        for name, (meaning, value) in counters.items():
            yield CounterMetricFamily(f"doudizhu_{name}", meaning, value)


def _application(bot: DouDizhuBot) -> web.Application:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(StateCollector(bot))
    seconds = Histogram(
        "doudizhu_interaction_seconds",
        "From an interaction's arrival until it is dealt with",
        ["outcome"],
        buckets=_BUCKETS,
        registry=registry,
    )
    bot.parts.router.observers.append(lambda how, took: seconds.labels(how).observe(took))

    async def metrics(request: web.Request) -> web.Response:
        headers = {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=generate_latest(registry), headers=headers)

    async def check(request: web.Request) -> web.Response:
        parts = health(bot)
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    application = web.Application()
    application.add_routes([web.get("/metrics", metrics), web.get("/health", check)])
    return application


@asynccontextmanager
async def serving_metrics(bot: DouDizhuBot, host: str, port: int) -> AsyncIterator[None]:
    """Served from the bot's own event loop, so a bot that is stuck fails its health check."""
    runner = web.AppRunner(_application(bot), access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            raise OperatorError(
                f"Cannot serve metrics on {host}:{port} ({error}): "
                "check DOUDIZHU_METRICS_HOST and DOUDIZHU_METRICS_PORT."
            ) from None
        yield
    finally:
        await runner.cleanup()
