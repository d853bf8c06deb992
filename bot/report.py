"""How a bot tells `doudizhu status` about itself, with no port.

It rewrites a small file from its event loop, and a reader waits for a new one. So what is read
is never stale, a frozen bot gives no answer, and no two clocks are compared.
"""

import asyncio
import json
import os
import time
from collections.abc import AsyncIterator, Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from bot.version import VERSION

PATIENCE = 5.0
_BEAT_SECONDS = 0.25
_POLL_SECONDS = 0.02


@dataclass(frozen=True)
class State:
    """What a bot is doing. It names nobody."""

    stage: Literal["opening", "connecting", "serving", "stopping"]
    tables: int = 0
    failing: list[str] = field(default_factory=list)
    """The keys of `health` that are false."""
    backup_failure: str | None = None


@dataclass(frozen=True)
class Report:
    """One process at one moment."""

    version: str
    pid: int
    seconds_up: float
    state: State


@dataclass
class Reporter:
    """Its `look` is replaced as the bot moves through its life."""

    look: Callable[[], State]


@asynccontextmanager
async def reporting(file: Path, renew_locks: Callable[[], None]) -> AsyncIterator[Reporter]:
    """A reader finds the report by the bot's locks, so those are renewed before each one."""
    reporter = Reporter(lambda: State("opening"))
    # A thread of its own, so that neither a slow disk holds up a move nor other work a report.
    with ThreadPoolExecutor(1, "report") as thread:
        beating = asyncio.create_task(_beat(file, reporter, renew_locks, thread))
        try:
            yield reporter
        finally:
            beating.cancel()


async def _beat(
    file: Path, reporter: Reporter, renew_locks: Callable[[], None], thread: ThreadPoolExecutor
) -> None:
    began = time.monotonic()
    while True:
        await asyncio.get_running_loop().run_in_executor(thread, renew_locks)
        report = Report(VERSION, os.getpid(), time.monotonic() - began, reporter.look())
        await asyncio.get_running_loop().run_in_executor(thread, _write, file, report)
        await asyncio.sleep(_BEAT_SECONDS)


def _write(file: Path, report: Report) -> None:
    """In place, which takes no more of a full disk. Whatever follows the first line is left."""
    with suppress(OSError):
        file.touch()
        with file.open("r+b") as stream:
            stream.write(f"{json.dumps(asdict(report))}\n".encode())


def next_reports(files: Collection[Path]) -> dict[Path, Report]:
    """Each one's second from now, since the first may have been on its way to the file already.

    A bot that does not get that far within `PATIENCE` is left out.
    """
    seen, reports = {file: {_first_line(file)} for file in files}, {}
    reader, give_up_at = TypeAdapter(Report), time.monotonic() + PATIENCE
    while seen and time.monotonic() < give_up_at:
        time.sleep(_POLL_SECONDS)
        for file, lines in list(seen.items()):
            with suppress(ValidationError):  # There is none yet, or it is half written.
                report = reader.validate_json(line := _first_line(file))
                lines.add(line)
                if len(lines) > 2:
                    reports[file] = report
                    del seen[file]
    return reports


def _first_line(file: Path) -> bytes:
    try:
        return file.read_bytes().partition(b"\n")[0]
    except OSError:
        return b""
