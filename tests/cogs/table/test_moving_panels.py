"""A panel that changes under the finger, or moves down a busy channel."""

import asyncio

import pytest

from testbed.bench.screens import panel_of, table_of
from testbed.playground import ApiError
from tests.support.club import find, leading_table, one_tap, open_club
from tests.support.games import arranged_deal, rig
from tests.support.standin import eventually

DEAL = arranged_deal("334567899TTJJQQK2", "3344556677888AAKR", kitty="9TJ")


def follow_ups(wired):
    return [call for call in wired.calls if call.is_follow_up]


def private(person):
    return [message for message in person.messages() if message.owner]


def played(club, player):
    return [str(play.cards) if play else "" for play in club.hand_of(player).history]


async def turn_comes(club, monkeypatch, *, is_moved):
    """Ben has been selecting while he waits, and Ada plays a 2."""
    ada, ben, _ = await leading_table(club, monkeypatch, DEAL)
    panel = await ben.press("A")
    if is_moved:
        await ben.command("rules")
    await club.wait(1)
    await ada.command("cards", cards="2")
    assert (ben.panel.id != panel.id) == is_moved and one_tap(ben.panel) == ["▶Big"]
    return ben


@pytest.mark.parametrize("is_moved", [False, True])
@pytest.mark.parametrize("delay", [0, 0.4])
async def test_a_button_that_has_just_come_commits_nothing(tmp_path, monkeypatch, is_moved, delay):
    async with open_club(tmp_path) as club:
        ben = await turn_comes(club, monkeypatch, is_moved=is_moved)
        await club.pause(delay)
        await ben.press("▶Big")
        assert played(club, ben) == ["2"]
        await club.pause(0.65 - delay)
        await ben.press("▶Big")
        assert played(club, ben) == ["2", "R"]


@pytest.mark.parametrize("is_moved", [False, True])
async def test_a_button_that_has_stayed_put_works_at_once(tmp_path, monkeypatch, is_moved):
    async with open_club(tmp_path) as club:
        ben = await turn_comes(club, monkeypatch, is_moved=is_moved)
        await club.pause(0.1)
        await ben.press("Pass")
        assert played(club, ben) == (["2"] if is_moved else ["2", ""])


async def test_hint_and_then_play_moves_however_soon(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ben = await turn_comes(club, monkeypatch, is_moved=True)
        while not find(ben.panel, "Play"):
            await club.pause(0)
            await ben.press("Hint")
        await club.pause(0)
        await ben.press("Play")
        assert played(club, ben) == ["2", "R"]


async def test_a_turn_that_comes_in_the_answer_to_a_tap_is_a_surprise_too(wired, monkeypatch):
    rig(monkeypatch, DEAL)
    ada, ben, _ = await wired.seat_three()
    held = wired.hold(lambda call: call.route.endswith("/callback"))
    first_tap = wired.tap(ben, "8")
    await held.arrived.wait()
    await ada.command("cards", cards="2")
    await wired.tap(ben, "A")
    await held.land()
    await first_tap
    await ben.until(lambda: ben.find("▶Big"))
    await wired.tap(ben, "▶Big")
    assert len(wired.live.snapshot(None).view.history) == 1


async def test_a_moved_panel_is_never_headed_by_a_deleted_message(wired):
    _, second, _ = await wired.seat_three()
    for _ in range(3):
        before = panel_of(second)
        wired.standin.delete_message(wired.table)  # Panels follow the new one.
        wired.parts.table_screen.of(wired.live).public.try_again()
        await second.until(lambda before=before: panel_of(second) not in (None, before))
        await wired.settled()
        assert not panel_of(second).has_lost_its_original
        assert [m.content for m in private(second)[:-1]] == ["-# ⬇️"]
        await wired.tap_a_rank(second)


async def test_join_and_my_hand_cost_no_follow_up(wired):
    ada, *others = [wired.person(f"Player {number}") for number in range(6)]
    await ada.command("play")
    await ada.until(lambda: panel_of(ada))
    wired.calls.clear()
    for person in others:
        for label in ("Join", "My hand"):
            assert (await person.press(label)).message is await person.until(
                lambda person=person: panel_of(person)
            )
    await ada.until(lambda: "Player 5" in table_of(ada).content)
    assert not follow_ups(wired)


async def test_forty_entries_cost_no_follow_up(wired):
    ada, *others = [wired.person(f"Player {number}") for number in range(40)]
    await ada.command("tournament")
    await ada.until(lambda: panel_of(ada))
    wired.calls.clear()
    await asyncio.gather(*(person.press("Join") for person in others))
    await ada.until(lambda: all(map(panel_of, others)) and "40/60" in table_of(ada).content)
    assert not follow_ups(wired)


async def test_panels_stay_where_they_are_once_the_channels_budget_is_spent(wired):
    people = [wired.person(f"Player {number}") for number in range(21)]
    for person in people:
        await person.command("tournament")
    await people[0].until(lambda: all(map(panel_of, people)))
    people[0].say("good luck")
    await people[0].press("Start")
    await people[0].until(lambda: all(person.find("Sort") for person in people), 60)
    assert len(follow_ups(wired)) == 15


async def test_a_rate_limited_move_is_not_waited_for_nor_tried_again(wired):
    first, second, third = await wired.seat_three()
    panels = panel_of(second), panel_of(third)
    wired.calls.clear()
    wired.refusal = lambda call: call.is_follow_up and ApiError.rate_limited(3600)
    first.say("good luck")
    await wired.lead()
    await second.press("Pass", 60)
    await eventually(lambda: third.find("Pass"))
    assert (panel_of(second), panel_of(third)) == panels and len(follow_ups(wired)) == 1
