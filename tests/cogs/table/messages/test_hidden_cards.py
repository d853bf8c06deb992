"""Nothing that a seat or a spectator is sent depends on where the hidden cards lie."""

import random
import re
from collections import Counter

import pytest

import render
from cogs.kit.layout import MAX_TEXT
from cogs.table.messages.public import table_layout
from cogs.table.messages.seat import SeatMessage
from data.locales import catalogues
from data.store.settings import Preferences
from landlord.basics.people import Person
from landlord.host.modes.standard import Public
from landlord.host.state.game import Game, HandLog
from landlord.host.state.settings import TableSettings
from landlord.host.state.snapshot import TableSnapshot
from landlord.host.state.table import Seat, Table, Total
from landlord.players.selection import Selection, facing
from landlord.rules import SEATS, Deal, Phase, Style
from render import scenes
from tests.support.club import all_text, controls, leading_table, open_club
from tests.support.games import arranged_deal, random_games, reshuffled, rig, seed_of
from tests.support.host import HERE

# Names as long, and as full of markdown, as Discord allows; and a full queue.
PEOPLE = [Person(number, "*" * 31 + chr(ord("a") + number)) for number in range(1, 20)]
TABLE = Table(
    2**62,
    Public(),
    HERE,
    1,
    TableSettings(),
    tuple(map(Seat, PEOPLE[:3])),
    queue=tuple(PEOPLE[3:15]),
    totals=tuple(Total(person, None, -12345) for person in PEOPLE),
    deals=1,
)


def sent(say, hand, seat, *, as_text, draw=False):
    user_id = None if seat is None else PEOPLE[seat].id
    snapshot = TableSnapshot.of(
        Game(TABLE, HandLog(2**62, seed_of(0), hand)), user_id, 1e9, False, True
    )
    if seat is None:
        layout = table_layout(say, snapshot, PEOPLE[:3], sound_on=False, as_text=as_text)
    else:
        playing = hand.phase is Phase.PLAYING
        plays = facing(snapshot.view).ready_plays() if playing else []
        selection = Selection(plays[0].cards if plays else snapshot.view.hand)
        layout = SeatMessage(say, snapshot, user_id, Preferences(), plays, as_text=as_text).layout(
            selection, say("refusal-stale")
        )
    scene = scenes.live_scene(say, snapshot, lambda user_id: None, tracker=seat is not None)
    return layout, scene, scenes.alt_text(say, scene), render.draw_table(scene) if draw else None


@pytest.mark.parametrize("say", catalogues().values(), ids=catalogues())
def test_swapping_hidden_cards_changes_nothing_that_is_sent(say):
    rng, swaps = random.Random(0), Counter()
    for states in random_games(8):
        for step, hand in enumerate(states[:-1]):
            seat = rng.choice([*SEATS, None])
            other = reshuffled(hand, seat, rng)
            swaps[hand.rules.style] += other.held != hand.held
            swaps["open"] += other.held != hand.held and hand.is_open
            swaps["wild rank"] += other.deal.wild != hand.deal.wild
            form = {"as_text": step % 2 == 1, "draw": step % 16 == 0}
            assert sent(say, other, seat, **form) == sent(say, hand, seat, **form)
    assert min(swaps[each] for each in (*Style, "open")) > 20 and swaps["wild rank"] >= 6


@pytest.mark.parametrize("say", catalogues().values(), ids=catalogues())
def test_the_longest_messages_fit_discords_limits(say):
    for states in random_games(8):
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


async def test_the_real_bot_sends_the_same_for_any_wild_rank_until_there_is_a_landlord(
    tmp_path, monkeypatch
):
    seen = []
    for wild in "4K":
        rig(monkeypatch, arranged_deal("44KK", wild=wild))
        async with open_club(tmp_path / wild) as club:
            players, shown = await club.seat("Ada", "Ben", "Cai", style="wild"), []
            for player, word in zip(players, ("Call", "No grab", "No grab"), strict=True):
                await player.press("Hint")
                shown.append(everything_in(club, player.panel, club.table))
                await player.press(word)
            seen.append((shown, everything_in(club, players[0].panel, club.table)))
    (before, after), (other_before, other_after) = seen
    assert before == other_before and after != other_after


def everything_in(club, *messages):
    return [
        (re.sub(r"<t:\d+", "", all_text(m)), [c.label for c in controls(m)], club.attachment(m))
        for m in messages
    ]
