"""Kills a piece of work before each of its steps in turn, on a fresh copy of a folder each time.

python -m tests.support.killing FOLDER restore|erase|round, which leaves FOLDER-0, FOLDER-1 ...
"""

import asyncio
import itertools
import os
import shutil
import signal
import sys
import time
from pathlib import Path

from bot.backups import Backups
from bot.system_clock import SystemClock
from data.store import Store, restoring
from tests.support.backups import ADALIND
from tests.support.process import ROOT

_STEPS = {"os.rename", "os.remove", "sqlite3.connect"}


async def killed_at_each_step(folder, work):
    """The folders that were left. In the last one the work has finished."""
    command = await asyncio.create_subprocess_exec(
        sys.executable, "-m", __name__, folder, work, cwd=ROOT
    )
    assert await command.wait() == 0
    left = folder.parent.glob(f"{folder.name}-*")
    return sorted(left, key=lambda each: int(each.name.rpartition("-")[2]))


def _die_at(step):
    steps = itertools.count()

    def hear(event, arguments):
        if event not in _STEPS or (event == "os.remove" and not Path(arguments[0]).exists()):
            return
        if next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(hear)


async def _on_store(path, work, step):
    store = await Store.open(path)
    _die_at(step)
    if work == "erase":
        await store.privacy.erase(ADALIND.id)
        await store.privacy.overwrite_erased()
    else:
        assert await Backups(store, SystemClock()).make_round()


def _main(folder, work):
    for step in itertools.count():
        path = Path(shutil.copytree(folder, f"{folder}-{step}"), "hall.db")
        if not os.fork():
            if work == "restore":
                _die_at(step)
                restoring.restore(path.with_name("copy.db"), path, time.time())
            else:
                asyncio.run(_on_store(path, work, step))
            os._exit(0)
        if (status := os.waitstatus_to_exitcode(os.wait()[1])) != -signal.SIGKILL:
            sys.exit(status)


if __name__ == "__main__":
    _main(*sys.argv[1:])
