"""Grab, No-shuffle and Wild, as people meet them."""

import json
import re

import pytest

from landlord.rules import OpenHand, Style, replay
from tests.support.club import all_text, controls, find, menus, one_tap, open_club
from tests.support.games import arranged_deal, rig

NAMES = {Style.GRAB: "Grab", Style.NO_SHUFFLE: "No-shuffle", Style.WILD: "Wild"}
WILD_DEAL = arranged_deal("4456799TTTJQKKA22", "44335588866677AQR", kitty="BJQ", wild="4")


def labels(message):
    return [c.label for c in controls(message) if hasattr(c, "label") and not c.disabled]


async def about_to_lead(club, monkeypatch, style="wild", deal=WILD_DEAL):
    rig(monkeypatch, deal)
    players = await club.seat("Ada", "Ben", "Cai", style=style)
    await club.play_until(players, lambda: club.hand_of(players[0]).phase == "playing")
    return players


@pytest.mark.parametrize("style", NAMES)
async def test_a_hand_outlasts_a_restart_and_can_be_looked_back_on(tmp_path, style):
    async with open_club(tmp_path, trained=True) as club:
        ada = club.player("Ada")
        assert NAMES[style] in all_text(await ada.command("solo", style=style.value))
        await club.play_until([ada], lambda: len(club.hand_of(ada).history) > 2)
        before = club.hand_of(ada)
        await club.restart()
        await ada.command("hand")
        assert club.hand_of(ada) == before
        await club.finish(ada)
        points = ada.points

        assert NAMES[style] in all_text(await ada.command("history"))
        await ada.pick("1.")
        assert re.search("Move 1 of .*: (Call|No call)", (await ada.press("Next")).content)
        assert "🏁" in (await ada.press("Last")).content
        record = club.attachment(await ada.press("Download")).decode()
        verdict = replay(record)
        assert (json.loads(record)["version"], verdict.hand.rules.style) == (2, style)
        assert (verdict.hand.outcome.scores[0], verdict.seed_hash_matches) == (points, True)
        assert (await ada.command("review")).attachments
        assert f"{NAMES[style]}: " in (await ada.command("stats")).content
        assert "Ada" not in all_text(await ada.command("leaderboard", style="classic"))
        await ada.press("Against the AI", ada.latest)
        assert "**Ada**" in (await ada.pick(NAMES[style], ada.latest)).content
        assert "**Ada**" in (await ada.command("leaderboard", by="rating")).content


async def test_grabs_doubles_and_the_open_hand_multiply_the_stake(tmp_path, monkeypatch):
    rig(monkeypatch, arranged_deal("33445566778899TTJ", kitty="JQQ"))
    async with open_club(tmp_path) as club:
        ada, ben, cai = await club.seat("Ada", "Ben", "Cai", style="grab")
        assert labels(ada.panel)[:2] == ["Call", "No call"] and not find(ben.panel, "Call")
        await ada.press("Call")
        assert labels(ben.panel)[:2] == ["Grab", "No grab"]
        for player, word in ((ben, "Grab"), (cai, "No grab"), (ada, "Grab")):
            await player.press(word)
        for player, word in ((ada, "Double"), (ben, "Super double"), (cai, "No double")):
            await player.press(word)
        cards = "Q Q J J 10 10 9 9 8 8 7 7 6 6 5 5 4 4 3 3"
        assert not find(ben.panel, "Open hand") and cards not in all_text(club.table)
        opening = find(ada.panel, "Open hand").custom_id
        assert "not your turn" in (await ben.send_id(opening)).content
        await ada.press("Open hand")
        assert all(cards in all_text(message) for message in (club.table, ben.panel, cai.panel))
        assert not find(ada.panel, "Open hand")
        await ada.command("cards", cards="33-QQ")
        # Two grabs, the Landlord's double, the open hand and a spring make 32. Ben's 128 is capped.
        assert (ada.points, ben.points, cai.points) == (96, -64, -32)


