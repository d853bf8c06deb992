"""Where a copy of the database lies until it is whole, and clearing those that were cut off."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX = ".backup-"
_DRAFT = "doudizhu-draft"
_LOCK = f"{_DRAFT}.lock"


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """An empty, private file, which replaces `target` if the block succeeds."""
    with (
        tempfile.TemporaryDirectory(
            dir=target.parent, prefix=_PREFIX, ignore_cleanup_errors=True
        ) as folder,
        FileLock(Path(folder, _LOCK)),
    ):
        draft = Path(folder, _DRAFT)
        draft.touch(0o600)
        yield draft
        draft.replace(target)


def clear_abandoned(beside: Path) -> None:
    """Deletes the drafts in this file's folder whose process has died, and so dropped its lock."""
    for folder in beside.parent.glob(_PREFIX + "?" * 8):
        # A lock that is held raises a kind of OSError too.
        with suppress(OSError):
            if _is_a_draft(folder):
                with FileLock(folder / _LOCK, timeout=0):
                    pass
                shutil.rmtree(folder)


def _is_a_draft(folder: Path) -> bool:
    """The operator may have a folder of such a name too, so only its contents can tell."""
    names = sorted(file.name for file in folder.iterdir())
    is_half_written = len(names) == 2 and names[1] == f"{names[0]}-journal"
    return not folder.is_symlink() and (_LOCK in names or _DRAFT in names or is_half_written)
