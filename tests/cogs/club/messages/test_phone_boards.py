"""The leaderboard and a replay's last step, measured in Chromium at a phone's width."""

import io
import itertools
from functools import partial
from types import SimpleNamespace

import pytest
from PIL import Image

from cogs.club.controls import BoardQuery, HistoryBackButton, ReplayButton
from cogs.club.history import hand_buttons
from cogs.club.messages.leaderboard import BoardPage
from cogs.club.messages.replay import replay_page
from data.locales import catalogues
from data.store.boards import Board, Order, Period, Standing
from data.store.history import PastHand
from landlord.basics.people import Person
from landlord.host.state.counting import Section
from landlord.host.state.game import HandLog, Move
from landlord.host.state.table import Seat
from landlord.rules import Style
from tests.support.boards import score_hands
from tests.support.browser import tabs
from tests.support.games import arranged_deal, played, random_games, seed_of
from tests.support.phones import NAMES, Phones, misfits
from tests.support.wired import wired_bot

LONG_NAMES = ("W" * 32, "陈" * 32, "محمد " * 6)
EPHEMERAL = 1 << 6


async def board_message(wired):
    """A real one, at its tallest: private, edited and headed by its command."""
    ada = wired.people[0]
    await score_hands(wired.store, wired.channel.guild.id, Person(1, "Ben"))
    await ada.command("leaderboard")
    real = await ada.until(lambda: (m := ada.messages()[-1]).attachments and m.wire())
    return real | {"flags": EPHEMERAL, "edited_timestamp": real["timestamp"]}


def as_message(real, layout):
    assert len(layout.text.splitlines()) <= 6 and len(layout.rows) <= 3
    width, height = Image.open(io.BytesIO(layout.uploads[0].data)).size
    return real | {
        "content": layout.text,
        "components": [{"components": row} for row in layout.rows],
        "attachments": [real["attachments"][0] | {"width": width, "height": height}],
    }


def full_boards(say):
    """Ten rows, with the reader's own below them or with none."""
    names = itertools.cycle(NAMES + LONG_NAMES)
    rows = [Standing(n, n, next(names), 12_345, 1290, 678, 345, 1800) for n in range(1, 11)]
    owns = [Standing(12_345, 99, name, -1_234_567, 9999, 1234, 12, 1800) for name in LONG_NAMES]
    for own in (*owns, None):
        picture = None
        for by, period, against in itertools.product(
            Order, (*Period, 120), (Section.PEOPLE, Section.AI)
        ):
            query = BoardQuery(by, period, against, 1, Style.NO_SHUFFLE)
            page = BoardPage(say, query, 121, Board(rows, own, 20_000), 99)
            picture = picture or page.draw()
            yield page.layout(picture)


@pytest.mark.slow
async def test_full_boards_fit_in_every_language(tmp_path):
    async with wired_bot(tmp_path, Phones()) as wired:
        real = await board_message(wired)
        layouts = itertools.chain(*map(full_boards, catalogues().values()))
        pages = [as_message(real, layout) for layout in layouts]
        assert len(pages) == 480 and not await misfits(wired, pages)


def logs():
    """With the longest of last plays among them."""
    longest = arranged_deal("333444555666777TJ", kitty="QKA")
    for game in random_games(8):
        if game[-1].outcome:
            yield game[-2], game[-1]
    yield played(longest), played(longest, "333444555666777TJQKA")


@pytest.mark.slow
async def test_a_replays_last_step_fits_in_every_language(tmp_path):
    async with wired_bot(tmp_path, Phones()) as wired:
        real, pages = await board_message(wired), []
        for say, names, (before, last) in itertools.product(
            catalogues().values(), (NAMES[:3], LONG_NAMES), logs()
        ):
            moves = (Move(before.to_act[0], last.history[-1], "person", 0),) * 100
            steps = {99: HandLog(1, seed_of(0), before), 100: HandLog(1, seed_of(0), last)}
            log = SimpleNamespace(id=1, moves=moves, seed=seed_of(0), after_moves=steps.get)
            past = PastHand(log, tuple(Seat(Person(n, name)) for n, name in enumerate(names, 1)))
            extras = hand_buttons(SimpleNamespace(say=say, user_id=1), past)
            back = HistoryBackButton(1, 1).draw(say)
            jump = partial(ReplayButton, 1, 1)
            layout = await replay_page(say, wired.parts.renderer, past, 100, jump, [back, *extras])
            pages.append(as_message(real, layout))
        assert len(pages) > 40 and not await misfits(wired, pages)


# Where each of the words begins on the screen.
LEFT_EDGES = """([text, words]) => {
    const line = document.body.appendChild(document.createElement("div"));
    line.dir = "auto";
    line.style.whiteSpace = "pre";
    line.textContent = text;
    return words.map((word) => {
        const range = new Range();
        range.setStart(line.firstChild, text.indexOf(word));
        range.setEnd(line.firstChild, text.indexOf(word) + word.length);
        return range.getBoundingClientRect().left;
    });
}"""


async def test_right_to_left_names_leave_a_boards_lines_in_order(tmp_path):
    names = ("שרה", "محمد", "\u202eevil")
    rows = [Standing(n, n, name, 700 + n, 40, 30, 20, 1500) for n, name in enumerate(names, 1)]
    query = BoardQuery(Order.POINTS, Period.ALL, Section.PEOPLE)
    page = BoardPage(catalogues()["en"], query, 1, Board(rows, rows[0], 3), 1)
    layout = page.layout(page.draw())
    in_order = ["שרה", "701", "محمد", "702", "ev", "il", "703"]
    async with wired_bot(tmp_path, Phones()) as wired, tabs() as open_tab:
        tab = await open_tab(wired.standin.url)
        for text, words in [
            (layout.text.splitlines()[-1], ["`1`", *in_order[:2]]),
            (layout.full_text.replace("\n", " "), in_order),
            (layout.uploads[0].alt_text, in_order),
        ]:
            edges = await tab.evaluate(LEFT_EDGES, [text, words])
            assert edges == sorted(edges), text
