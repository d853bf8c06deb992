"""The copies of a database that the bot makes by itself: their names, and when they expire."""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

KEPT = 7
DAILY = "daily"
BEFORE_RESTORE = "before-restore"
DAMAGED = "damaged"
"""What a restore replaced, where that could not be read. Its log may lie beside it."""
RESCUED = "rescued"
_BEFORE_UPGRADE = "upgrade-from-v"
_TIME = "%Y-%m-%d-%H%M%S"
_ENDING = re.compile(
    r"\.(\d{4}-\d\d-\d\d-\d{6})\.(\d+)"
    rf"\.({DAILY}|{BEFORE_RESTORE}|{DAMAGED}|{_BEFORE_UPGRADE}\d+)"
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

    def delete(self) -> None:
        delete_logs(self.path)
        self.path.unlink(missing_ok=True)


def folder_of(database: Path) -> Path:
    return database.resolve().parent / "backups"


def before_upgrade(version: int) -> str:
    return f"{_BEFORE_UPGRADE}{version}"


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


def new_path(database: Path, kind: str, now: float) -> Path:
    number = max((copy.number for copy in of(database)), default=0) + 1
    made_at = datetime.fromtimestamp(now, UTC)
    return folder_of(database) / f"{database.resolve().name}.{made_at:{_TIME}}.{number}.{kind}"


def make_folder(database: Path) -> Path:
    folder = folder_of(database)
    folder.mkdir(0o700, exist_ok=True)
    return folder


def expired(copies: list[Copy], kept: int = KEPT) -> list[Copy]:
    """Those from before the last `kept` daily ones. Age alone expires nothing."""
    daily = [copy.number for copy in copies if copy.kind == DAILY]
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
