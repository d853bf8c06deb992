"""The fullest of a tournament's messages are within Discord's limits."""

from dataclasses import replace

import pytest

from cogs.kit.layout import MAX_TEXT
from cogs.tournament.controls import DealButton
from cogs.tournament.messages.public import picture, public_layout
from cogs.tournament.messages.results import deal_page, standings_page
from data.locales import catalogues
from data.store.tournament_results import DealLine
from landlord.basics.actor import Closing
from landlord.basics.people import Person
from landlord.host.state.settings import TableSettings
from landlord.host.state.tournament import Entrant, Tournament, TournamentSnapshot
from tests.support.host import HERE

# Each of these characters is escaped, and so takes two.
PEOPLE = [Person(number, "*_" * 16) for number in range(1, 61)]
ENTRANTS = tuple(Entrant(person, (2 / 3,), -12345) for person in PEOPLE)
ENTERED = Tournament(2**62, HERE, 1, TableSettings(), 10, ENTRANTS)


@pytest.mark.parametrize("say", catalogues().values(), ids=catalogues())
def test_sixty_long_names_fit(say):
    playing = replace(ENTERED, dealt=20, scored=19)
    final = replace(playing, scored=20, closed=Closing.FINISHED)
    scores = [DealLine(0, n, 2**62 + n, PEOPLE[n], -12345, 2 / 3, False, None) for n in range(21)]
    layouts = [
        public_layout(say, TournamentSnapshot(ENTERED, (), 2e9)),
        public_layout(say, TournamentSnapshot(playing, (tuple(PEOPLE),), None)),
        public_layout(say, TournamentSnapshot(final, (), None)),
        standings_page(say, ENTERED.id, final.standings, 60, None).layout,
        deal_page(say, DealButton(ENTERED.id, 20, "", "open"), 20, scores, 1),
    ]
    assert max(len(layout.without_picture().text) for layout in layouts) <= MAX_TEXT
    for tournament in (playing, final):
        assert len(picture(say, tournament, lambda _: None).draw().data) <= 100_000


def test_the_standings_open_on_the_readers_page():
    entrants = tuple(Entrant(Person(n, f"P{n}"), (1 / n,)) for n in range(1, 61))
    places, say = replace(ENTERED, entrants=entrants, dealt=1).standings, catalogues()["en"]
    text = standings_page(say, 1, places, 41, None).layout.full_text
    assert "`41` **P41**" in text and "`50` P50" in text and "P40" not in text
    assert standings_page(say, 1, places, 41, 99) == standings_page(say, 1, places, 41, 5)
