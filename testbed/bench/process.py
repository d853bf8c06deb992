"""A bot in a process of its own, seen from outside: its CPU, memory, log and metrics."""

import asyncio
import os
import socket
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

import aiohttp
import psutil
from prometheus_client.parser import text_string_to_metric_families

from testbed.errors import RunFailed
from testbed.playground import StandIn

THIS_CHECKOUT = Path(__file__).resolve().parents[2]
_BOT = ("bot", "run")
# Long enough for the AI to be compiled on a slow machine.
_START_SECONDS = 300
_STOP_SECONDS = 10


class BotProcess:
    """Runs in `folder`, with none of the operator's settings, token or database."""

    def __init__(
        self,
        standin: StandIn,
        folder: Path,
        *module: str,
        checkout: Path = THIS_CHECKOUT,
        has_web: bool = False,
        **settings: object,
    ) -> None:
        self.database = folder / "bench.db"
        self.errors: deque[str] = deque(maxlen=100_000)
        """Each entry of the log at ERROR level, with its traceback."""
        self._folder = folder
        self._module = module or _BOT
        self._port = _free_port()
        settings = {"db": self.database, "metrics_port": self._port, **settings}
        if has_web:
            settings["web_url"] = f"http://127.0.0.1:{_free_port(self._port)}"
        self._environment = {
            **{k: v for k, v in os.environ.items() if not k.startswith(("DISCORD_", "DOUDIZHU_"))},
            **{f"DOUDIZHU_{name.upper()}": str(value) for name, value in settings.items()},
            **standin.environment,
            "PYTHONPATH": str(checkout.resolve()),
        }

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()

    async def start(self) -> None:
        """Returns once the bot has said that it is online."""
        self._child = await asyncio.create_subprocess_exec(
            sys.executable,
            "-m",
            "testbed.bench.tether",
            str(os.getpid()),
            *self._module,
            cwd=self._folder,
            env=self._environment,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        self._last_line = ""
        self._logging = asyncio.create_task(self._read_log())
        self.process = psutil.Process(self._child.pid)
        assert self._child.stdout is not None
        try:
            if not await asyncio.wait_for(self._child.stdout.readline(), _START_SECONDS):
                await self._logging
                raise self._stopped()
        except BaseException:
            await self.kill()
            raise

    async def stop(self) -> None:
        try:
            with suppress(ProcessLookupError, TimeoutError):
                self._child.terminate()
                await asyncio.wait_for(self._child.wait(), _STOP_SECONDS)
        finally:
            await self.kill()

    async def kill(self) -> None:
        with suppress(ProcessLookupError):
            self._child.kill()
        await self._child.wait()
        await asyncio.wait([self._logging])

    def require_running(self) -> None:
        if self._child.returncode is not None:
            raise self._stopped()

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self._family())

    def own_cpu_seconds(self) -> float:
        """Without the picture process."""
        return sum(self.process.cpu_times()[:2])

    def megabytes(self) -> float:
        return sum(int(process.memory_info().rss) for process in self._family()) / 1e6

    async def metrics(self) -> dict[str, float]:
        """The bot's own unlabelled figures, named without their prefix."""
        self.require_running()
        url = f"http://127.0.0.1:{self._port}/metrics"
        async with aiohttp.request("GET", url) as response:
            families = text_string_to_metric_families(await response.text())
        samples = (sample for family in families for sample in family.samples)
        return {s.name.removeprefix("doudizhu_"): s.value for s in samples if not s.labels}

    async def until_ai_ready(self, tell: Callable[[str], None] = lambda line: None) -> None:
        for look in range(1, _START_SECONDS * 4):
            if (await self.metrics())["ai_ready"]:
                return
            if self.errors:
                break
            if look % 40 == 0:
                tell("The AI is still starting.")
            await asyncio.sleep(0.25)
        raise RunFailed("The AI did not start: the `doctor` command may say why.")

    def _family(self) -> list[psutil.Process]:
        self.require_running()
        return [self.process, *self.process.children(recursive=True)]

    def _stopped(self) -> RunFailed:
        return RunFailed(f"The bot stopped: {self._last_line or 'it gave no reason'}")

    async def _read_log(self) -> None:
        assert self._child.stderr is not None
        in_error = False
        async for raw in self._child.stderr:
            self._last_line = line = raw.decode(errors="replace").rstrip()
            if line[:4].isdigit():
                in_error = " ERROR " in line[:30]
                if in_error:
                    self.errors.append(line)
            elif in_error:
                self.errors[-1] += f"\n{line}"


def _free_port(other_than: int | None = None) -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = int(probe.getsockname()[1])
    return _free_port(other_than) if port == other_than else port
