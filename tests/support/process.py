"""Runs the `doudizhu` command in a process of its own."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_PATIENCE = 180


@asynccontextmanager
async def doudizhu(*arguments, cwd, patient=False, **environment):
    """Yields the process, with its two outputs joined. It is killed if it outlasts the block."""
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-m",
        "tests.support.patient" if patient else "bot",
        *map(str, arguments),
        cwd=cwd,
        env={**os.environ, "PYTHONPATH": str(ROOT), **environment},
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def read_until(process, text):
    """Everything printed up to the end of the first line that holds `text`."""
    printed = ""
    async with asyncio.timeout(_PATIENCE):
        while text not in printed:
            line = await process.stdout.readline()
            assert line, f"It ended without printing {text!r}:\n{printed}"
            printed += line.decode()
    return printed


async def outcome(process):
    """Waits for the end, and gives the exit status and what remained to be read."""
    async with asyncio.timeout(_PATIENCE):
        printed, _ = await process.communicate()
    return process.returncode, printed.decode()
