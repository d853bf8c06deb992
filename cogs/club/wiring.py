"""Puts together the boards, history, reviews, the daily deal, the rules and `/admin`."""

from discord.ext import commands

from cogs.club.admin import AdminCog
from cogs.club.daily import DailyCog
from cogs.club.history import HistoryCog
from cogs.club.leaderboard import LeaderboardCog
from cogs.club.removals import RemovalsCog
from cogs.club.review import ReviewCog
from cogs.club.rules import RulesCog
from cogs.club.stats import StatsCog
from cogs.club.timezone import TimezoneCog
from cogs.kit.sharing import Sharing
from cogs.play.services import Services
from landlord.host.abandoned import AbandonedGames
from landlord.host.reviews import Reviews
from landlord.players.dailies import Dailies


def cogs(services: Services) -> list[commands.Cog]:
    router, store, games, panels = services.router, services.store, services.games, services.panels
    ai, delivery = services.ai, services.delivery
    renderer, clock = delivery.renderer, delivery.clock
    dailies = Dailies(games, store.dailies, ai, clock)
    abandoned = AbandonedGames(games.host, store.tables, ai, clock)
    sharing = Sharing(store.shares, store.homes)
    return [
        AdminCog(services.admin, router, store, games.rooms, games.tournaments),
        TimezoneCog(services.admin, router, store.zones),
        RulesCog(router, store, games, renderer),
        LeaderboardCog(router, store, renderer),
        StatsCog(router, store, renderer),
        HistoryCog(router, store, renderer),
        ReviewCog(router, store, games, panels, Reviews(ai), renderer),
        DailyCog(router, store, dailies, panels, renderer, sharing),
        RemovalsCog(services.client, store, abandoned, clock, delivery.tasks),
    ]
