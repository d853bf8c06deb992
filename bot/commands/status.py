"""`doudizhu status`."""

import typer

from bot.commands import streams


def status() -> None:
    """Say whether the bot is running and healthy. It exits with 0 if so, and otherwise with 1."""
    from bot.commands.status_lines import describe
    from bot.settings import load_settings
    from bot.survey import survey

    settings = load_settings()
    found = survey(settings)
    streams.print_line("\n".join(describe(found, settings.database.absolute())))
    if not found.is_healthy:
        raise typer.Exit(1)