async def test_classic_refuses_the_other_styles_choices(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben, cai = await club.seat("Ada", "Ben", "Cai")
        await ada.press("Bid 3")
        double = find(ada.panel, "Double").custom_id
        assert "no such choice" in (await ada.send_id(double[:-1] + "2")).content
        await club.play_until([ada, ben, cai], lambda: club.hand_of(ada).phase == "playing")
        table_id, stamp = find(ada.panel, "Hint").custom_id.split(":")[1], "1.2"
        assert "no such choice" in (await ada.send_id(f"open:{table_id}:{stamp}")).content


async def test_a_selection_takes_its_likeliest_meaning_and_the_menu_has_the_rest(
    tmp_path, monkeypatch
):
    async with open_club(tmp_path) as club:
        ada, ben, _ = await about_to_lead(club, monkeypatch)
        assert labels(ada.panel)[0] == "4★②" and "4★ is wild" in all_text(club.table)
        (menu,) = menus(await ada.press_each("4", "5", "6", "7"))
        assert menu.placeholder.endswith("5 6 7 8★ 9★ (Straight)")
        assert [option.label[:12] for option in menu.options[1:3]] == [
            "4★ 5 6 7 8★ ",
            "3★ 4★ 5 6 7 ",
        ]
        await ada.pick("3★ 4★ 5 6 7")
        await ada.press("Play")
        (play,) = club.hand_of(ada).history
        assert (str(play.cards), str(play.meaning)) == ("44567", "34567")
        assert "3★ 4★ 5 6 7" in ben.panel.content and "3★ 4★ 5 6 7" in all_text(club.table)


async def test_one_tap_plays_spend_natural_cards_first(tmp_path, monkeypatch):
    deal = arranged_deal("AA", "4223355668899TTJJ", wild="4")
    async with open_club(tmp_path) as club:
        ada, ben, _ = await about_to_lead(club, monkeypatch, deal=deal)
        await ada.command("cards", cards="AA")
        assert one_tap(ben.panel) == ["▶ 22"]
        await ben.press("▶ 22")
        assert str(club.hand_of(ada).history[1].cards) == "22"


async def test_a_wild_card_is_marked_where_it_would_be_played_as_itself(tmp_path, monkeypatch):
    deal = arranged_deal("Q", "K2334455667788TTJ", wild="K")
    async with open_club(tmp_path) as club:
        ada, ben, _ = await about_to_lead(club, monkeypatch, deal=deal)
        await ada.command("cards", cards="Q")
        assert one_tap(ben.panel) == ["▶ K★", "▶ 2"]


@pytest.mark.parametrize(
    ("style", "doubles"), [("classic", "true, true, true"), ("grab", "2, 2, 2")]
)
async def test_an_export_writes_doubles_as_a_record_does(tmp_path, style, doubles):
    async with open_club(tmp_path) as club:
        ada, *_ = players = await club.seat("Ada", "Ben", "Cai", style=style)
        await club.play_until(players, lambda: club.hand_of(ada).phase == "doubling")
        for player in players:
            await player.press("Double")
        await club.restart()
        await ada.command("privacy")
        (game,) = json.loads(club.attachment(await ada.press("Export my data")))["open_games"]
        assert json.dumps(game["hand"]["doubles"]) == f"[{doubles}]"


async def test_typed_cards_that_need_a_wild_one_are_shown_before_they_are_played(
    tmp_path, monkeypatch
):
    async with open_club(tmp_path) as club:
        ada, *_ = await about_to_lead(club, monkeypatch)
        assert "9 9 9★" in (await ada.command("cards", cards="999")).content
        assert not club.hand_of(ada).history
        await ada.press("Play")
        assert str(club.hand_of(ada).history[0].cards) == "499"


async def test_the_ai_never_opens_the_hand_of_a_person_whom_it_plays_for(tmp_path, monkeypatch):
    sure_win = arranged_deal("3456789TJQKA222BR", kitty="2AA")
    async with open_club(tmp_path) as club:
        ada, *_ = await about_to_lead(club, monkeypatch, "grab", sure_win)
        view = club.hand_of(ada).view(0)
        assert club.brain.choose(view, "easy", seed=0, objective="score") == OpenHand()
        await ada.press_each("More", "Autoplay")
        await club.wait(5)
        assert club.hand_of(ada).history and not club.hand_of(ada).is_open


async def test_a_servers_style_is_where_its_tables_boards_and_rules_begin(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada", manager=True)
        assert "## Classic" not in (await ada.command("rules")).content
        await ada.command("admin settings")
        while not find(ada.panel, "Style"):
            await ada.press("Extras")
        await ada.press_each("Style", "Style", "Style")
        assert "Wild" in (await ada.command("leaderboard")).content
        assert (await ada.command("rules")).content.startswith("## Wild")
        await ada.command("play")
        assert "Wild" in club.table.content
        await ada.command("leave")
        await ada.command("tournament", style="no_shuffle")
        assert "No-shuffle" in club.table.content
        assert (await ada.command("rules")).content.startswith("## No-shuffle")


async def test_a_players_style_is_kept_and_never_changes_a_hand_in_play(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("solo")
        assert "Wild begins with the next hand" in (await ada.command("solo", style="wild")).content
        assert club.hand_of(ada).rules.style is Style.CLASSIC
        await club.finish(ada)
        await ada.press("Next hand")
        assert club.hand_of(ada).rules.style is Style.WILD
        assert (await club.store.settings.of_player(ada.id)).solo.rules.style is Style.WILD
