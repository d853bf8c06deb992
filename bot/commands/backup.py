"""`doudizhu backup`."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from bot.commands import streams
from bot.errors import OperatorError

_SQLITE_HEADER = b"SQLite format 3\0"
_APPLICATION_ID_AT = 68


def backup(file: Annotated[Path, typer.Argument(help="The file to write.")]) -> None:
    """Make a consistent copy of the database, even while games are running."""
    from bot.settings import load_settings
    from data.store import StoreError, back_up

    source = load_settings().database
    try:
        if not source.is_file():
            raise OperatorError(f"There is no database at {source}: check DOUDIZHU_DB.")
        _check_target(file, source)
        with ending_tidily():
            back_up(source, file)
    except StoreError as error:
        raise OperatorError(str(error)) from None
    except OSError as error:
        raise OperatorError(f"Cannot copy {source} to {file}: {error.strerror}.") from None
    streams.print_line(f"Copied {source} to {file}.")


@contextmanager
def ending_tidily() -> Iterator[None]:
    """Treats SIGTERM as Ctrl+C. By default it would leave the unfinished copy behind."""
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, handler)


def _check_target(file: Path, source: Path) -> None:
    """An earlier backup may be replaced, but a slip of the hand must destroy nothing else."""
    if file.is_dir():
        raise OperatorError(f"{file} is a folder: name a file, such as {file / 'backup.db'}.")
    live = {f"{source.resolve()}{ending}" for ending in ("", "-wal", "-shm", "-journal")}
    if str(file.resolve()) in live or (file.exists() and file.samefile(source)):
        raise OperatorError(f"{file} is part of the live database: name another file.")
    if file.exists() and not _is_empty_or_ours(file):
        raise OperatorError(f"{file} exists and is not a backup: name another file.")
    # SQLite would apply that log to the copy. A backup never has one.
    if (log := Path(f"{file}-wal")).exists():
        raise OperatorError(f"{log} belongs to a database in use or cut off: name another file.")


def _is_empty_or_ours(file: Path) -> bool:
    from data.store.files import APPLICATION_ID

    if not file.is_file():
        return False
    with file.open("rb") as stream:
        head = stream.read(_APPLICATION_ID_AT + 4)
    owner = int.from_bytes(head[_APPLICATION_ID_AT:], "big")
    return not head or (head.startswith(_SQLITE_HEADER) and owner == APPLICATION_ID)
