"""How much disk the database needs, in words for the operator."""

import errno
import math
import shutil
from pathlib import Path

_MB = 1_000_000
TO_OPEN = _MB
"""For the log, its index and the first writes."""


def to_upgrade(size: int) -> int:
    """The backup, a log that may hold every page, and what the new format adds."""
    return 3 * size + TO_OPEN


def for_play(size: int) -> int:
    """What a copy must leave free: for the log, and for the hands of the days to come."""
    return 100 * _MB + size // 10


def require_beside(file: Path, needed: int) -> None:
    if (free := free_beside(file)) < needed:
        reason = f"it needs {megabytes(needed)} of free disk space, and has {free // _MB:,} MB"
        raise OSError(errno.ENOSPC, reason)


def free_beside(file: Path) -> int:
    return shutil.disk_usage(file.parent).free


def is_full_beside(file: Path) -> bool:
    disk = shutil.disk_usage(file.parent)
    return disk.free < min(TO_OPEN, disk.total)  # A folder such as /proc has no disk at all.


def megabytes(size: int) -> str:
    return f"{math.ceil(size / _MB):,} MB"


def shortage(needed: int, free: int) -> str:
    return (
        f"it needs {megabytes(needed)} of free disk space, and has {free // _MB:,} MB: "
        f"free {megabytes(needed - free)} more and try again"
    )
