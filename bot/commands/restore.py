"""`doudizhu restore`."""

import time
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.commands import streams
from bot.commands.backup import ending_tidily
from bot.counting import count
from bot.errors import OperatorError

if TYPE_CHECKING:
    from data.store.restoring import Restored


def restore(
    file: Annotated[Path, typer.Argument(help="A copy of the database, or its name in backups/.")],
) -> None:
    """Put a backup in the database's place, and keep the old one. Stop the bot first."""
    from bot.process_lock import hold_database
    from bot.settings import load_settings
    from data.store import StoreError, restoring

    settings = load_settings()
    database = settings.database
    try:
        if "database" not in settings.model_fields_set:
            restoring.refuse_if_anothers(file, database)
        restoring.require_owner(database)
        with hold_database(settings), ending_tidily():
            file = _find(file, database)
            age = _age(file, database)
            restored = restoring.restore(file, database, time.time())
    except StoreError as error:
        raise OperatorError(str(error)) from None
    except OSError as error:
        raise OperatorError(f"Cannot restore {file}: {error.strerror}.") from None
    streams.print_line(f"Restored {file}, {age}, to {database}.")
    for line in _report(restored):
        streams.print_line(line)


def _find(file: Path, database: Path) -> Path:
    """The automatic copies can be named from any folder."""
    from data.store import copies

    folder = copies.folder_of(database)
    places = (file, folder / file, folder.parent / file, database.parent / file)
    found = next((place for place in places if place.exists()), None)
    if found and found.is_file():
        return found
    problem = f"{found} is not a file" if found else f"There is no file {file}"
    if dailies := copies.dailies(database):
        raise OperatorError(f"{problem}. The newest backup is {dailies[-1].path}.")
    raise OperatorError(f"{problem}, and {folder} holds no daily backup.")


def _age(file: Path, database: Path) -> str:
    from data.store import copies

    made_at = next((copy.made_at for copy in copies.of(database) if copy.path.samefile(file)), None)
    when = datetime.fromtimestamp(made_at or file.stat().st_mtime, UTC)
    return f"{'made' if made_at else 'a file dated'} {when:%Y-%m-%d %H:%M} UTC"


def _report(restored: "Restored") -> list[str]:
    lines = [
        f"It holds {count(restored.hands, 'hand')}, {count(restored.players, 'player')} "
        f"and {count(restored.open_tables, 'open table')}.",
    ]
    if restored.erased:
        lines.append(f"Applied {count(restored.erased, 'erasure')} made since.")
    elif restored.erasures:
        lines.append(f"It needed no erasures, of the {restored.erasures:,} on record.")
    else:
        lines.append("It had no erasures applied, as none is on record here or beside the copy.")
    if restored.is_before_the_list:
        lines.append(
            "It is from a release that kept no record of erasures. Someone who erased their data "
            "under that release may be back, unless the replaced database showed it in a hand."
        )
    if restored.kept is None:
        return [*lines, "There was no database to keep."]
    return [
        *lines,
        f"The database that it replaced is now {restored.kept}",
        "That file expires as the backups do: move it elsewhere to keep it.",
    ]
