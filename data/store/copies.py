"""The copies of a database that the bot makes by itself: their names, and when they expire."""

import errno
import re
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

KEPT = 7
DAILY = "daily"
BEFORE_RESTORE = "before-restore"
RESCUED = "rescued"
_DAMAGED = "damaged-"
_BEFORE_UPGRADE = "upgrade-from-v"
_TIME = "%Y-%m-%d-%H%M%S"
_ENDING = re.compile(
    r"\.(\d{4}-\d\d-\d\d-\d{6})\.(\d+)"
    rf"\.({DAILY}|{BEFORE_RESTORE}|{_DAMAGED}\d+|{_BEFORE_UPGRADE}\d+)"
)
_EARLIER_RELEASES = re.compile(r"\.v(\d+)\.backup")
_RESCUED = re.compile(rf"\.{RESCUED}-\d{{8}}-\d{{6}}")
LOGS = ("-wal", "-journal")
"""The endings of the files that SQLite needs to make a database whole."""


class Copy(NamedTuple):
    """One automatic copy."""

    number: int
    """The order in which they were made, which the clock cannot be trusted to give."""
    made_at: float
    kind: str
    path: Path

    @property
    def damaged_after(self) -> int | None:
        """For a database that was set aside as damaged, how many erasures there had been."""
        is_damaged = self.kind.startswith(_DAMAGED)
        return int(self.kind.removeprefix(_DAMAGED)) if is_damaged else None

    def delete(self) -> None:
        delete_logs(self.path)
        self.path.unlink(missing_ok=True)


def folder_of(database: Path) -> Path:
    return database.resolve().parent / "backups"


def before_upgrade(version: int) -> str:
    return f"{_BEFORE_UPGRADE}{version}"


def damaged(erasures: int) -> str:
    """What a restore replaced, where that could not be read. Its log may lie beside it."""
    return f"{_DAMAGED}{erasures}"


def origin_of(file: Path) -> Path | None:
    """For a file that is named as those in `backups/` are, where its database would be."""
    ending = _ENDING.search(file.name)
    if not ending or ending.end() < len(file.name):
        return None
    return file.parent.parent / file.name[: ending.start()]


def beside(file: Path) -> list[Path]:
    """The copies of the same database that lie with this one, wherever they have been taken."""
    origin = origin_of(file)
    return [path for path, _ in _named(file.parent, origin.name, _ENDING)] if origin else []


def of(database: Path) -> list[Copy]:
    """Oldest first. Other databases' copies and the operator's own files are not among them."""
    found = []
    for path, name in _named(folder_of(database), database.resolve().name, _ENDING):
        try:
            made_at = datetime.strptime(name[1], _TIME).replace(tzinfo=UTC).timestamp()
        except ValueError:
            continue
        found.append(Copy(int(name[2]), made_at, name[3], path))
    for path, name in _named(database.parent, database.name, _EARLIER_RELEASES):
        found.append(Copy(0, path.stat().st_mtime, before_upgrade(int(name[1])), path))
    for path, _ in _named(database.parent, database.name, _RESCUED):
        made_at = path.stat().st_mtime
        number = max((copy.number for copy in found if copy.made_at <= made_at), default=0)
        found.append(Copy(number, made_at, RESCUED, path))
    return sorted(found)


def dailies(database: Path) -> list[Copy]:
    return [copy for copy in of(database) if copy.kind == DAILY]


def to_restore(database: Path) -> list[Copy]:
    """For a database that is gone. The last is the best."""
    return [copy for copy in of(database) if copy.kind in (DAILY, RESCUED)]


def new_path(database: Path, kind: str, now: float, after: int = 0) -> Path:
    number = max([0, after, *(copy.number for copy in of(database))]) + 1
    made_at = datetime.fromtimestamp(now, UTC)
    return folder_of(database) / f"{database.resolve().name}.{made_at:{_TIME}}.{number}.{kind}"


def make_folder(database: Path) -> Path:
    check_folder(database)
    folder = folder_of(database)
    folder.mkdir(0o700, exist_ok=True)
    return folder


def check_folder(database: Path) -> None:
    """Raises `OSError` if what has the folder's name cannot take a copy. It makes nothing."""
    folder = folder_of(database)
    if folder.is_dir():
        try:
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            if error.errno != errno.ENOSPC:  # Expiring a copy may make room.
                raise OSError(error.errno, f"it cannot be written ({error.strerror})") from None
    elif folder.exists():
        raise OSError(errno.ENOTDIR, "it is not a folder")
    elif folder.is_symlink():
        raise OSError(errno.ENOENT, f"it is a link to {folder.readlink()}, which is missing")


def expired(copies: list[Copy], kept: int = KEPT) -> list[Copy]:
    """Those from before the last `kept` daily ones. Age alone expires nothing."""
    daily = sorted({copy.number for copy in copies if copy.kind == DAILY})
    return [copy for copy in copies if len(daily) >= kept and copy.number < daily[-kept]]


def delete_logs(database: Path) -> None:
    for ending in (*LOGS, "-shm"):
        Path(f"{database}{ending}").unlink(missing_ok=True)


def _named(folder: Path, start: str, ending: re.Pattern[str]) -> list[tuple[Path, re.Match[str]]]:
    return [
        (path, name)
        for path in (folder.iterdir() if folder.is_dir() else ())
        if path.name.startswith(start)
        and (name := ending.fullmatch(path.name, len(start)))
        and path.is_file()
    ]
