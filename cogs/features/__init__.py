"""The commands and their controls, a cog for each part of the product."""

from cogs.features.admin import Admin
from cogs.features.daily import DailyDeals
from cogs.features.feature import Feature
from cogs.features.history import History
from cogs.features.leaderboard import Leaderboard
from cogs.features.leaving import Leaving
from cogs.features.privacy import Privacy
from cogs.features.removals import ServerRemovals
from cogs.features.review import Reviews
from cogs.features.rules import Rules
from cogs.features.settings import Settings
from cogs.features.stats import Stats
from cogs.features.tables import Tables
from cogs.features.turns import Turns
from cogs.features.typed import TypedPlays
from cogs.features.upkeep import Upkeep

FEATURES: tuple[type[Feature], ...] = (
    *(Tables, Leaving, Turns, TypedPlays, Settings, Admin, Rules, Privacy),
    *(Leaderboard, Stats, History, Reviews, DailyDeals, Upkeep, ServerRemovals),
)
