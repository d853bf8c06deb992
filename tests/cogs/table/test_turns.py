import random
import re
from contextlib import suppress
from dataclasses import fields, replace

import pytest
from pydantic import TypeAdapter

from landlord.host.state.settings import Speed
from tests.support.club import all_text, controls, find, leading_table, menus, open_club
from tests.support.games import arranged_deal, rig


async def test_taps_narrow_the_menu_and_upload_nothing(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, _ = await leading_table(club, monkeypatch)
        picture = ada.panel.attachments[0].id
        assert [len(row.children) for row in ada.panel.components] == [1, 4, 4, 5, 5]
        await ada.press("3")
        await ada.press("7")
        assert find(ada.panel, "3").label == "3 ❹"
        assert menus(ada.panel)[0].placeholder == "Wrong wings: 3 3 3 3 7"
        assert not find(ada.panel, "Play")
        await ada.pick("3 4 5 6 7 (Straight)")
        assert ada.panel.attachments[0].id == picture
        await ada.press("Play")
        assert ada.panel.attachments[0].id != picture
        assert "Ada (15) played **3-7**" in ben.panel.content


async def test_a_selection_made_while_waiting_survives_others_moves(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, _ = await leading_table(club, monkeypatch)
        await ben.press_each("K", "K", "K", "K")
        assert not find(ben.panel, "Play")
        await ada.command("cards", cards="5")
        await ben.press("Play")
        assert "Ben (16) played **K**" in club.table.content


async def test_the_leader_may_choose_between_two_readings(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, *_ = await leading_table(club, monkeypatch)
        for rank in "34":
            await ada.press(rank)
        assert "(Four + two pairs)" in menus(ada.panel)[0].placeholder
        await ada.pick("3 3 3 4 4 4 + 3 4")
        await ada.press("Play")
        await club.restart()
        assert club.hand_of(ada).history[0].kind == "airplane_singles"


async def test_hint_goes_through_its_ideas_and_says_when_to_pass(tmp_path, monkeypatch):
    no_certain_win = arranged_deal("33556789TJQAA22BR", kitty="3QA")
    async with open_club(tmp_path) as club:
        ada, ben, _ = await leading_table(club, monkeypatch, no_certain_win)

        async def hint():
            await ada.press("Hint")
            return menus(ada.panel)[0].placeholder

        first = await hint()
        count = int(re.search(r"💡 1/(\d) \*\*[^*]+\*\*: sheds \d+ cards", ada.panel.content)[1])
        ideas = [await hint() for _ in range(count)]
        assert len(set(ideas)) == count > 1
        assert ideas[-1] == first
        await ada.command("cards", cards="rocket")
        await ben.press("Hint")
        assert "Nothing beats it, so pass" in ben.panel.content


async def test_hint_advises_on_the_bid_and_the_double_and_says_why(tmp_path, monkeypatch):
    rig(monkeypatch, arranged_deal("99QQKKKAAAA2222BR"))
    async with open_club(tmp_path, trained=True) as club:
        ada = club.player("Ada")
        await ada.command("solo")
        why = r"\*\*: 6 of the 6 jokers and 2s, 3 bombs, (9\d|100)% to win"
        assert re.search(rf"💡 \*\*Bid 3{why} as Landlord$", (await ada.press("Hint")).content)
        await ada.press("Bid 3")
        assert re.search(rf"💡 \*\*Double{why}$", (await ada.press("Hint")).content)
        assert not find(await ada.command("daily"), "Hint")


async def test_each_bad_click_is_explained_in_the_panel_and_changes_nothing(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, cai = await leading_table(club, monkeypatch)
        table, stamp = next(iter(club.parts.host.tables)), "1.2"

        async def refused(player, custom_id, reason):
            before, messages = club.hand_of(ada), len(player.seen)
            await player.send_id(custom_id)
            assert reason in player.panel.content.splitlines()[-1]
            assert (club.hand_of(ada), len(player.seen)) == (before, messages)

        await refused(ada, f"pass:{table}:{stamp}", "cannot pass")
        await refused(ada, f"lay:{table}:{stamp}:35:single:", "no single")
        await refused(ada, f"lay:{table}:{stamp}:K:single:", "not in your hand")
        await refused(ada, f"bid:{table}:{stamp}:3", "bidding is over")
        await refused(ben, f"lay:{table}:{stamp}:K:single:", "not your turn")
        await ada.send_id(f"lay:{table}:{stamp}:R:single:")
        await refused(ada, f"lay:{table}:{stamp}:R:single:", "moved on")
        await refused(ben, f"lay:{table}:1.3:K:single:", "Only a bomb")
        await club.finish(ada, ben, cai)
        await refused(ben, f"pass:{table}:1.3", "hand is over")


@pytest.mark.slow
async def test_forged_ids_get_an_answer_and_show_nobodys_cards(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, *_ = await leading_table(club, monkeypatch)
        (public,) = club.parts.host.tables.values()
        await public.configure(None, lambda own: replace(own, speed=Speed.SLOW))  # To outlast this.
        await ada.command("solo")
        eve, rng = club.player("Eve"), random.Random(7)
        await eve.command("rules")
        tables = list(club.parts.host.tables.values())
        before = [live.snapshot(ada.id) for live in tables]
        real = [str(live.table.id) for live in tables] + [str(s.hand_id) for s in before]
        parts = [
            *real,
            "1.2",
            "0",
            "3",
            "",
            "-1",
            "9" * 19,
            "٣",
            "table",
            "server",
            "level",
            "[" * 40,
        ]
        gives_her_cards = ("join", "play-here", "learn", "first-hand", "puzzle")
        gives_her_cards += ("place-daily", "place-puzzle", "place-hand", "home-")
        kinds = club.parts.router.controls.items()
        routes = {n: fields(kind) for n, kind in kinds if not n.startswith(gives_her_cards)}
        forged = [
            "",
            ":",
            "x" * 5000,
            "rank:" * 20,
            *(f"{n}:{r}" for n in routes for r in real[:2]),
        ]
        for name, readers in [*routes.items()] * 3:
            forged.append(
                ":".join([name, rng.choice(real), *rng.choices(parts, k=4)][: len(readers) + 1])
            )
        page = eve.panel
        for custom_id in forged:
            if all(message.id != page.id for message in eve.seen):  # A watcher's panel replaced it.
                page = await eve.command("rules")
            await eve.send_id(custom_id, page)
            assert not any("Your hand" in all_text(message) for message in eve.seen), custom_id
        after = [live.snapshot(ada.id) for live in tables]
        # Anyone may call the winner.
        assert [(replace(s.table, guesses=()), s.view) for s in after] == [
            (s.table, s.view) for s in before
        ]


@pytest.mark.slow
async def test_well_formed_ids_forged_by_a_seated_manager_break_no_handler(tmp_path):
    """A stranger's are mostly refused at the door. Any ERROR log fails this."""
    async with open_club(tmp_path) as club:
        ada, rng = club.player("Ada", manager=True), random.Random(3)
        await ada.command("solo")
        await club.finish(ada)
        past = club.parts.host.tables_of(ada.id)[0].snapshot(None).hand_id
        words = "- 33 BR pair table solo player server level expert auto_pass points week ai wild"

        def accepted(field, part):
            with suppress(ValueError):
                return TypeAdapter(field.type).validate_python(part) is not None

        for name, kind in club.parts.router.controls.items():
            for command in ("solo", "play"):
                page = await ada.command(command)
                live = max(club.parts.host.tables_of(ada.id), key=lambda live: live.last_tap)
                parts = [live.table.id] * 9 + [past, live.snapshot(None).stamp] * 4
                parts = [*map(str, [*parts, 0, 1, 3, 2**63 - 1]), *words.split()]
                chosen = [rng.choice([p for p in parts if accepted(r, p)]) for r in fields(kind)]
                await ada.send_id(":".join([name, *chosen]), page)


async def test_a_panels_control_on_the_public_table_is_answered_in_private(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, *_ = await leading_table(club, monkeypatch)
        await ada.send_id(find(ada.panel, "Hint").custom_id, club.table)
        assert "Your hand" not in all_text(club.table)
        assert "💡 1/" in ada.panel.content


@pytest.mark.parametrize("locale", ["zh-CN", "zh-TW"])
async def test_a_whole_hand_in_chinese_beside_an_english_table(tmp_path, locale):
    async with open_club(tmp_path) as club:
        mei = club.player("小美", locale=locale)
        await mei.command("play")
        await mei.press("Start", club.table)
        await club.finish(mei)
        assert mei.say("next-hand") in [control.label for control in controls(mei.panel)]
        assert find(club.table, "Next hand")
        for name in ("leaderboard", "stats", "history", "settings", "rules", "privacy"):
            reply = await mei.command(name)
            assert any("一" <= character <= "鿿" for character in reply.content.replace("小美", ""))
        notes = [message for message in mei.seen if "🌐" in message.content]
        assert len(notes) == (locale == "zh-TW")


async def test_more_closes_when_the_players_turn_comes(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, _ = await leading_table(club, monkeypatch)
        await ben.press("More")
        assert find(ben.panel, "Back")
        await ada.command("cards", cards="5")
        await club.wait(1)
        assert find(ben.panel, "Pass") and not find(ben.panel, "Back")


async def test_an_unknown_id_shows_the_game_that_it_names_and_only_to_its_player(
    tmp_path, monkeypatch
):
    async with open_club(tmp_path) as club:
        ada, *_ = await leading_table(club, monkeypatch)
        (table,), before = club.parts.host.tables, club.hand_of(ada)
        await club.restart()
        await ada.send_id(f"long-gone:{table}:3333")
        assert "out of date" in ada.panel.content and find(ada.panel, "Hint")
        assert club.hand_of(ada) == before

        dee = club.player("Dee")
        for unknown in (f"long-gone:{table}", "long-gone:1", "long-gone:x", "long-gone"):
            reply = await dee.send_id(unknown, club.table)
            assert "`/hand`" in reply.content and not reply.components
