"""`doudizhu playground`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.commands.latency_option import LatencyOption, read_latency
from bot.errors import OperatorError

DEFAULT_PORT = 8354


def playground(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1; 0 takes any free one.")
    ] = DEFAULT_PORT,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the address without opening it.")
    ] = False,
    database: Annotated[
        Path | None,
        typer.Option(help="Keep the playground's games in this file instead of discarding them."),
    ] = None,
    latency: LatencyOption = "0",
) -> None:
    """Play in your browser, with the real bot on a local stand-in for Discord."""
    from bot.commands.playground_launch import play
    from bot.settings import load_settings
    from bot.shutdown import run_until_signalled

    network, settings = read_latency(latency), load_settings()
    if database is not None and database.resolve() == settings.database.resolve():
        raise OperatorError(f"{database} holds the real scores: give the playground another file.")
    run_until_signalled(play(settings, port, database, network, open_browser=not no_browser))
