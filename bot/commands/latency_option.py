"""The `--latency` option of the commands that run the stand-in."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from testbed.playground import Latency

LatencyOption = Annotated[
    str, typer.Option(metavar="MS", help="Delay each of the bot's requests: 350, or 150-400.")
]


def read_latency(text: str) -> "Latency":
    from testbed.playground import Latency

    try:
        return Latency.parse(text)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--latency") from None
