import asyncio
import sys

import pytest

from tests.support.process import ROOT, outcome, read_until

PROGRAM = """
import asyncio, sys, time
from bot import shutdown

def stuck():
    print("stuck", flush=True)
    time.sleep(600)

async def in_a_worker():
    try:
        await asyncio.to_thread(stuck)
    finally:
        print("Closed.")

async def on_the_loop():
    stuck()

shutdown.GRACE = {"in_a_worker": 120, "on_the_loop": 0.1}[sys.argv[1]]
shutdown.run_until_signalled(globals()[sys.argv[1]]())
"""


@pytest.mark.parametrize(
    ("job", "last_words"),
    [("in_a_worker", "Closed.\n"), ("on_the_loop", "Stopped before everything had closed.\n")],
)
async def test_stuck_work_does_not_keep_the_process_alive(job, last_words):
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-c",
        PROGRAM,
        job,
        cwd=ROOT,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    await read_until(process, "stuck")
    process.terminate()
    assert await outcome(process) == (0, last_words)
