"""What a channel needs before a table or a tournament opens in it, and what that starts with."""

from dataclasses import replace

from cogs.kit import permissions
from cogs.kit.call import Call
from data.locales import catalogue
from data.store import Store
from landlord.ai import Level
from landlord.host.state.settings import TableSettings
from landlord.rules import Style


async def obstacle(call: Call) -> str | None:
    """Why a table's public message could not be kept up to date here, and what to do about it."""
    interaction, say = call.interaction, call.say
    if not call.place.is_shared or interaction.channel_id is None:
        return say("table-needs-company")
    if not call.place.has_bot:
        return None  # Only its answer shows for certain whether Discord will make it public.
    if missing := permissions.missing_for_table(interaction):
        return say("missing-permissions", names=permissions.named(say, missing))
    if await permissions.is_shut_out(interaction):
        assert interaction.client.user is not None
        return say("play-needs-thread", bot=interaction.client.user.mention)
    return None


async def obstacle_to_tournament(call: Call) -> str | None:
    """A tournament must be able to call its entrants, and to post while nobody clicks."""
    if not call.place.is_server:
        return call.say("tournament-needs-server")
    if not call.place.has_bot:
        link = permissions.invite_link(call.interaction.application_id)
        return call.say("tournament-needs-bot", link=link)
    return await obstacle(call)


async def starting_settings(
    store: Store, call: Call, level: str | None = None, style: str | None = None
) -> TableSettings:
    """The place's, with its language settled. Without the bot, that is the opener's."""
    settings = (await store.settings.of_server(call.guild_id)).settings
    locale = call.interaction.guild_locale
    usual = catalogue(settings.language, locale.value if locale else "")
    language = (usual if call.place.has_bot else call.say).code
    settings = settings.having("style", Style(style or settings.rules.style))
    return replace(settings, level=Level(level or settings.level), language=language)
