"""`doudizhu backup`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.errors import OperatorError


def backup(file: Annotated[Path, typer.Argument(help="The new file to write.")]) -> None:
    """Make a consistent copy of the database, even while games are running."""
    from bot.settings import load_settings
    from data.store import StoreError, back_up

    source = load_settings().database
    try:
        if not source.is_file():
            raise OperatorError(f"There is no database at {source}: check DOUDIZHU_DB.")
        if file.is_dir():
            raise OperatorError(f"{file} is a folder: name a file, such as {file / 'backup.db'}.")
        if file.exists() and file.samefile(source):
            raise OperatorError(f"{file} is the live database: name another file.")
        back_up(source, file)
    except StoreError as error:
        raise OperatorError(str(error)) from None
    except OSError as error:
        raise OperatorError(f"Cannot copy {source} to {file}: {error.strerror}.") from None
    typer.echo(f"Copied {source} to {file}.")
