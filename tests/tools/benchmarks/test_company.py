"""The scenes run, and their figures follow from what was stored and shown."""

import asyncio
import random
from types import SimpleNamespace

import pytest

from landlord.host.state.game import BY_PERSON, HandLog, Move
from landlord.rules import Bid, Double, Hand, Pass, Phase, Rules
from testbed.bench.player import Tally, stop_playing
from testbed.bench.screens import enabled
from testbed.playground import Latency
from tests.support.wired import wired_bot
from tools.benchmarks.company import arrivals, friends, full_channel
from tools.benchmarks.company.deals import Dealt
from tools.benchmarks.company.stage import staged
from tools.benchmarks.company.traffic import Traffic

USERS = (1, 2, 3)
PLAN = friends.Plan(groups=1, seconds=0, tap_seconds=2, pass_share=0, latency=Latency())


def played(number, dealt_at):
    """The Landlord is never answered, and a move is made every second."""
    start = Hand.start(Rules().definition.deal(b"company"), Rules())
    hand_log = HandLog(dealt_at * 1000 << 20, b"", start)
    while not (hand := hand_log.hand).finished:
        seat, action = hand.to_act[0], {Phase.BIDDING: Bid(3), Phase.DOUBLING: Double(False)}
        if hand.phase is Phase.PLAYING:
            view = hand.view(seat)
            action[hand.phase] = Pass() if view.standing else view.legal_plays()[0]
        move = Move(seat, action[hand.phase], BY_PERSON, hand_log.last_moved_at + 1)
        hand_log = hand_log.after(move)
    return Dealt(7, number, USERS, hand_log)


def test_a_turn_that_is_shown_late_or_never_is_counted():
    turns, traffic = list(played(1, 100).turns()), Traffic()
    *prompt, late, _ = turns
    traffic.turns_shown = {each.turn: each.began + 0.25 for each in prompt}
    traffic.turns_shown[late.turn] = late.began + 2.5
    told = "\n".join(full_channel.lateness("Turns", turns, traffic))
    assert "1 were shown over 2 s late and 1 never" in told
    assert "0.25 s median" in told and "2.50 s at most" in told
    assert late.began == late.move.at - 1


def test_the_pace_is_from_each_result_to_the_next_deal():
    first, traffic = played(1, 100), Traffic()
    dealt_at = round(first.hand_log.last_moved_at) + 4
    traffic.cards_shown = {(user_id, 7, 2): dealt_at + user_id for user_id in USERS}
    told = "\n".join(friends.pace([first, played(2, dealt_at)], traffic))
    assert "next deal: 4.00 s median" in told and "new cards: 7.00 s median" in told
    assert f"Hands an hour at a table: {3600 / (dealt_at - 100):.1f}" in told


@pytest.mark.slow
async def test_friends_tap_no_forced_pass_and_the_next_hand_comes_without_the_benched(
    tmp_path, seeded_deals
):
    async with wired_bot(tmp_path) as wired:
        stage = SimpleNamespace(rng=random.Random(0), tally=Tally())
        four = [friends.Friend(stage, wired.person(name), PLAN) for name in ("A", "B", "C", "D")]
        for friend in four:
            await friend.read_settings()
            await friend.sit_down()
        assert all(friend.awaits_forced_passes for friend in four)
        playing = [asyncio.create_task(friend.play()) for friend in four]
        try:
            await four[0].client.until(lambda: wired.live.table.totals, 3000)
            finished = wired.live.game.hand_log
            await four[0].client.until(lambda: enabled(four[3].panel, "next"))
            # Each panel is redrawn in its own time.
            await four[0].client.until(lambda: any(f.is_benched() for f in four))
            assert [f.client.user.name for f in four if f.is_benched()] == ["A"]
            await four[0].client.until(lambda: not enabled(four[3].panel, "next"))
        finally:
            await stop_playing(playing)
    assert {move.by for hand, move in finished.steps() if hand.view(move.seat).must_pass} == {
        "auto_pass"
    }


@pytest.mark.slow
@pytest.mark.usefixtures("compiled_ai", "patient_standin")
async def test_scenes_run_against_the_real_bot(monkeypatch):
    monkeypatch.setattr(arrivals, "_PATIENCE_SECONDS", 300)
    async with staged(Latency()) as stage:
        arrived = await arrivals.measure(stage, people=6, within=0.5, trials=1)
        played_on = await full_channel.measure(stage, people=3, seconds=2, move_seconds=0.2)
    assert "0 left someone without cards" in arrived[0]
    assert "at 3 tables" in played_on[0] and "Errors: 0" in played_on
