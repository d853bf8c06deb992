"""Leaving in mid-hand, and what the boards make of a hand that the AI played."""

import re

import pytest

from tests.support.club import all_text, controls, find, leading_table, menus, open_club
from tests.support.games import arranged_deal, rig

ONE_PLAY = arranged_deal("33445566778899TTJ", kitty="JQQ")
# Nothing beats any of these, so the first bidder wins however the hand is played.
UNBEATABLE = arranged_deal("QQQKKKKAAAA2222BR", kitty="QJJ")
HOPELESS = arranged_deal("33445577889TTJJQ6", "QQQKKKKAAAA2222BR")


async def on_the_board(player, name):
    return name in all_text(await player.command("leaderboard"))


async def test_the_button_asks_first_and_the_leaver_is_shown_the_score(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, cai = await leading_table(club, monkeypatch)
        panel_id = ada.panel.id
        question = await ada.press("Leave", club.table)
        assert question.flags.ephemeral
        for part in ("plays out your hand", "**Join** takes your seat back", "score so far: **0**"):
            assert part in question.content
        assert not controls(await ada.press("Stay"))
        assert "Auto" not in all_text(club.table)

        await ada.press("More")
        await ada.press("Leave")
        assert "You have left" in (await ada.press("Yes, leave")).content
        assert "Auto" in all_text(club.table)
        await club.finish(ben, cai)
        panel = next(message for message in ada.seen if message.id == panel_id)
        assert f"you **{club.hand_of(ben).outcome.scores[0]:+}**" in panel.content


async def test_join_takes_the_seat_back(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        _, ben, _ = await leading_table(club, monkeypatch)
        await ben.press("Leave", club.table)
        await ben.press("Yes, leave")
        assert "Your hand" in all_text(await ben.press("Join", club.table))


async def test_with_no_live_panel_the_answer_itself_shows_the_score(tmp_path):
    async with open_club(tmp_path) as club:
        (ada,) = await club.seat("Ada")
        await club.restart()
        assert "cannot join it again" in (await ada.press("Leave", club.table)).content
        assert "🏁" in (await ada.press("Yes, leave")).content


async def test_leave_after_a_restart_shows_the_score(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("solo")
        await club.restart()
        assert "🏁" in (await ada.command("leave")).content


async def test_stay_keeps_no_seat_that_has_been_given_up(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, *_ = await leading_table(club, monkeypatch)
        question = await ada.press("Leave", club.table)
        await ada.command("leave")
        assert (await ada.press("Stay", question)).content == ada.say("refusal-not_seated")


async def test_with_no_hand_to_give_up_the_button_does_not_ask(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("play")
        await ada.press("Leave", club.table)
        assert "Everyone has left" in club.table.content


@pytest.mark.parametrize("how", ["leave", "autoplay", "clock"])
async def test_a_win_that_the_ai_played_earns_nothing(tmp_path, monkeypatch, how):
    rig(monkeypatch, UNBEATABLE)
    async with open_club(tmp_path) as club:
        (ada,) = await club.seat("Ada")
        if how == "leave":
            await ada.command("leave")
        elif how == "autoplay":
            await ada.press("More")
            await ada.press("Autoplay")
        else:
            await club.wait(91)
        result = next(m.content for m in ada.seen if m.flags.ephemeral and "🏁" in m.content)
        assert "you **+" in result and "this win does not count" in result
        assert "for Ada, whose win does not count" in club.table.content
        assert not await on_the_board(ada, "Ada")
        stats = (await ada.command("stats")).content
        assert "do not count: 1" in stats and "Rating" not in stats and "Streak" not in stats
        assert "not counted" in (await ada.command("history")).content


async def test_a_loss_that_the_ai_played_counts(tmp_path, monkeypatch):
    rig(monkeypatch, HOPELESS)
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("solo")
        await ada.press("Bid 3")
        await ada.command("leave")
        board = await ada.command("leaderboard", by="points")
        assert re.search(r"\*\*Ada\*\* · \*\*-\d+", board.content)


async def test_a_win_counts_if_half_the_decisions_were_ones_own(tmp_path, monkeypatch):
    rig(monkeypatch, ONE_PLAY)
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("settings")
        await ada.press("Doubling round")
        await ada.command("solo")
        await ada.press("Bid 3")
        await ada.command("leave")
        assert await on_the_board(ada, "Ada")


async def test_forced_passes_are_nobodys_decisions(tmp_path, monkeypatch):
    """Ben bids and doubles, and after he leaves the AI has only passes to make for him."""
    rig(monkeypatch, arranged_deal("33445566778899TTJ", "3344556677889TJQ9", "QQKKKKAAAA2222BRJ"))
    async with open_club(tmp_path) as club:
        ada, ben, cai = await club.seat("Ada", "Ben", "Cai")
        for player, label in ((ada, "Bid 1"), (ben, "No bid"), (cai, "No bid")):
            await player.press(label)
        for player in (ada, ben, cai):
            await player.press("No double")
        await ada.command("cards", cards="J")
        await ben.press("Pass")
        await ben.command("leave")
        for cards in ("2222", "AAAA", "KKKK", "rocket", "QQ", "J"):
            await cai.command("cards", cards=cards)
            if find(ada.panel, "Pass"):
                await ada.press("Pass")
        assert cai.sees_result and await on_the_board(cai, "Ben")


async def test_the_daily_deal_gives_no_advice(tmp_path, monkeypatch):
    rig(monkeypatch, arranged_deal("33566789TJQQKA22B", kitty="44R"))
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("daily")
        await ada.press("Bid 3")
        await ada.press("No double")
        offered = [option.label.split(" (")[0] for option in menus(ada.panel)[0].options]
        assert offered[:7] == ["3", "3 3", "4", "4 4", "5", "6", "6 6"]
        assert [choice["name"] for choice in await ada.suggestions("")][:2] == [
            "3 (Single)",
            "3 3 (Pair)",
        ]
        assert not find(ada.panel, "Hint")
        assert not find(await ada.press("More"), "Autoplay")
        table = next(iter(club.parts.host.tables))
        for forged in (f"hint:{table}", f"autoplay:{table}:1"):
            assert "no Hint or Autoplay" in (await ada.send_id(forged)).content
        assert not club.hand_of(ada).history


async def test_a_daily_deal_finished_after_midnight_says_so(tmp_path, monkeypatch):
    rig(monkeypatch, ONE_PLAY)
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("daily")
        await ada.press("Bid 3")
        await ada.press("No double")
        await club.wait(86400)
        assert "Its day ended before it did" in (await ada.command("cards", cards="33-QQ")).content
