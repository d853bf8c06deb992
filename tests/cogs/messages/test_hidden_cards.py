"""Nothing that a seat or a spectator is sent depends on where the hidden cards lie."""

import random
import re
from dataclasses import replace

import pytest

import render
from cogs.messages.layout import MAX_TEXT
from cogs.messages.panel import PanelPage
from cogs.messages.table import table_layout
from data.locales import catalogues
from data.store.settings import Preferences
from landlord.ai import Brain
from landlord.host.game import Game, HandLog
from landlord.host.modes import PUBLIC
from landlord.host.selection import Selection, facing
from landlord.host.settings import TableSettings
from landlord.host.snapshot import TableSnapshot
from landlord.host.table import Person, Seat, Table, Total
from landlord.rules import SEATS, Cards, Deal, Phase
from render import scenes
from tests.support.club import leading_table, open_club
from tests.support.games import arranged_deal, random_game, seed_of

# Names as long, and as full of markdown, as Discord allows; and a full queue.
PEOPLE = [Person(number, "*" * 31 + chr(ord("a") + number)) for number in range(1, 20)]
TABLE = Table(
    2**62,
    PUBLIC,
    1,
    1,
    1,
    TableSettings(),
    tuple(map(Seat, PEOPLE[:3])),
    queue=tuple(PEOPLE[3:15]),
    totals=tuple(Total(person, None, -12345) for person in PEOPLE),
    deals=1,
)


def reshuffled(hand, seat, rng):
    """The same game, with every card that `seat` cannot see dealt again."""
    others = [other for other in SEATS if other != seat]
    hidden = [hand.held[other] for other in others] + [hand.deal.kitty] * (hand.landlord is None)
    pool = [rank for pile in hidden for rank in pile]
    rng.shuffle(pool)
    piles = [Cards.of(pool.pop() for _ in range(len(pile))) for pile in hidden]
    held = list(hand.held)
    for other, pile in zip(others, piles, strict=False):
        held[other] = pile
    deal = Deal(tuple(held), piles[-1]) if hand.landlord is None else hand.deal
    return replace(hand, held=tuple(held), deal=deal)


def sent(say, hand, seat, *, as_text, draw=False):
    user_id = None if seat is None else PEOPLE[seat].id
    snapshot = TableSnapshot.of(
        Game(TABLE, HandLog(2**62, seed_of(0), hand)), user_id, 1e9, False, True
    )
    if seat is None:
        layout = table_layout(say, snapshot, PEOPLE[:3], sound_on=False, as_text=as_text)
    else:
        playing = hand.phase is Phase.PLAYING
        plays = Brain(None).ranked_plays(facing(snapshot.view)) if playing else []
        selection = Selection(plays[0].cards if plays else snapshot.view.hand)
        layout = PanelPage(say, snapshot, user_id, Preferences(), plays, as_text=as_text).layout(
            selection, say("refusal-stale")
        )
    scene = scenes.live_scene(say, snapshot, lambda user_id: None, tracker=seat is not None)
    return layout, scene, scenes.alt_text(say, scene), render.draw_table(scene) if draw else None


@pytest.mark.parametrize("say", catalogues().values(), ids=catalogues())
def test_swapping_hidden_cards_changes_nothing_that_is_sent(say):
    rng, swaps = random.Random(0), 0
    for number in range(4):
        for step, hand in enumerate(random_game(number)[:-1]):
            seat = rng.choice([*SEATS, None])
            other = reshuffled(hand, seat, rng)
            swaps += other.held != hand.held
            form = {"as_text": step % 2 == 1, "draw": step % 8 == 0}
            assert sent(say, other, seat, **form) == sent(say, hand, seat, **form)
    assert swaps > 100


@pytest.mark.parametrize("say", catalogues().values(), ids=catalogues())
def test_the_longest_messages_fit_discords_limits(say):
    for number in range(6):
        states = random_game(number)
        for hand, seat in ((h, s) for h in [*states[:9], states[-1]] for s in (*SEATS, None)):
            layout, _, alt_text, _ = sent(say, hand, seat, as_text=True)
            controls = [control for row in layout.rows for control in row]
            assert len(layout.text) <= MAX_TEXT
            assert len(alt_text) <= 1024
            assert len({control["custom_id"] for control in controls}) == len(controls)
            assert all(
                len(c["custom_id"]) <= 100 and len(c.get("label", "")) <= 80 for c in controls
            )


async def test_the_real_bot_sends_the_same_when_the_peasants_swap_hands(tmp_path, monkeypatch):
    deal, seen = arranged_deal("3333444456789T2BR", kitty="2JQ"), []
    for swapped, hands in enumerate((deal.hands, (deal.hands[0], *deal.hands[:0:-1]))):
        async with open_club(tmp_path / str(swapped)) as club:
            ada, *_ = await leading_table(club, monkeypatch, Deal(hands, deal.kitty))
            await ada.press("Hint")
            await ada.press("Play")
            messages = (club.table, ada.panel)
            seen.append([(re.sub(r"<t:\d+", "", m.content), club.attachment(m)) for m in messages])
    assert seen[0] == seen[1]
