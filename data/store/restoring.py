"""Puts a copy in the database's place. Nothing changes until the new file is whole."""

import errno
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from data.store import (
    copies,
    drafts,
    erasures,
    files,
    late_erasing,
    ledger,
    restored_events,
    scrubbing,
)
from data.store.database import rows
from data.store.erasures import Erasure
from data.store.files import StoreError
from data.store.pacing import Pace

_PATIENCE_SECONDS = 2.0
# A session may have ended since, and Discord may have been sent other commands.
_OUT_OF_DATE = """
    PRAGMA secure_delete = ON;
    DELETE FROM web_sessions;
    DELETE FROM meta WHERE key = 'synced_commands';
"""
_FIRST_FORMAT_WITH_A_LIST = 17
# Only an erase takes the person from a result. A hand that was finished again has another time.
_ERASED_SINCE = """
    SELECT DISTINCT copied.user_id FROM main.results AS copied
    JOIN replaced.results AS latest USING (hand_id, seat, ended_at)
    WHERE copied.user_id IS NOT NULL AND latest.user_id IS NULL
"""
_CONTENTS = """
    SELECT (SELECT count(DISTINCT hand_id) FROM results),
        (SELECT count(DISTINCT user_id) FROM members), (SELECT count(*) FROM tables)
"""


@dataclass(frozen=True, slots=True)
class Restored:
    """What the database now holds, and what became of the old one."""

    hands: int
    players: int
    open_tables: int
    erased: int
    """How many of the copy's people had asked to be erased since it was made."""
    erasures: int
    """How many erasures are on record, whether or not the copy needed them."""
    is_before_the_list: bool
    """Whether it is from a release that kept no record of them."""
    kept: Path | None


@dataclass(frozen=True, slots=True)
class _Old:
    """The database that is being replaced, as a draft among the backups."""

    draft: Path
    is_sound: bool
    erasures: list[Erasure]


def restore(file: Path, database: Path, now: float) -> Restored:
    """No bot may be running. Raises `StoreError`, with the database as it was."""
    real = database.resolve()
    try:
        _refuse_if_live(file, real)
        real.parent.mkdir(parents=True, exist_ok=True)
        drafts.clear_abandoned(beside=real)
        with drafts.draft_in(real.parent) as new:
            version = _stage(file, new)
            with _old_one(real) as old:
                listed = erasures.merged(
                    erasures.read(database),
                    erasures.known(database),
                    erasures.beside(file.absolute()),
                    old.erasures if old else [],
                )
                erased, contents = _make_ready(new, old, listed, database, now)
                if old and old.is_sound:
                    _take_in_log(real)
                erasures.add(database, listed)
                kept = _keep(old, real, len(listed), now) if old else None
            # SQLite would apply the old database's log to the new one.
            copies.delete_logs(real)
            drafts.put_in_place(new, real)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot restore {file}: {_reason(error)}.") from None
    return Restored(*contents, erased, len(listed), version < _FIRST_FORMAT_WITH_A_LIST, kept)


def refuse_if_anothers(file: Path, database: Path) -> None:
    """Run from the wrong folder, the command would miss `.env` and make a second database."""
    origin = copies.origin_of(file.resolve())
    is_in_its_folder = origin and copies.folder_of(origin) == file.resolve().parent
    if origin and is_in_its_folder and origin.is_file() and not database.exists():
        raise StoreError(
            f"{file} is a backup of {origin}, but the settings name {database}, which does not "
            "exist. They come from `.env` in the working folder: run this from the bot's own. "
            "To start another database from the copy, set DOUDIZHU_DB."
        )


def require_owner(database: Path) -> None:
    """Files that root made would shut out a bot that runs as its own user."""
    with suppress(OSError), tempfile.NamedTemporaryFile(dir=database.resolve().parent) as made:
        if Path(made.name).stat().st_uid != database.stat().st_uid:
            raise StoreError(f"{database} is another user's: run `restore` as the bot's user.")


def _reason(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror} ({error.filename})" if error.filename else error.strerror
    return str(error)


def _refuse_if_live(file: Path, database: Path) -> None:
    parts = (Path(f"{database}{ending}") for ending in ("", "-shm", *copies.LOGS))
    if any(part.exists() and part.samefile(file) for part in parts):
        raise StoreError(f"{file} is part of the live database: name a copy of it.")
    if database.exists() and not database.is_file():
        raise StoreError(f"The database {database} is not a file: check DOUDIZHU_DB.")


