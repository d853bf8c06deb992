"""Runs a module, and ends it if the process that started it goes first, even by being killed.

python -m testbed.bench.tether PID MODULE [ARGUMENTS]
"""

import os
import runpy
import sys
import threading
import time
from contextlib import suppress

import psutil

_LOOK_EVERY_SECONDS = 0.5


def _leave_with(pid: int) -> None:
    with suppress(psutil.NoSuchProcess):
        owner = psutil.Process(pid)
        while owner.is_running() and owner.status() != psutil.STATUS_ZOMBIE:
            time.sleep(_LOOK_EVERY_SECONDS)
    os._exit(1)


if __name__ == "__main__":
    _, owner_pid, *sys.argv = sys.argv
    threading.Thread(target=_leave_with, args=(int(owner_pid),), daemon=True).start()
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
