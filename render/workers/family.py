"""A child process, taken together with those that it has started.

In a virtual environment on Windows the child is only an idle launcher, and its own child works.
"""

import subprocess
from contextlib import suppress

import psutil


def cpu_seconds(child: subprocess.Popen[bytes]) -> float:
    used = 0.0
    for process in _members(child):
        with suppress(psutil.Error):
            used += sum(process.cpu_times()[:2])
    return used


def awaits_machine(child: subprocess.Popen[bytes]) -> bool:
    """Whether it has work in hand, and lacks only a core or the disk. Only Linux can tell."""
    for process in _members(child) if psutil.LINUX else ():
        with suppress(psutil.Error):
            if process.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP):
                return True
    return False


def kill(child: subprocess.Popen[bytes]) -> None:
    for process in _members(child)[1:]:
        with suppress(psutil.Error):
            process.kill()
    child.kill()
    child.wait()


def _members(child: subprocess.Popen[bytes]) -> list[psutil.Process]:
    """The child comes first. Once it has ended, its id may be another process's."""
    with suppress(psutil.Error):
        if child.poll() is None:
            process = psutil.Process(child.pid)
            return [process, *process.children(recursive=True)]
    return []
