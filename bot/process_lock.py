"""Who has a database: bots on shards of their own, or one restore.

The system drops these locks when their process dies, so a crash leaves nothing to clear.
"""

import hashlib
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from filelock import FileLock, Timeout

from bot.errors import OperatorError
from bot.settings import Settings

_EVERY_SHARD = "shards-all"
_RESTORE = "restore"
_DOOR_SECONDS = 10.0


@dataclass(frozen=True)
class Holders:
    """The processes that had the database at one moment."""

    shard_count: int = 1
    shards: frozenset[int] = frozenset()
    """Those that have a bot. A bot that runs them all counts as shard 0 of 1."""
    reports: dict[Path, frozenset[int]] = field(default_factory=dict)
    """Each bot's report, with its shards. The releases before `status` write none."""
    is_restoring: bool = False


def locks_folder(settings: Settings) -> Path:
    return Path(f"{settings.database.resolve()}-locks")


def report_file(settings: Settings) -> Path:
    return locks_folder(settings) / f"report-{min(settings.shard_ids or [0])}"


@contextmanager
def hold_shards(settings: Settings) -> Iterator[Callable[[], None]]:
    """Keeps any other bot off this one's shards.

    Gives a function that takes the locks again if their files have been deleted.
    """
    with ExitStack() as held:
        files = _take_shards(settings, held)

        def renew() -> None:
            with suppress(OSError):
                if files and all(os.path.samestat(f.stat(), was) for f, was in files.items()):
                    return
            files.clear()
            held.close()
            with suppress(OperatorError):  # The next call tries again.
                files.update(_take_shards(settings, held))

        yield renew


def _take_shards(settings: Settings, held: ExitStack) -> dict[Path, os.stat_result]:
    database, folder = settings.database.resolve(), locks_folder(settings)
    shards = settings.shard_ids or (0,)
    wanted = [f"shards-{settings.shard_count}-{shard}" for shard in shards]
    if settings.shard_ids is None:
        wanted = [_EVERY_SHARD]
    # These tell which shards belong to which report.
    wanted += [f"reporting-{min(shards)}-{shard}" for shard in shards]
    with _taking(settings):
        if any(not _disjoint(name, settings) for name in _held(folder, "shards-*")):
            raise OperatorError(
                f"Another doudizhu process is already running on {database} with the same "
                "shards: stop it first, or give each its own DOUDIZHU_SHARD_IDS under one count."
            )
        for name in wanted:
            held.enter_context(FileLock(folder / name, timeout=0, thread_local=False))
        _hold_web_address(settings, folder, held)
        return {folder / name: (folder / name).stat() for name in wanted}


@contextmanager
def hold_database(settings: Settings) -> Iterator[None]:
    """For a restore: keeps every bot out, or raises if one runs."""
    database, folder = settings.database.resolve(), locks_folder(settings)
    with ExitStack() as held:
        with _taking(settings):
            if _held(folder, "shards-*"):
                raise OperatorError(f"The bot is running on {database}: stop it first.")
            # An older release knows only the first.
            for name in (_EVERY_SHARD, _RESTORE):
                held.enter_context(FileLock(folder / name, timeout=0))
        yield


def holders(settings: Settings) -> Holders:
    """Makes nothing, and never gets in the way of a process that is starting."""
    folder = locks_folder(settings)
    try:
        # The door comes before these, and must be made by the bot's own user.
        if not any(file.name.startswith("shards-") for file in folder.iterdir()):
            return Holders()
        with _door(folder):
            if _held(folder, _RESTORE):
                return Holders(is_restoring=True)
            shards = [_numbers(name) for name in _held(folder, "shards-*")]
            reporting = sorted(_numbers(name) for name in _held(folder, "reporting-*"))
    except (FileNotFoundError, NotADirectoryError):
        return Holders()
    except OSError as error:
        raise OperatorError(
            f"Cannot look in {folder} ({error.strerror}): run this as the bot's own user."
        ) from None
    return Holders(
        max((count for count, _ in shards), default=1),
        frozenset(shard for _, shard in shards),
        {
            folder / f"report-{first}": frozenset(shard for _, shard in its)
            for first, its in groupby(reporting, lambda numbers: numbers[0])
        },
    )


@contextmanager
def _taking(settings: Settings) -> Iterator[None]:
    database, folder = settings.database.resolve(), locks_folder(settings)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _door(folder):
            if _held(folder, _RESTORE):
                raise OperatorError(f"{database} is being restored: try again when that has ended.")
            yield
    except OSError as error:
        from data.store.files import unwritable  # The store takes a while to import.

        raise OperatorError(str(unwritable(database, str(error.strerror)))) from None


@contextmanager
def _door(folder: Path) -> Iterator[None]:
    """Looking at a free lock means taking it for a moment, so one process at a time may do so."""
    try:
        door = FileLock(folder / "door").acquire(_DOOR_SECONDS, poll_interval=0.01)
    except Timeout:
        raise OperatorError(
            f"A doudizhu process has frozen while holding {folder / 'door'}: end it first."
        ) from None
    with door:
        yield


def _held(folder: Path, pattern: str) -> list[str]:
    held = []
    for lock in folder.glob(pattern):
        try:
            with FileLock(lock, timeout=0):
                pass
        except Timeout:
            held.append(lock.name)
    return held


def _hold_web_address(settings: Settings, folder: Path, held: ExitStack) -> None:
    """A link must lead to the process that made it, since that one holds the game."""
    if settings.web_url is None:
        return
    name = hashlib.sha256(settings.web_url.encode()).hexdigest()[:16]
    try:
        held.enter_context(FileLock(folder / f"web-{name}", timeout=0, thread_local=False))
    except Timeout:
        raise OperatorError(
            f"Another doudizhu process already has the address {settings.web_url}: "
            "give each its own DOUDIZHU_WEB_URL and DOUDIZHU_WEB_PORT."
        ) from None


def _numbers(lock: str) -> tuple[int, int]:
    if lock == _EVERY_SHARD:
        return 1, 0
    _, first, second = lock.split("-")
    return int(first), int(second)


def _disjoint(lock: str, settings: Settings) -> bool:
    """Shards under different counts share servers, so only the same count can be disjoint."""
    if settings.shard_ids is None:
        return False
    count, shard = _numbers(lock)
    return count == settings.shard_count and shard not in settings.shard_ids
