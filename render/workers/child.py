"""Starts one of the bot's own functions in a process of its own."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable

# Where the cores are full, answering a click comes first.
_NICENESS = 5


def start_child(main: Callable[[], None]) -> subprocess.Popen[bytes]:
    """`main` must end when its input closes, so that it never outlives the bot."""
    code = f"import {__name__} as child, {main.__module__} as job; child.run(job.{main.__name__})"
    return subprocess.Popen(
        [sys.executable, "-P", "-c", code],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "DISCORD_TOKEN": "", "PYTHONPATH": os.pathsep.join(sys.path)},
    )


def run(main: Callable[[], None]) -> None:
    # Ctrl+C reaches the whole process group, but the bot still has its last edits to draw.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    main()
    os._exit(0)
