"""What the player meant is what happens, however fast they tap and however slow the network."""

import asyncio
from itertools import pairwise

import pytest

from landlord.ai import Idea
from testbed.bench.screens import panel_of
from testbed.playground import Latency
from testbed.playground.client import Locked
from tests.support.club import controls, find, leading_table, menus, one_tap, open_club
from tests.support.games import arranged_deal, rig
from tests.support.standin import eventually

DEAL = arranged_deal("33566789TJQQKA22B", "KKK", kitty="44R")
ONE_PLAY = arranged_deal("33445566778899TTJ", kitty="JQQ")


@pytest.fixture
async def ada(wired, monkeypatch):
    """The Landlord, about to lead."""
    rig(monkeypatch, DEAL)
    first, *_ = await wired.seat_three()
    await first.look_up()
    return first


def selected(message):
    labels = "".join(control.get("label", "") for control in message.controls())
    return sum(count * labels.count(mark) for count, mark in enumerate("❶❷❸❹", 1))


def plays(wired):
    return [str(play.cards) for play in wired.live.snapshot(None).view.history]


async def select_the_sixes(wired, ada):
    await wired.tap(ada, "6")
    await ada.until(lambda: ada.find("Play"))


async def test_play_lays_the_taps_that_are_not_shown_yet(wired, ada):
    await select_the_sixes(wired, ada)
    held = wired.hold(lambda call: call.route.endswith("/callback"))
    second_tap = wired.tap(ada, "6")
    await held.arrived.wait()
    assert selected(panel_of(ada)) == 2
    play = wired.tap(ada, "Play")
    await eventually(lambda: plays(wired))
    await held.land()
    await asyncio.gather(second_tap, play)
    assert plays(wired) == ["6"]


async def test_a_pair_is_laid_though_the_client_drops_a_quick_second_tap(wired, ada):
    panel, held = panel_of(ada), wired.hold(lambda call: call.route.endswith("/callback"))
    first_tap = wired.tap(ada, "6")
    await held.arrived.wait()
    with pytest.raises(Locked):
        await ada.click(panel, panel.button("6")["custom_id"])
    await held.land()
    await first_tap
    await ada.press("Play")
    assert plays(wired) == ["66"]


@pytest.mark.parametrize(
    ("label", "reason"), [("8", "make no combination"), ("Clear", "Select some cards")]
)
async def test_play_is_refused_if_those_taps_leave_no_play(wired, ada, label, reason):
    await select_the_sixes(wired, ada)
    await asyncio.gather(wired.tap(ada, label), wired.tap(ada, "Play"))
    await ada.until(lambda: reason in panel_of(ada).content)
    assert plays(wired) == []


async def test_play_waits_for_a_hint_that_is_still_being_worked_out(wired, ada, monkeypatch):
    await select_the_sixes(wired, ada)
    view = wired.live.snapshot(ada.user.id).view

    async def slow_ideas(_view):
        await asyncio.sleep(0.3)
        return [Idea(play, None) for play in view.legal_plays() if str(play.cards) == "QQ"]

    monkeypatch.setattr(wired.parts.ai, "ideas", slow_ideas)
    await asyncio.gather(wired.tap(ada, "Hint"), wired.tap(ada, "Play"))
    await eventually(lambda: plays(wired))
    assert plays(wired) == ["QQ"]


async def test_a_long_run_is_tapped_out_and_never_shown_going_backwards(wired, ada):
    panel, shown = panel_of(ada), []
    for label in ("6", "6", "Q", "Q"):
        await wired.tap(ada, label)
    await wired.settled()
    wired.standin.rest.latency = Latency(150, 400)
    wired.standin.rest.observers.append(lambda *_: shown.append(selected(panel)))
    taps = []
    for label in ("5", "7", "8", "9", "10", "J", "K", "A"):
        taps.append(wired.tap(ada, label))
        await asyncio.sleep(0.04)
    await asyncio.gather(*taps)
    await ada.until(lambda: selected(panel) == 10)
    await wired.settled()
    assert all(before <= after for before, after in pairwise(shown))
    await wired.tap(ada, "Play")
    await eventually(lambda: plays(wired))
    assert plays(wired) == ["56789TJQKA"]


async def test_a_quick_answer_never_overtakes_a_slow_one(wired, ada):
    held = wired.hold(lambda call: call.route.endswith("/callback"))
    first_tap = wired.tap(ada, "6")
    await held.arrived.wait()
    await wired.tap(ada, "Q")
    assert selected(panel_of(ada)) == 0
    await held.land()
    await first_tap
    await ada.until(lambda: selected(panel_of(ada)) == 4)


async def test_play_is_refused_after_taps_that_the_throttle_dropped(wired, ada, monkeypatch):
    await select_the_sixes(wired, ada)
    wired.clock.stop()
    with monkeypatch.context() as patch:
        patch.setattr("cogs.kit.throttle.AT_ONCE", 0)
        await wired.tap(ada, "6")
    await wired.tap(ada, "Play")
    await ada.until(lambda: "too fast" in panel_of(ada).content)
    assert plays(wired) == []


