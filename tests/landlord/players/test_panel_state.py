from copy import deepcopy

import pytest

from landlord.players.panel_state import PanelState
from landlord.players.selection import Selection
from landlord.rules import Cards, NotHeld, Pass, Phase
from tests.support.games import arranged_deal, rig
from tests.support.host import ADA, BEN, CAI

KINGS = Selection(Cards.parse("KK"))


@pytest.fixture
async def live(hall, monkeypatch):
    """Ada is about to lead, and Ben holds the kings."""
    rig(monkeypatch, arranged_deal("3456789TJQA2BR", "KKKK"))
    live = await hall.table(ADA, BEN, CAI)
    while live.snapshot(None).phase is not Phase.PLAYING:
        await hall.move(live)
    return live


@pytest.fixture
def state(live):
    return PanelState(live.snapshot(BEN.id))


async def lead(live, state):
    await live.act(ADA.id, live.stamp, live.snapshot(ADA.id).view.legal_plays()[0])
    state.follow(live.snapshot(BEN.id))


async def test_a_selection_lasts_until_the_next_deal_or_its_cards_go(hall, live, state):
    state.select(KINGS)
    await lead(live, state)
    assert state.selection == KINGS
    await hall.finish(live)
    await hall.next_hand(live)
    state.follow(live.snapshot(BEN.id))
    assert state.selection == Selection()


async def test_cards_that_are_not_held_are_never_selected(state):
    rocket = Selection(Cards.parse("BR"))
    with pytest.raises(NotHeld):
        state.select(rocket)
    state.reset_selection(rocket)
    assert state.selection == Selection()


async def test_following_a_table_that_has_not_moved_changes_nothing(live, state):
    state.select(KINGS)
    state.turn_to("game")
    state.note("Sorted")
    state.mark_seen(state.notice)
    before = deepcopy((state.selection, state.tab, state.notice))
    state.follow(live.snapshot(BEN.id))
    assert (state.selection, state.tab, state.notice) == before


async def test_more_closes_when_the_players_turn_comes(live, state):
    state.turn_to("game")
    await lead(live, state)
    assert not state.tab


async def test_hints_go_round_and_start_afresh_each_turn(live, state):
    await lead(live, state)
    play = live.snapshot(BEN.id).view.legal_plays()[0]
    state.start_hints([play, Pass()])
    assert [state.next_hint() for _ in range(3)] == [(play, 1), (Pass(), 2), (play, 1)]
    assert state.selection.cards == play.cards
    await live.act(BEN.id, live.stamp, Pass())
    state.follow(live.snapshot(BEN.id))
    assert not state.ideas


async def test_a_refusal_outlasts_clicks_and_moves_until_it_is_seen(live, state):
    await lead(live, state)
    state.warn("Too low")
    state.dismiss_notice()
    await live.act(BEN.id, live.stamp, Pass())
    state.follow(live.snapshot(BEN.id))
    assert state.notice.text == "Too low"
    state.mark_seen(state.notice)
    state.follow(live.snapshot(BEN.id))
    assert state.notice is None
