"""A newer release's commands, run beside a bot that is in the middle of a hand."""

import asyncio
import os
import sys

from data.store.files import migrations
from tests.support.process import ROOT, outcome
from tests.support.wired import wired_bot


async def test_no_command_of_a_newer_release_upgrades_under_a_running_bot(tmp_path):
    async def newer(*arguments):
        settings = {**wired.standin.environment, "DOUDIZHU_DB": "wired.db", "PYTHONPATH": str(ROOT)}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.support.next_release", *arguments),
            cwd=tmp_path,
            env={**os.environ, **settings},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        try:
            return await outcome(process)
        finally:
            if process.returncode is None:
                process.kill()

    async with wired_bot(tmp_path) as wired:
        _, second, _ = await wired.seat_three()
        status, printed = await newer("doctor")
        assert (status, "will upgrade it at its start" in printed) == (0, True), printed
        assert (await newer("backup", "copy.db"))[0] == 0
        # This bot holds no shard's lock, so it stands for one that has other shards.
        status, printed = await newer("run")
        assert (status, printed.count("\n")) == (1, 1), printed
        assert "another process is using it" in printed

        assert await wired.store.database.read("PRAGMA user_version") == [(len(migrations()),)]
        assert not list(tmp_path.glob("backups/*.upgrade-*"))
        await wired.lead()
        await second.until(lambda: second.find("Pass"))
