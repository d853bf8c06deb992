"""`doudizhu replay`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.errors import OperatorError


def replay(
    file: Annotated[Path, typer.Argument(help="Records, one a line; - reads standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one verdict a record.")] = False,
) -> None:
    """Referee game records and tell each game. Exits 1 if any is not ok."""
    from bot.record_file import read_lines, tell
    from landlord import rules

    records = faults = 0
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as source:
            for line_number, line in read_lines(source):
                verdict = rules.replay(line)
                records += 1
                faults += verdict.refusal is not None
                if as_json:
                    typer.echo(json.dumps(verdict.as_json()))
                    if isinstance(verdict.refusal, rules.BadRecord):
                        typer.echo(f"Line {line_number}: {verdict.refusal}", err=True)
                else:
                    typer.echo(f"Game {records} (line {line_number})\n{tell(verdict)}\n")
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OperatorError(f"Cannot read {file}: {error.strerror}.") from None
    if not records:
        typer.echo(f"{file} holds no records.", err=True)
    if faults:
        raise typer.Exit(1)
