import io
import re
from collections import Counter
from datetime import timedelta

import discord
import pytest
from PIL import Image

from tests.support.boards import rows_of
from tests.support.club import all_text, controls, find, leading_table, open_club
from tests.support.games import arranged_deal, rig

NAMES = ("Ada", "Ben", "Cai")


@pytest.mark.slow
@pytest.mark.parametrize("people", [1, 2, 3])
async def test_whole_hands_by_clicks_through_a_restart_and_past_the_token_limit(tmp_path, people):
    async with open_club(tmp_path) as club:
        players, totals = await club.seat(*NAMES[:people]), Counter()
        await club.play_until(players, lambda: len(club.hand_of(players[0]).history) >= 2)
        held = club.hand_of(players[0]).held
        await club.restart()
        await club.wait(16 * 60)
        assert "restarted" in club.table.content
        for player in players:
            await player.press("Sort")  # An old button.
        assert "restarted" not in club.table.content
        assert club.hand_of(players[0]).held == held
        for hand in range(2):
            for player in players if hand else ():
                await player.press("Next hand")
            await club.finish(*players)
            totals.update(
                {name: player.points for name, player in zip(NAMES, players, strict=False)}
            )
            assert "🏁" in club.table.content
        assert Image.open(io.BytesIO(club.attachment(club.table))).width >= 600
        board = await players[0].command("leaderboard", by="points")
        assert ("With people" if people > 1 else "Against the AI") in board.content
        assert {name: int(points) for name, points in rows_of(board).items()} == totals
        assert all_text(board).count("Hands 2") == people


async def test_the_table_is_still_drawn_once_its_token_has_expired(tmp_path):
    async with open_club(tmp_path) as club:
        admin = club.player("Admin", manager=True)
        await admin.command("admin settings")
        await admin.press("Game speed")
        await admin.press("Game speed")
        players = await club.seat(*NAMES)
        for _ in range(4):
            await club.wait(280)
            hand = club.hand_of(players[0])
            mover = players[hand.to_act[0]]
            await mover.press("My hand", club.table)
            await mover.move()
        assert "Multiplier" in all_text(club.table)
        assert f"**{NAMES[club.hand_of(players[0]).to_act[0]]}** to play" in club.table.content


async def test_solo_in_a_dm_resumes_and_counts_for_no_server(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        alone = club.in_dm(ada)
        assert "needs a server" in (await alone.command("play")).content
        dealt = (await alone.command("solo")).content
        await club.restart()
        assert (await alone.command("solo")).content == dealt
        await club.finish(alone)
        assert "1 hand" in (await alone.command("stats")).content
        assert "Ada" not in all_text(await ada.command("leaderboard"))


async def test_names_stay_text_and_ping_nobody(tmp_path):
    async with open_club(tmp_path) as club:
        players = await club.seat("@everyone **x**", "<@1> [a](https://b.c/) `")
        await club.finish(*players)
        ranked = await players[0].command("leaderboard")
        await players[0].command("stats")
        for message in players[0].seen:
            assert not re.search(r"@everyone|<@1>|\*\*x\*\*|https://|(?<!\\)\[a", message.content)
            assert not message.mention_everyone
        assert r"\[a\]" in players[1].panel.content and r"everyone \*" in ranked.content


async def test_a_missing_permission_is_named_before_a_table_opens(tmp_path):
    async with open_club(tmp_path) as club:
        denied = {club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
        ada = club.player("Ada", channel=club.guild.create_text_channel("bare", overwrites=denied))
        reply = await ada.command("play")
        assert reply.flags.ephemeral
        assert "**Attach Files**" in reply.content
        assert not club.parts.host.tables


async def test_outsiders_are_told_privately_and_change_nothing(tmp_path):
    async with open_club(tmp_path) as club:
        ada, eve = club.player("Ada"), club.player("Eve")
        await ada.command("play")
        before = club.table.content
        for label in ("Start", "Leave", "My hand", "Sound"):
            reply = await eve.press(label, club.table)
            assert reply.flags.ephemeral
            assert "no seat" in reply.content
        assert club.table.content == before
        elsewhere = ada.at(club.guild.create_text_channel("other"))
        assert "another table" in (await elsewhere.command("play")).content


async def test_a_fourth_queues_and_sits_down_when_the_opener_has_gone(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben, cai = await club.seat(*NAMES)
        dee = club.player("Dee")
        assert "You play the next hand" in (await dee.press("Join", club.table)).content
        assert "Queue: Dee" in club.table.content
        assert "Your hand" not in all_text(dee.panel)
        assert "plays out your hand" in (await ada.command("leave")).content
        await club.finish(ben, cai)
        await ben.press("Next hand", club.table)
        assert "Waiting for Cai" in club.table.content
        await club.wait(30)
        assert "Your hand" in dee.panel.content
        await club.finish(ben, cai, dee)
        totals = next(line for line in club.table.content.splitlines() if "Totals" in line)
        assert all(name in totals for name in (*NAMES, "Dee"))


async def test_missed_turns_give_the_seat_away_until_a_tap(tmp_path, monkeypatch):
    rig(monkeypatch, arranged_deal("3456789TJQKA22BR"))
    async with open_club(tmp_path) as club:
        ada, *_ = await club.seat(*NAMES)
        await club.wait(91)
        assert "Tap any button" in ada.panel.content
        assert re.search("Ada, Landlord, [^·]*Auto", all_text(club.table))
        await ada.press("More")
        assert not re.search("Ada, Landlord, [^·]*Auto", all_text(club.table))


async def test_an_unstarted_lobby_closes_and_frees_the_channel(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("play")
        await club.wait(601)
        assert "closed" in club.table.content
        assert not controls(club.table)
        await ada.command("play")
        assert find(club.table, "Start")


async def test_between_hands_the_table_moves_below_the_chat_and_only_then(tmp_path):
    async with open_club(tmp_path) as club:
        (ada,) = await club.seat("Ada")
        first = club.table.id
        await club.finish(ada)
        await ada.press("Next hand")
        assert club.table.id == first
        chat = await ada.actor.send(club.channel, "good game")
        await club.finish(ada)
        await ada.press("Next hand", club.table)
        assert [message.id for message in club.channel.history()] == [chat.id, club.table.id]
        assert club.table.attachments


async def test_only_a_manager_ends_a_table_and_its_hand_is_void(tmp_path):
    async with open_club(tmp_path) as club:
        (ada,) = await club.seat("Ada")
        panel_id = find(ada.panel, "Sort").custom_id
        await club.player("Admin", manager=True).command("admin end")
        assert "not scored" in club.table.content
        assert "manager closed" in ada.panel.content
        assert "has closed" in (await ada.send_id(panel_id)).content
        assert "Manage Server" in (await ada.send_id("season:1")).content
        assert "no hands" in (await ada.command("stats")).content


async def test_setting_the_system_clock_back_locks_nobody_out_and_stops_no_clock(
    tmp_path, monkeypatch
):
    async with open_club(tmp_path, pace=1) as club:
        ada, ben, _ = await leading_table(club, monkeypatch)
        await ada.command("cards", cards="5")
        utcnow = discord.utils.utcnow
        monkeypatch.setattr(discord.utils, "utcnow", lambda: utcnow() - timedelta(hours=1))
        assert "Your hand" in all_text(await ada.command("hand"))
        await club.wait(46)
        assert "Time ran out" in ben.panel.content
