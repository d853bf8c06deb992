"""The two modes that count for points and ratings."""

from landlord.host.modes.definition import Definition
from landlord.host.state.mode import Home, Shown


class Public(Definition):
    """A table in a channel, which anyone there may join."""

    name = "public"
    home = Home.CHANNEL
    has_clock = True
    keeps_score = True
    rated = True
    allows_help = True
    cards_shown = Shown.AT_ONCE
    one_hand = False


class Solo(Public):
    """One person and the AI, with no clock."""

    name = "solo"
    home = Home.PLAYER
    has_clock = False
