"""Where a copy of the database lies until it is whole, and clearing those that were cut off."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX = ".backup-"
_DRAFT = "doudizhu-draft"
_LOCK = f"{_DRAFT}.lock"
_EMPTY_SECONDS = 3600


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """An empty, private file, which replaces `target` if the block succeeds."""
    with draft_in(target.parent) as draft:
        yield draft
        put_in_place(draft, target)


@contextmanager
def draft_in(parent: Path) -> Iterator[Path]:
    """An empty, private file, which is deleted unless the block has moved it."""
    with (
        tempfile.TemporaryDirectory(
            dir=parent, prefix=_PREFIX, ignore_cleanup_errors=True
        ) as folder,
        FileLock(Path(folder, _LOCK)),
    ):
        draft = Path(folder, _DRAFT)
        draft.touch(0o600)
        yield draft


def put_in_place(draft: Path, target: Path) -> None:
    """After a power cut, `target` is the old file or the whole of the new one."""
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.replace(target)
    flush_folder(target.parent)


def flush_folder(folder: Path) -> None:
    # As in SQLite itself, it is no fault that Windows and some file systems cannot.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def clear_abandoned(beside: Path) -> None:
    """Deletes the drafts in this file's folder whose process has died, and so dropped its lock."""
    for folder in beside.parent.glob(_PREFIX + "?" * 8):
        # A lock that is held raises a kind of OSError too.
        with suppress(OSError):
            if _is_a_draft(folder):
                with FileLock(folder / _LOCK, timeout=0):
                    pass
                shutil.rmtree(folder)
            elif folder.stat().st_mtime < time.time() - _EMPTY_SECONDS:
                folder.rmdir()  # Only if it is empty, as it is just before its lock is made.


def _is_a_draft(folder: Path) -> bool:
    """The operator may have a folder of such a name too, so only its contents can tell."""
    names = sorted(file.name for file in folder.iterdir())
    is_half_written = len(names) == 2 and names[1] == f"{names[0]}-journal"
    return not folder.is_symlink() and (_LOCK in names or _DRAFT in names or is_half_written)
