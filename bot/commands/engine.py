"""`doudizhu engine`."""

import json
from collections.abc import Iterator
from contextlib import nullcontext
from typing import Annotated, BinaryIO

import typer

from bot.commands import streams
from landlord.ai import Level, Objective
from landlord.rules import Pass, Play, Style


def _lines(stream: BinaryIO, limit: int) -> Iterator[str]:
    """Each line that is not blank, cut short so that an endless one cannot fill the memory."""
    with streams.reading("standard input"):
        while line := stream.readline(limit):
            rest = line
            while rest and not rest.endswith(b"\n"):
                rest = stream.readline(limit)
            if line.strip() or len(line) == limit:
                yield line.decode("utf-8-sig", errors="replace")


def engine(
    level: Level = Level.EXPERT,
    objective: Objective = Objective.POINTS,
    seed: Annotated[int, typer.Option(help="The same seed and line give the same answer.")] = 0,
    style: Annotated[Style, typer.Option(help="For a request that names none.")] = Style.CLASSIC,
) -> None:
    """Answer each line of JSON on standard input with a play."""
    from landlord.ai.protocol import MAX_LINE, ProtocolError, read_request, write_answer
    from testbed.arena.compile_progress import showing_progress
    from testbed.arena.players import ready_brain

    streams.require_output()
    requests = streams.standard_input()
    with nullcontext() if level is Level.EASY else showing_progress():
        brain = ready_brain(level)
    for line in _lines(requests, MAX_LINE + 1):
        try:
            view = read_request(line, style)
        except ProtocolError as error:
            streams.print_line(json.dumps({"error": str(error)}))
            continue
        luck = 1000 * seed + view.turn
        move = brain.choose(view, level, seed=luck, objective=objective, may_open=False)
        assert isinstance(move, Play | Pass)
        streams.print_line(write_answer(move, view))
