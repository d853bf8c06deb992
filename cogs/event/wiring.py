"""Puts the weekly event together."""

from discord.ext import commands

from cogs.event.crowning import Crowning
from cogs.event.listing import Listing
from cogs.event.notices import Notices
from cogs.event.planning import PlanningCog
from cogs.event.upkeep import EventUpkeepCog
from cogs.event.venues import DiscordVenues
from cogs.play.services import Services
from landlord.events.schedule import Schedule


def cogs(services: Services) -> list[commands.Cog]:
    store, delivery, tournaments = services.store, services.delivery, services.games.tournaments
    venues = DiscordVenues(services.client, store)
    schedule = Schedule(tournaments, store.events, venues, delivery.clock, delivery.tasks)
    notices = Notices(delivery, venues, store.events)
    listing = Listing(delivery, venues, store.events)
    crowning = Crowning(delivery, store.champions)
    return [
        PlanningCog(services.admin, services.router, store.homes, schedule, venues, notices),
        EventUpkeepCog(delivery, store, tournaments, schedule, venues, notices, listing, crowning),
    ]
