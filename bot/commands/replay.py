"""`doudizhu replay`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from bot.commands import streams


def _lines(file: Path) -> Iterator[tuple[int, str]]:
    from bot.commands.record_file import read_lines

    piped = str(file) == "-"
    with (
        streams.reading("standard input" if piped else str(file)),
        streams.standard_input() if piped else file.open("rb") as source,
    ):
        yield from read_lines(source)


def replay(
    file: Annotated[Path, typer.Argument(help="Records, one a line; - reads standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one verdict a record.")] = False,
) -> None:
    """Referee game records and tell each game. Exits 1 if any is not ok."""
    from bot.commands.record_file import referee, tell
    from landlord.rules import BadRecord

    streams.require_output()
    records = faults = 0
    for line_number, line in _lines(file):
        verdict = referee(line)
        records += 1
        faults += verdict.refusal is not None
        if as_json:
            streams.print_line(json.dumps(verdict.as_json()))
            if isinstance(verdict.refusal, BadRecord):
                typer.echo(f"Line {line_number}: {verdict.refusal}", err=True)
        else:
            streams.print_line(f"Game {records} (line {line_number})\n{tell(verdict)}\n")
    if not records:
        typer.echo(f"{file} holds no records.", err=True)
    if faults:
        raise typer.Exit(1)
