"""A tournament costs nobody their turn when the bot starts, and says what it is doing."""

import re
import threading
from contextlib import asynccontextmanager

import pytest

from landlord.ai import Brain
from landlord.host.ai_runner import AiRunner
from landlord.host.state import seating
from landlord.host.state.table import SeatStatus
from landlord.tournament.live import BETWEEN_DEALS_SECONDS
from tests.support.club import find, open_club
from tests.support.tournaments import (
    NAMES,
    by_table,
    entered,
    live_of,
    play_deal,
    seed_tournaments,
    started,
)


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    seed_tournaments(monkeypatch)


def seat_of(club, player):
    table = live_of(club).table_of(player.id).table
    return table.seats[table.seat_of(player.id)]


def has_missed_a_turn(club, player):
    return seat_of(club, player).misses or seat_of(club, player).played_by_ai


def seconds_left(club, player):
    return int(re.search(r"<t:(\d+):R>", player.panel.content)[1]) - club.parts.clock.now()


async def passed_out_deal(club):
    (players,) = by_table(club, await started(club, NAMES[:3], speed="fast"))
    for player in players:
        await player.press("No bid")
    return players


async def test_a_restart_between_deals_gives_two_minutes_to_whoever_bids_first(tmp_path):
    async with open_club(tmp_path) as club:
        _, first, second = players = await passed_out_deal(club)
        due = club.parts.clock.now() + BETWEEN_DEALS_SECONDS + 120
        await club.restart()
        await club.wait(due - 1 - club.parts.clock.now())
        assert "Deal 2" in club.table.content
        assert not any(has_missed_a_turn(club, player) for player in players)
        await club.wait(6)
        assert has_missed_a_turn(club, first) and not has_missed_a_turn(club, second)
        await club.wait(21)
        assert has_missed_a_turn(club, second)


async def test_those_who_are_back_play_to_the_usual_clock_and_the_others_have_time(tmp_path):
    async with open_club(tmp_path) as club:
        (players,) = by_table(club, await started(club, NAMES[:3], speed="fast"))
        first, second, third = players
        await club.restart()
        await second.press("My hand", club.table)
        await first.press("No bid")
        assert seconds_left(club, second) == pytest.approx(20, abs=3)
        await second.press("No bid")
        await club.wait(118)
        assert not has_missed_a_turn(club, third)


async def test_a_restart_with_the_ai_to_move_gives_two_minutes_too(tmp_path):
    async with open_club(tmp_path, pace=10) as club:
        players = await started(club, NAMES[:2], speed="fast")
        for player, bid in zip(players, ("Bid 1", "No bid"), strict=True):
            await player.press(bid)
        stamp, due = live_of(club).table_of(players[0].id).stamp, club.parts.clock.now() + 120
        await club.restart()
        await club.wait(due - club.parts.clock.now())
        assert live_of(club).table_of(players[0].id).stamp != stamp
        assert not any(has_missed_a_turn(club, player) for player in players)


async def test_any_tap_brings_back_a_player_who_is_away_unless_it_is_in_another_game(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = await started(club, NAMES[:2], speed="fast")
        await play_deal(club, [ada])
        assert seat_of(club, ben).status == "away"
        far = ben.at(club.guild.create_text_channel("other"))
        await far.command("solo")
        await far.press("More")
        assert seat_of(club, ben).status == "away"

        table, panel = live_of(club).table_of(ben.id), ben.panel
        for label in ("Compare", "Seat 1", "Standings", "Leave", "Stay"):
            where = {"Compare": panel, "Standings": club.table, "Leave": club.table}
            await ben.press(label, where.get(label))
            assert seat_of(club, ben).status == "person", label
            await table.direct(lambda game: away(game, ben))
        await ben.press("Standings", club.table)
        await club.wait(BETWEEN_DEALS_SECONDS)
        assert "Deal 2" in club.table.content and not seat_of(club, ben).played_by_ai


def away(game, player):
    return game.at(seating.hand_over(game.table, game.table.seat_of(player.id), SeatStatus.AWAY))


@asynccontextmanager
async def compiling(club, monkeypatch):
    """Restarts the bot with an AI that is not ready until the block ends."""
    done, warmed = threading.Event(), AiRunner.warmed
    with monkeypatch.context() as patch:
        patch.setattr(Brain, "warm_up", lambda self: done.wait(120))
        patch.setattr(
            AiRunner, "warmed", lambda ai: club.env.external_wait(warmed(ai), reason="AI")
        )
        try:
            await club.restart()
            yield
        finally:
            done.set()
    await club.parts.ai.warmed()
    await club.wait(1)


async def test_while_the_ai_compiles_everyone_is_told_and_no_clock_runs(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        async with compiling(club, monkeypatch):
            (players,) = by_table(club, await started(club, NAMES[:3], speed="fast"))
            await players[0].press("No bid")
            await club.wait(200)
            assert "AI is still starting" in club.table.content
            assert all("AI is still starting" in player.panel.content for player in players)
            assert not any("<t:" in player.panel.content for player in players)
            assert find(players[1].panel, "No bid")
        assert seconds_left(club, players[1]) == pytest.approx(20, abs=3)
        assert not any(has_missed_a_turn(club, player) for player in players)
        assert not any("AI is still" in m.content for m in [club.table, players[1].panel])


async def test_a_table_that_has_finished_is_told_that_the_ai_is_awaited(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        async with compiling(club, monkeypatch):
            players = await passed_out_deal(club)
            assert all("AI is still starting" in player.panel.content for player in players)
        assert all("this deal" in player.panel.content for player in players)


async def test_the_two_minutes_begin_once_the_ai_has_compiled(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        players = await started(club, NAMES[:3], speed="fast")
        async with compiling(club, monkeypatch):
            await club.wait(200)
        await club.wait(117)
        assert not any(has_missed_a_turn(club, player) for player in players)


async def test_options_for_a_tournament_that_is_already_open_are_not_dropped_in_silence(tmp_path):
    async with open_club(tmp_path) as club:
        (ada,) = await entered(club, ["Ada"], rounds=2, speed="fast")
        ben, cai, dee = (club.player(name) for name in NAMES[1:4])
        told = (await ben.command("tournament", rounds=3, speed="fast", style="wild")).content
        assert "already open" in told and "Rounds: 2" in told and "Style: Classic" in told
        assert "Game speed" not in told and "You are in the tournament" in ben.panel.content
        assert "AI level: Normal" in (await ada.command("tournament", level="easy")).content
        for player, options in ((cai, {}), (dee, {"rounds": 2})):
            await player.command("tournament", **options)
            assert not any("already open" in message.content for message in player.seen)
        assert "4/60" in club.table.content
