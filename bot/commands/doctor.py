"""`doudizhu doctor`."""

from typing import Annotated

import typer

from bot.commands import streams


def doctor(
    channel: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="ID", help="Also post a table here, replace its picture and delete it."
        ),
    ] = None,
) -> None:
    """Check the bot, token, database, fonts, voice and web address, and say what to mend."""
    import asyncio

    from bot.commands.doctor_checks import examine
    from bot.commands.finding import Verdict
    from bot.logs import set_up_logging
    from bot.settings import load_settings

    settings = load_settings()
    set_up_logging(settings)

    async def report() -> bool:
        healthy = True
        async for finding in examine(settings, channel):
            streams.print_line(f"{finding.verdict.value:<5} {finding.subject:<9} {finding.text}")
            healthy &= finding.verdict is not Verdict.FAILED
        return healthy

    if not asyncio.run(report()):
        raise typer.Exit(1)
