"""The daily board and a tournament's standings, measured in Chromium at a phone's width."""

import io
import time
from dataclasses import replace
from datetime import date

import pytest
from PIL import Image

from cogs.club.messages import daily
from cogs.kit.layout import MAX_ALT_TEXT, MAX_TEXT
from cogs.tournament.messages.public import picture, public_layout
from cogs.tournament.messages.results import standings_page
from data.locales import catalogues
from data.store.daily import DailyLine
from landlord.basics.actor import Closing
from landlord.basics.people import Person
from landlord.host.modes.daily import Daily
from landlord.host.state.settings import TableSettings
from landlord.host.state.tournament import Entrant, Occasion, Tournament, TournamentSnapshot
from testbed.bench.screens import panel_of
from tests.support.host import HERE
from tests.support.phones import NAMES, Phones, misfits
from tests.support.wired import wired_bot

LONG_NAMES = ("W" * 32, "陈" * 32, "🀄" * 32, "محمد عبد الله")


def pages(say, names):
    """Each one's layout and picture, at its fullest, and whether it is private."""
    people = [Person(n, names[n % len(names)]) for n in range(1, 61)]
    board = [DailyLine(p.id, p.id, p.name, 1280 - 300 * p.id, 365, 2**62) for p in people[:11]]
    deal = Daily("2026-12-31", -1024)
    yield *daily.today(say, deal, time.time() + 3600, board, 11, was_absent=False), True
    yield *daily.past_day(say, deal.day, deal, board, 11, None), True
    entrants = tuple(
        Entrant(p, (2 / 3,), -1234, missed=p.id > 6, left_after=1 if p.id > 8 else None)
        for p in people
    )
    playing = Tournament(1, HERE, 1, TableSettings(), 10, entrants, ((),) * 10, 20, 19)
    final = replace(playing, scored=20, closed=Closing.FINISHED)
    next_week = time.time() + 7 * 86400
    event = replace(final, occasion=Occasion(names[0], date.min, 0, 0, next_week))
    yield *standings_page(say, 1, playing.standings, 2, None), True
    for snapshot in (
        TournamentSnapshot(playing, (tuple(people),), None),
        TournamentSnapshot(playing, (), time.time() + 20),
        TournamentSnapshot(playing, (), None, awaits_ai=True),
        TournamentSnapshot(final, (), None),
        TournamentSnapshot(replace(final, entrants=entrants[6:]), (), None),
        TournamentSnapshot(replace(playing, closed=Closing.ADMIN), (), None),
        TournamentSnapshot(replace(playing, seatings=((),) * 9), (tuple(people),), None),
        TournamentSnapshot(event, (), None),
        TournamentSnapshot(replace(event, entrants=entrants[6:]), (), None),
    ):
        yield public_layout(say, snapshot), picture(say, snapshot.tournament, lambda _: None), False


async def as_messages(wired):
    ada, *_ = wired.people
    await ada.command("solo")
    await ada.until(lambda: panel_of(ada) and panel_of(ada).attachments)
    real, sizes, messages = panel_of(ada).wire(), {}, []
    for say in catalogues().values():
        for names in (NAMES, LONG_NAMES[:1], LONG_NAMES[1:2]):
            for kind, (layout, sheet, is_private) in enumerate(pages(say, names)):
                if kind not in sizes:
                    width, height = Image.open(io.BytesIO(sheet.draw().data)).size
                    sizes[kind] = {"width": width, "height": height}
                drawn = {
                    "content": layout.text,
                    "components": [{"components": row} for row in layout.rows],
                    "attachments": [real["attachments"][0] | sizes[kind]],
                    "edited_timestamp": real["timestamp"],
                    "flags": real["flags"] if is_private else 0,
                }
                messages.append(real | drawn)
    return messages


@pytest.mark.slow
async def test_they_fit_in_every_language(tmp_path):
    async with wired_bot(tmp_path, Phones()) as wired:
        messages = await as_messages(wired)
        assert max(len(message["content"].splitlines()) for message in messages) <= 6
        assert max(len(message["components"]) for message in messages) <= 3
        assert not await misfits(wired, messages)


@pytest.mark.parametrize("name", LONG_NAMES)
def test_the_alt_text_and_the_full_text_each_have_every_row(name):
    for say in catalogues().values():
        for layout, sheet, _ in pages(say, [name]):
            assert len(sheet.alt_text.encode("utf-16-le")) <= 2 * MAX_ALT_TEXT
            assert len(layout.full_text) <= MAX_TEXT
            rows = [line for line in layout.full_text.splitlines() if line.startswith("`")]
            assert len(rows) >= 10 and sheet.alt_text.count(name[:4]) >= len(rows)
