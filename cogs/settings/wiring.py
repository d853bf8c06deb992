"""Puts the settings and `/privacy` together."""

from discord.ext import commands

from cogs.play.services import Services
from cogs.settings.commands import SettingsCog
from cogs.settings.language_note import LanguageNote
from cogs.settings.privacy import PrivacyCog
from landlord.players.erasing import Eraser


def cogs(services: Services) -> list[commands.Cog]:
    router, store, games = services.router, services.store, services.games
    router.afterwards.append(LanguageNote().send_if_due)
    eraser = Eraser(games, store.privacy, services.delivery.clock)
    return [
        SettingsCog(router, store, games, services.panels),
        PrivacyCog(router, store, eraser, services.preferences, services.delivery.avatars),
    ]
