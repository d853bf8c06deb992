"""History, review, the daily deal, the leaderboard's controls and privacy."""

import json
import re

import pytest

from landlord.ai import Brain
from landlord.basics.people import Person
from landlord.host.modes.standard import Solo
from landlord.host.state.settings import TableSettings
from landlord.rules import replay, seed_hash
from tests.support.boards import rows_of
from tests.support.club import all_text, controls, find, leading_table, menus, open_club
from tests.support.games import arranged_deal, rig
from tests.support.host import Hall, asking


async def under_more(name, player):
    found = re.search(rf"{name}: `(\w+)`", (await player.press_each("More")).content)
    await player.press("Back")
    return found and found[1]


async def deal_code(player, command):
    await player.command(command)
    return await under_more("Deal code", player)


async def test_a_past_hand_is_replayed_downloaded_and_checked_against_its_hash(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        promised = await deal_code(ada, "solo")
        assert promised not in ada.panel.content
        assert not await under_more("Deal key", ada)
        assert "no finished hands" in (await ada.command("history")).content
        await club.finish(ada)
        points, seed = ada.points, await under_more("Deal key", ada)
        assert seed_hash(bytes.fromhex(seed)) == promised
        await ada.command("history")
        dealt = await ada.pick("1.")
        assert len(re.findall(r": (?:\S+ ){16,}", dealt.content)) == 3
        assert "Move 1 of" in (await ada.press("Next")).content
        assert "🏁" in (await ada.press("Last")).content
        verdict = replay(club.attachment(await ada.press("Download")).decode())
        assert (verdict.seed.hex(), verdict.hand.outcome.scores[0]) == (seed, points)


async def test_one_server_never_sees_anothers_games(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = club.player("Ada"), club.player("Ben")
        await ada.command("solo")
        hand_id = club.parts.host.tables_of(ada.id)[0].snapshot(None).hand_id
        await ben.command("rules")
        assert "cannot be shown" in (await ben.send_id(f"record:{hand_id}")).content
        await club.finish(ada)
        assert (await ben.send_id(f"record:{hand_id}")).attachments
        abroad = club.elsewhere(ben)
        assert "Ada" not in all_text(await abroad.command("leaderboard"))
        await abroad.command("rules")
        assert "cannot be shown" in (await abroad.send_id(f"record:{hand_id}")).content
        await abroad.send_id(f"history:{ada.id}:0:x")
        assert "no finished hands" in abroad.seen[-2].content


async def test_the_leaderboards_menus_and_a_new_season(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = club.player("Ada", manager=True), club.player("Ben")
        await ada.command("solo")
        await club.finish(ada)
        await ada.command("admin season")
        await ada.press("Begin season 2")
        board = await ada.command("leaderboard")
        assert "Season 2" in board.content
        assert "Ada" not in all_text(board) and "no hands" not in board.content.lower()
        await ada.pick("All time", board)
        assert "**Ada**" in (await ada.press("Against the AI", ada.latest)).content
        assert "By points" in (await ada.pick("Classic · By points", ada.latest)).content
        own = await ben.pick("By rating", ada.latest)
        assert own.flags.ephemeral
        assert "By rating · All time" in own.content
        assert "not on this board" in own.content
        assert "By points" in ada.latest.content


async def test_review_finds_a_blunder_and_try_again_is_unrated(tmp_path, monkeypatch):
    one_play = arranged_deal("33445566778899TTJ", kitty="JQQ")
    async with open_club(tmp_path, trained=True) as club:
        ada, ben, cai = await leading_table(club, monkeypatch, one_play)
        await ada.command("cards", cards="7")
        await club.finish(ada, ben, cai)
        stats = (await ada.command("stats")).content
        review = await ada.command("review")
        assert "**#1 You had a certain win** · Your turn 1\n❌ 7 · ✅ 33-QQ" in review.content
        assert re.search(
            r"You chose: 7 .* 8 8 7 6 6 .* Better: .* Leaves nothing", all_text(review)
        )
        chosen, better = map(
            float, re.findall(r"([+-][\d.]+) points · \d+% to win", all_text(review))
        )
        assert better - chosen == pytest.approx(
            float(re.search(r"about ([\d.]+) points", review.content)[1]), abs=0.6
        )
        chart = all_text(await ada.press("Overview"))
        assert chart.count("→") == len(club.hand_of(ada).view(0).moves_of(0))
        await ada.press("#1")
        again = await ada.press("Try again #1")
        assert "Ada, Landlord, 20 cards" in all_text(again)
        assert again.content.startswith("Practice")
        await club.finish(ada)
        assert "practice" in ada.panel.content
        assert (await ada.command("stats")).content == stats
        assert "did not play" in (await club.player("Eve").press("Review", club.table)).content


async def test_review_judges_a_bid_and_does_not_praise_the_ais_play(tmp_path, monkeypatch):
    rig(monkeypatch, arranged_deal("99QQKKKAAAA2222BR"))
    async with open_club(tmp_path, trained=True) as club:
        ada, ben = club.player("Ada"), club.player("Ben")
        await ada.command("solo")
        await ada.press_each("Bid 3", "No double")
        await ben.command("solo")
        for player in (ada, ben):
            await player.command("leave")
            await club.wait(5)
        assert "#1 These cards were worth doubling** · Your double" in all_text(
            await ada.command("review")
        )
        assert find(await ada.press("Try again #1"), "Double")
        review = (await ben.command("review")).content
        assert "The AI played most of this hand" in review and "✅" not in review


async def test_a_daily_deal_under_way_outlives_a_change_of_ai(tmp_path):
    async with open_club(tmp_path, trained=True) as club:
        ada = club.player("Ada")
        await ada.command("settings")
        await ada.press("Auto-pass")
        await ada.command("daily")
        await club.play_until([ada], lambda: len(club.hand_of(ada).history) > 2)
        before = club.hand_of(ada)
        club.brain = Brain(None)
        await club.restart()
        await ada.command("daily")
        assert club.hand_of(ada) == before
        await club.finish(ada)
        assert "Expert scored" in ada.panel.content


async def test_the_daily_deal_is_shared_played_once_and_secret_until_midnight(tmp_path):
    async with open_club(tmp_path, trained=True) as club:
        ada, ben, eve = (club.player(name) for name in ("Ada", "Ben", "Eve"))
        records = []
        for player in (ada, ben):
            promised = await deal_code(player, "daily")
            await club.finish(player)
            assert "Expert scored" in player.panel.content
            await player.command("history")
            await player.pick("1.")
            records.append(club.attachment(await player.press("Download")))
        assert records[0] == records[1]
        download = find(ben.panel, "Download").custom_id
        board = await ada.command("daily")
        assert len(re.findall(r"1\. (Ada|Ben) \S+ 1\b", all_text(board))) == 2
        assert "no finished hands" in (await eve.command("history", player=ada.actor)).content
        assert "cannot be shown" in (await eve.send_id(download)).content
        assert await deal_code(club.elsewhere(ada), "daily") != promised
        assert "Ada" not in all_text(await eve.command("leaderboard"))

        await ben.command("privacy")
        await ben.press("Erase my data")
        await ben.press("Yes, erase everything")
        assert "one try a day" in (await ben.command("daily")).content

        await club.wait(86400)
        assert menus(await eve.command("history", player=ada.actor))
        assert await deal_code(ada, "daily") != promised
        await club.finish(ada)
        assert all_text(await ada.press("Daily board")).endswith(" 2")


async def test_export_holds_ones_own_data_and_erasing_leaves_others_whole(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = await club.seat("Adalind", "Benedict")
        await club.finish(ada, ben)
        points = {"ada": ada.points, "ben": ben.points}
        for player in (ada, ben):
            await player.press("Next hand")
        await ada.command("privacy")
        text = club.attachment(await ada.press("Export my data")).decode()
        (result,) = json.loads(text)["results"]
        assert result["points"] == points["ada"]
        assert replay(json.dumps(result["record"])).as_json()["ok"]
        assert "Benedict" not in text
        assert str(ben.id) not in text

        await ada.press("Erase my data")
        assert not controls(await ada.press("Yes, erase everything"))
        await club.finish(ben)
        total = points["ben"] + ben.points
        stats = (await ben.command("stats")).content
        assert f"**{f'{total:+}' if total else 0}** points from 2 hands" in stats
        board = await ben.command("leaderboard", against="people")
        assert list(rows_of(board)) == ["Benedict"]
        database = club.store.database
        tables = await database.read("SELECT name FROM sqlite_master WHERE type = 'table'")
        dump = str([await database.read(f"SELECT * FROM {name}") for (name,) in tables])
        assert "Benedict" in dump
        assert "Adalind" not in dump
        assert str(ada.id) not in dump


async def test_a_section_that_has_run_out_of_players_does_not_say_that_it_has_none(tmp_path):
    async with open_club(tmp_path) as club:
        hall = Hall(club.store, pace=0, max_tables=99)
        hall.time = club.env.now().timestamp()
        people = [Person(number, f"P{number}") for number in range(1, 14)]
        for first in range(0, 13, 3):
            live = await hall.table(*people[first : first + 3], guild=club.guild.id, channel=first)
            await hall.finish(live)
        hall.ai.close()
        ada = club.player("Ada")
        page = await ada.press("Next", await ada.command("leaderboard"))
        assert "Page 2 of 2" in all_text(page) and len(rows_of(page)) == 2
        page = await ada.send_id(f"board:{ada.id}:points:season:ai:1:later:classic", page)
        for text in (page.content, page.attachments[0].description):
            assert "No more players" in text and "No hands yet" not in text


async def test_anothers_history_is_named_and_back_returns_to_the_page(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben, hall = club.player("Ada"), club.player("Ben"), Hall(club.store, 0, 99)
        assert "Past hands of Ben" in (await ada.command("history", player=ben.actor)).content
        for _ in range(11):
            await hall.finish(
                await hall.host.open_private(
                    Solo(), asking(Person(ben.id, "Ben"), club.guild.id), TableSettings()
                )
            )
        hall.ai.close()
        await ada.command("history", player=ben.actor)
        second_page = (await ada.press("Next")).content
        assert "Past hands of Ben" in second_page
        await ada.pick("11.")
        await ada.press("Last")
        assert (await ada.press("Back")).content == second_page
