"""The checks behind `doudizhu doctor`."""

import asyncio
import io
from collections.abc import AsyncIterator
from pathlib import Path

import discord

from bot import connection
from bot.commands.doctor_web import examine_web
from bot.commands.finding import Finding, Verdict
from bot.errors import OperatorError
from bot.settings import Settings
from bot.survey import survey
from cogs.kit.permissions import invite_link

_CHANNEL_ADVICE = {
    10003: "there is no such channel, so copy its id again with Developer Mode on",
    50001: "the bot cannot see it, so invite the bot and allow View Channel",
    50013: "allow Send Messages (in a thread, Send Messages in Threads) and Attach Files",
    50083: "the thread is archived",
    160005: "the thread is locked",
}


async def examine(settings: Settings, channel_id: int | None) -> AsyncIterator[Finding]:
    """Local checks come first, so that a slow network holds none of them up."""
    yield await asyncio.to_thread(_bot, settings)
    yield await asyncio.to_thread(_database, settings.database)
    if backups := await asyncio.to_thread(_backups, settings.database):
        yield backups
    fonts = _fonts()
    yield fonts
    yield _voice()
    if settings.sounds is not None and not settings.sounds.is_dir():
        advice = f"{settings.sounds} is not a folder: correct DOUDIZHU_SOUNDS, or unset it."
        yield Finding(Verdict.FAILED, "sounds", advice)
    if web := await examine_web(settings):
        yield web

    connection.configure_library(settings)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await connection.log_in(client, settings)
        except OperatorError as error:
            yield Finding(Verdict.FAILED, "token", str(error))
            yield Finding(Verdict.NOTE, "endpoint", "Not checked, since that needs a login.")
            return
        assert client.application is not None
        yield Finding(Verdict.OK, "token", f"Logged in as {client.user}.")
        yield _endpoint(client.application)
        yield Finding(Verdict.NOTE, "invite", invite_link(client.application.id))
        if channel_id is not None and fonts.verdict is Verdict.OK:
            yield await _channel(client.get_partial_messageable(channel_id), settings)


def _bot(settings: Settings) -> Finding:
    """Never a failure, since an installation is checked before its first start too."""
    try:
        found = survey(settings)
    except OperatorError as error:
        return Finding(Verdict.NOTE, "bot", str(error))
    text = " ".join([found.headline, *found.problems, *found.notes])
    return Finding(Verdict.OK if found.is_healthy else Verdict.NOTE, "bot", text)


def _database(path: Path) -> Finding:
    """Only looks, since an older bot may be playing on it."""
    from data.store import StoreError, files

    steps = files.migrations()
    try:
        version = files.check(path, steps)
    except StoreError as error:
        return Finding(Verdict.FAILED, "database", str(error))
    if version == 0:
        return Finding(Verdict.OK, "database", f"{path} will be made when the bot first starts.")
    if version < len(steps):
        advice = (
            f"{path} is sound, and this bot will upgrade it at its start: stop older ones first."
        )
        return Finding(Verdict.NOTE, "database", advice)
    return Finding(Verdict.OK, "database", str(path))


def _backups(path: Path) -> Finding | None:
    from data.store import StoreError, files, ledger

    try:
        files.require_folder(path)
        _, others = ledger.dailies(path)
    except StoreError as error:
        return Finding(Verdict.FAILED, "backups", str(error))
    except OSError:  # The database's own line gives the reason.
        return None
    return Finding(Verdict.NOTE, "backups", ledger.advice_on(others)) if others else None


def _fonts() -> Finding:
    try:
        from render.fonts import check_fonts

        check_fonts()
    except Exception as error:  # Whatever broke, the other checks should still run.
        advice = f"The bundled fonts do not load ({error}): reinstall the bot and Pillow."
        return Finding(Verdict.FAILED, "fonts", advice)
    return Finding(Verdict.OK, "fonts", "The bundled fonts load.")


def _voice() -> Finding:
    from cogs.table.voice_libraries import LibraryProblem, library_problem

    problem = library_problem()
    if problem is None:
        return Finding(Verdict.OK, "voice", "The voice libraries load, and their versions fit.")
    # Sound is optional, but whoever installed it means it to work.
    verdict = Verdict.FAILED if problem is LibraryProblem.WRONG_DAVEY else Verdict.NOTE
    return Finding(verdict, "voice", f"Games work, but without sound. {problem.advice}")


def _endpoint(application: discord.AppInfo) -> Finding:
    if not application.interactions_endpoint_url:
        return Finding(Verdict.OK, "endpoint", "No Interactions Endpoint URL is set.")
    return Finding(
        Verdict.FAILED,
        "endpoint",
        "An Interactions Endpoint URL is set, so no command or click reaches the bot: "
        "clear it under General Information in the Developer Portal.",
    )


async def _channel(channel: discord.PartialMessageable, settings: Settings) -> Finding:
    from render import sample_picture

    first, second = (
        discord.File(io.BytesIO(picture.data), picture.filename, description="A sample table")
        for picture in (sample_picture(), sample_picture(variant=1))
    )
    step = "post a table"
    try:
        with connection.plain_failures(settings):
            async with asyncio.timeout(2 * connection.PATIENCE):
                try:
                    posted = await channel.send("Checking this channel.", file=first, silent=True)
                    # No `finally`: after a timeout within a global rate limit, deleting would hang.
                    try:
                        step = "replace the picture"
                        edited = await posted.edit(attachments=[second])
                    except discord.HTTPException:
                        await posted.delete()
                        raise
                    step = "delete the table"
                    await posted.delete()
                except discord.HTTPException as error:
                    advice = _CHANNEL_ADVICE.get(error.code, error.text or str(error.status))
                    raise OperatorError(f"Could not {step} in {channel.id}: {advice}.") from None
    except OperatorError as error:
        return Finding(Verdict.FAILED, "channel", str(error))
    if len(edited.attachments) != 1 or edited.attachments == posted.attachments:
        advice = "The edit was accepted, but the picture was not replaced: check any proxy."
        return Finding(Verdict.FAILED, "channel", advice)
    return Finding(Verdict.OK, "channel", "Posted a table, replaced its picture and deleted it.")
