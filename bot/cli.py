"""The `doudizhu` command. Each subcommand imports what it needs only when it is run."""

import contextlib
import io
import sys
from typing import Annotated

import typer

from bot import plain_help
from bot.commands import streams
from bot.commands.arena import arena
from bot.commands.backup import backup
from bot.commands.bench import bench
from bot.commands.doctor import doctor
from bot.commands.engine import engine
from bot.commands.playground import playground
from bot.commands.replay import replay
from bot.commands.restore import restore
from bot.commands.run import run
from bot.commands.solve import solve
from bot.commands.status import status
from bot.errors import OperatorError
from bot.version import VERSION
from testbed.errors import RunFailed

# Typer's own tracebacks can show local variables, and with them the token.
app = typer.Typer(cls=plain_help.Group, add_completion=False, pretty_exceptions_enable=False)
_COMMANDS = {
    "For hosts": (run, status, doctor, backup, restore, playground, replay),
    "For researchers": (engine, arena, solve, bench),
}
for _heading, _commands in _COMMANDS.items():
    for _command in _commands:
        app.command(cls=plain_help.Command, rich_help_panel=_heading)(_command)


@app.callback(invoke_without_command=True)
def _default(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Dou Dizhu for Discord. With no command: the bot if a token is set, else the playground."""
    if version:
        streams.print_line(f"doudizhu {VERSION}")
        raise typer.Exit
    if context.invoked_subcommand is not None:
        return
    from bot.settings import load_settings

    if load_settings().token is not None:
        run()
    else:
        streams.print_line("No DISCORD_TOKEN is set, so this is the playground, not Discord.")
        playground()


def main() -> None:
    # A name or a path that the console cannot show must not stop the bot.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with streams.printing() if "--help" in sys.argv else contextlib.nullcontext():
            app(prog_name="doudizhu")
    except (OperatorError, RunFailed) as error:
        sys.exit(str(error))