def _stage(file: Path, draft: Path) -> int:
    """Checks and upgrades a copy of the file, which SQLite might change. Returns its format."""
    _copy_with_logs(file.resolve(), draft)
    steps = files.migrations()
    try:
        with closing(_connect(draft)) as copy:
            ((version,),) = copy.execute("PRAGMA user_version")
            if not _is_ours(copy):
                raise StoreError(f"{file} is not a copy of this bot's database.")
            if version > len(steps):
                raise StoreError(f"{file} is from a newer version of the bot: upgrade the bot.")
            files.require_sound(copy)
            if version < 1 or not files.has_every_column(copy, steps[:version]):
                raise sqlite3.DatabaseError
            files.migrate(copy, version, steps)
            copy.execute("PRAGMA journal_mode = DELETE")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if not files.is_damage(error):
            raise
        raise StoreError(f"{file} is damaged, or is not a database: try another copy.") from None
    return int(version)


def _make_ready(
    draft: Path, old: _Old | None, listed: list[Erasure], database: Path, now: float
) -> tuple[int, tuple[int, int, int]]:
    with closing(_connect(draft)) as copy:
        unlisted = _erased_since(copy, old.draft) if old and old.is_sound else []
        erased = late_erasing.apply(copy, listed, now, unlisted)
        copy.executescript(_OUT_OF_DATE)
        copy.execute("BEGIN")
        known = ledger.Ledger.after_restoring(database, old.draft if old else None)
        rows(copy, ledger.WRITE, known.as_text())
        with _if_up_to_date(old, listed) as replaced:
            restored_events.bring_up_to_date(copy, replaced, now)
        copy.execute("COMMIT")
        contents = copy.execute(_CONTENTS).fetchone()
    scrubbing.compact_if_owed(draft, Pace())
    return erased, contents


def _erased_since(copy: sqlite3.Connection, replaced: Path) -> list[int]:
    """Finds those who erased their data under a release that kept no list."""
    rows(copy, "ATTACH CAST(? AS TEXT) AS replaced", bytes(replaced))
    found = rows(copy, _ERASED_SINCE)
    rows(copy, "DETACH replaced")
    return [user_id for (user_id,) in found]


@contextmanager
def _if_up_to_date(old: _Old | None, listed: list[Erasure]) -> Iterator[sqlite3.Connection | None]:
    if old is None or not old.is_sound:
        yield None
        return
    with closing(_connect(old.draft)) as replaced:
        is_current = rows(replaced, "PRAGMA user_version") == [(len(files.migrations()),)]
        # A file that was put in place by hand may still name someone who is erased.
        yield replaced if is_current and not erasures.not_applied(replaced, listed) else None


@contextmanager
def _old_one(database: Path) -> Iterator[_Old | None]:
    parts = (Path(f"{database}{ending}") for ending in ("", *copies.LOGS))
    if not any(part.exists() and part.stat().st_size for part in parts):
        yield None
        return
    files.require_folder(database)
    folder = copies.make_folder(database)
    drafts.clear_abandoned(beside=folder / database.name)
    with drafts.draft_in(folder) as draft:
        _copy_with_logs(database, draft)
        is_sound, applied = False, []
        try:
            with closing(_connect(draft)) as old:
                if old.execute("SELECT 1 FROM sqlite_master").fetchone() and not _is_ours(old):
                    raise StoreError(
                        f"The database {database} is another program's: check DOUDIZHU_DB."
                    )
                if _is_ours(old):
                    applied = erasures.in_database(old)
                files.require_sound(old)
                steps, ((version,),) = files.migrations(), rows(old, "PRAGMA user_version")
                if version <= len(steps) and not files.has_every_column(old, steps[:version]):
                    raise sqlite3.DatabaseError
                old.execute("PRAGMA journal_mode = DELETE")
                is_sound = True
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if not files.is_damage(error):
                raise
            _copy_with_logs(database, draft)  # Exactly as it was, for whoever tries to mend it.
        yield _Old(draft, is_sound, applied)


def _keep(old: _Old, database: Path, erased: int, now: float) -> Path:
    kind = copies.BEFORE_RESTORE if old.is_sound else copies.damaged(erased)
    kept = copies.new_path(database, kind, now)
    for ending in ("", *copies.LOGS):
        if (part := Path(f"{old.draft}{ending}")).exists():
            drafts.put_in_place(part, Path(f"{kept}{ending}"))
    return kept


def _take_in_log(database: Path) -> None:
    """So that a kill between deleting the log and replacing the file loses no move."""
    with closing(_connect(database)) as live:
        if not files.have_alone(live):
            raise StoreError(f"Another program has {database} open: stop it first.")
        live.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def _copy_with_logs(source: Path, draft: Path) -> None:
    copies.delete_logs(draft)
    draft.write_bytes(b"")
    for ending in ("", *copies.LOGS):
        if (part := Path(f"{source}{ending}")).exists():
            (copied := Path(f"{draft}{ending}")).touch(0o600)
            try:
                shutil.copyfile(part, copied)
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise
                # Its own message names the file that was being read.
                raise OSError(f"the disk that holds {draft.parent.parent} is full") from None


def _is_ours(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA application_id").fetchone() == (files.APPLICATION_ID,))


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_PATIENCE_SECONDS, isolation_level=None)
