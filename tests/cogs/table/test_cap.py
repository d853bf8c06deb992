"""The cap on the stake, as people meet it."""

import json

import pytest

from data.locales import catalogues
from tests.support.club import all_text, find, open_club
from tests.support.games import arranged_deal, rig

DEAL = arranged_deal("33445566778899TTJ", kitty="JQQ")


async def raise_to(players, *doubles):
    """Ada wins three grabs, for a stake of 8, and then each seat doubles."""
    ada, ben, cai = players
    for player, word in ((ada, "Call"), (ben, "Grab"), (cai, "Grab"), (ada, "Grab")):
        await player.press(word)
    for player, word in zip(players, doubles, strict=True):
        await player.press(word)


async def test_one_peasant_is_capped_and_the_result_adds_up(tmp_path, monkeypatch):
    rig(monkeypatch, DEAL)
    async with open_club(tmp_path) as club:
        ada, ben, cai = players = await club.seat("Ada", "Ben", "Cai", style="grab")
        await raise_to(players, "Double", "Super double", "No double")
        for message in (club.table, ada.panel, ben.panel, cai.panel):
            assert "Ben is at the cap of 64" in message.content
        assert "×64" in all_text(ben.panel) and "×16" in all_text(cai.panel)
        await cai.press_each("More", "Panel", "Text only", "Back")
        assert "Ben is at the cap of 64" in cai.panel.content
        await club.restart()
        await ada.command("cards", cards="33-QQ")
        for player in (ben, cai):
            await player.command("hand")

        assert (ada.points, ben.points, cai.points) == (96, -64, -32)
        for message in (club.table, ada.panel, ben.panel, cai.panel):
            told = all_text(message).replace("\N{NO-BREAK SPACE}", " ")
            assert "Spring ×2 · Landlord doubled ×2 = 32" in told
            assert "Ben: 32 ×4 for doubling = 128, capped at 64" in told
            assert "Cai: 32" in told and "Cai: 32," not in told
            assert "capped at 64" in message.content.lower()
        assert "+96" in all_text(await ada.command("history"))
        await ada.pick("1.")
        assert "capped at 64" in all_text(await ada.press("Last"))
        assert json.loads(club.attachment(await ada.press("Download")))["cap"] == 64
        await ada.command("privacy")
        assert b'"cap": 64' in club.attachment(await ada.press("Export my data"))


async def test_a_stake_that_only_equals_the_cap_is_not_said_to_be_cut(tmp_path, monkeypatch):
    rig(monkeypatch, DEAL)
    async with open_club(tmp_path) as club:
        ada, *_ = players = await club.seat("Ada", "Ben", "Cai", style="grab")
        await raise_to(players, "Super double", "No double", "No double")
        assert "cap" not in all_text(ada.panel).lower()
        await ada.command("cards", cards="33-QQ")
        assert ada.points == 128 and "capped" not in all_text(ada.panel).lower()


@pytest.mark.parametrize(
    ("presses", "cap", "points"), [(0, "64", 128), (1, "128", 256), (2, "None", 512), (3, "32", 64)]
)
async def test_the_opener_sets_the_cap(tmp_path, monkeypatch, presses, cap, points):
    rig(monkeypatch, DEAL)
    async with open_club(tmp_path) as club:
        ada, ben, cai = players = [club.player(name) for name in ("Ada", "Ben", "Cai")]
        await ada.command("play", style="grab")
        await ada.press("Table rules", club.table)
        await ada.press_each(*["Cap"] * presses)
        assert f"Cap: {cap}" in club.table.content
        for player in (ben, cai):
            await player.press("Join", club.table)
        await ada.command("hand")
        await raise_to(players, "Super double", "Super double", "Super double")
        assert (f"Cap of {cap} reached" in ben.panel.content) == (cap != "None")
        await ada.command("cards", cards="33-QQ")
        assert ada.points == points


async def test_classic_keeps_quiet_about_the_cap(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("play")
        assert "Cap" not in club.table.content
        await ada.press("Start", club.table)
        await club.finish(ada)
        assert club.hand_of(ada).view(None).cap is None
        assert "From the next deal" not in club.table.content


async def test_a_solo_games_cap_changes_with_the_next_deal(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("solo", style="grab")
        await ada.press_each("More", "Solo", "Cap")
        assert find(ada.panel, "Cap").label == "Cap: 128" and find(ada.panel, "Style")
        assert club.hand_of(ada).view(None).cap == 64
        await ada.press("Back")
        await club.finish(ada)
        await ada.press("Next hand")
        assert club.hand_of(ada).view(None).cap == 128


async def test_a_tournament_takes_the_servers_cap(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = club.player("Ada", manager=True), club.player("Ben")
        await ada.command("admin settings")
        await ada.press_each("Limits", "Cap")
        await ada.command("tournament", style="no_shuffle")
        assert "Cap: 128" in club.table.content
        await ben.press("Join", club.table)
        await ada.press("Start", club.table)
        assert club.hand_of(ada).view(None).cap == 128


@pytest.mark.parametrize("code", catalogues())
def test_the_rules_of_each_capped_style_tell_of_it(code):
    say = catalogues()[code]
    for style in ("grab", "no_shuffle", "wild"):
        assert f"**{say('setting-cap')}**" in say(f"rules-styles.{style}")