async def test_play_on_an_older_panel_lays_what_that_panel_shows(wired, ada):
    """It can be clicked until its deletion reaches the phone."""
    await select_the_sixes(wired, ada)
    older, held = panel_of(ada), wired.hold(lambda call: call.method == "DELETE")
    await ada.command("hand")
    await held.arrived.wait()
    for label in ("Clear", "2"):
        await ada.press(label)
    await ada.look_up()
    await ada.click(older, older.button("Play")["custom_id"])
    await held.land()
    assert plays(wired) == ["66"]


async def test_a_second_tap_before_the_first_is_answered_sorts_nothing_back(wired, ada):
    held = wired.hold(lambda call: call.route.endswith("/callback"))
    first = wired.tap(ada, "Sort")
    second = wired.tap(ada, "Sort")
    await held.arrived.wait()
    await held.land()
    await asyncio.gather(first, second)
    await wired.settled()
    assert (await wired.store.settings.of_player(ada.user.id)).grouped


async def test_a_double_tap_is_caught_though_its_second_half_is_held_up(wired, monkeypatch):
    rig(monkeypatch, DEAL)
    ada, sent = wired.person("Ada"), wired.standin.world.new_id()
    await ada.command("solo")
    await ada.until(lambda: ada.find("Bid 3"))
    for label, milliseconds in (("Bid 3", 0), ("Double", 380)):
        monkeypatch.setattr(
            wired.standin.world, "new_id", lambda ms=milliseconds: sent + (ms << 22)
        )
        await ada.until(lambda label=label: ada.find(label))
        await wired.tap(ada, label)
        wired.clock.skip(1)
    await wired.settled()
    assert ada.find("Double")


async def test_a_selection_shown_before_a_restart_is_changed_and_played(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, *_ = await leading_table(club, monkeypatch, DEAL)
        await ada.press("6")
        await club.restart()
        await ada.press("6")
        await club.restart()
        await ada.press("Play")
        assert str(club.hand_of(ada).history[0].cards) == "6"


async def test_a_double_tap_on_a_bid_does_not_double(tmp_path, monkeypatch):
    rig(monkeypatch, DEAL)
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("solo")
        await ada.press("Bid 3")
        await club.pause(0.25)
        await ada.press("Double")
        assert find(ada.panel, "Double")
        await club.pause(0.35)
        await ada.press("Double")
        assert club.hand_of(ada).doubles[0]


@pytest.mark.parametrize(("gap", "doubles"), [(0.2, False), (0, True)])
async def test_a_third_tap_is_ignored_too_but_a_programs_retry_is_not(
    tmp_path, monkeypatch, gap, doubles
):
    rig(monkeypatch, DEAL)
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("settings")
        await ada.press_each("Panel", "Text only")
        await ada.command("solo")
        await ada.press("Bid 3")
        for pause in (0.25, gap):
            await club.pause(pause)
            await ada.press("Double")
        assert bool(club.hand_of(ada).doubles[0]) == doubles


async def test_a_double_tap_on_the_winning_play_leaves_the_result_up(tmp_path, monkeypatch):
    rig(monkeypatch, ONE_PLAY)
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("solo")
        for label in ("Bid 3", "No double", "Hint"):
            await ada.press(label)
        await club.pause()
        pressed = club.env.now()
        await ada.press("Play")  # As quick, but it was there to aim at.
        await club.pause(max(0.3 - (club.env.now() - pressed).total_seconds(), 0))
        await ada.press("Next hand")
        assert ada.sees_result


@pytest.mark.parametrize("gap", [0.25, 0.4])
@pytest.mark.parametrize(
    ("command", "first", "second"),
    [
        ("privacy", "Erase my data", "Yes, erase everything"),
        ("settings", "Doubling round", "Doubling round"),
        ("settings", "AI level", "AI level"),
        ("play", "Sort", "Sort"),
        ("play", "Leave", "Yes, leave"),
    ],
)
async def test_a_double_tap_changes_one_thing_on_any_screen(tmp_path, command, first, second, gap):
    async with open_club(tmp_path) as club:
        (ada,) = await club.seat("Ada")
        await ada.command(command)
        await ada.press(first, club.table if first == "Leave" else None)
        after_one = [(m.content, [c.custom_id for c in controls(m)]) for m in ada.seen]
        await club.pause(gap)
        await ada.press(second)
        assert [(m.content, [c.custom_id for c in controls(m)]) for m in ada.seen] == after_one


async def test_quick_taps_that_were_aimed_all_count(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("settings")
        await ada.press("Audio")
        switches = ("Music", "Voice", "Sound effects")
        for label in switches:
            await ada.press(label)
            await club.pause()
        assert all(find(ada.panel, f"{name}: Off") for name in switches)


async def test_a_selection_beside_one_tap_plays_outlives_a_restart(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, _ = await leading_table(club, monkeypatch)
        await ada.command("cards", cards="22")
        await ben.press("K")
        assert one_tap(ben.panel) and not menus(ben.panel)
        await club.restart()
        await ben.press("Play")
        assert str(club.hand_of(ben).history[-1].cards) == "KKKK"
