"""Fills a server's boards quickly: hands that end in one play, scored by the real store."""

import itertools
import re
import time
from contextlib import asynccontextmanager
from functools import cache, partial

from data.store.results import score
from landlord.ai import Level
from landlord.basics.places import Place
from landlord.host.modes.standard import Public
from landlord.host.state.game import HandLog
from landlord.host.state.settings import TableSettings
from landlord.host.state.table import Mascot, Seat, Table
from landlord.rules import Style
from tests.support.club import open_club
from tests.support.games import arranged_deal, played, seed_of
from tests.support.host import parts_with

_hand_ids = itertools.count(1)


@cache
def _won_at_once(style):
    deal = arranged_deal("33445566778899TTJ", kitty="JQQ")
    return played(deal, "33445566778899TTJJQQ", style=style)


async def score_hands(
    store, guild_id, *people, times=1, style=Style.CLASSIC, hinted=(), absent=(), at=None
):
    """The first is the Landlord and wins: 12 points in Classic, 6 from each. None is the AI."""
    seats = tuple(
        Seat(person) if person else Seat(mascot=mascot, level=Level.NORMAL)
        for person, mascot in itertools.zip_longest(people, Mascot)
    )
    parts = parts_with(map(people.index, absent), map(people.index, hinted))
    table = Table(
        1, Public(), Place.on_server(guild_id, 1), 1, TableSettings(), seats, deals=1, parts=parts
    )

    def write(connection):
        for _ in range(times):
            hand_log = HandLog(next(_hand_ids), seed_of(0), _won_at_once(style))
            score(connection, table, hand_log, at or time.time())

    await store.database.write(write)


@asynccontextmanager
async def scoring_club(folder):
    """With a `manager`, and `score` for hands on its server."""
    async with open_club(folder) as club:
        club.score = partial(score_hands, club.store, club.guild.id, at=club.env.now().timestamp())
        club.manager = club.player("Max", manager=True)
        yield club


def rows_of(message):
    """Each name in a board's picture, with the figure that it is ranked by."""
    told = message.attachments[0].description
    return dict(re.findall(r" · \d+\. (.+?) ([-+]?[\d,]*\d), ", told))
