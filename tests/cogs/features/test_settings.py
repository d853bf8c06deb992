import io

from PIL import Image

from tests.support.club import controls, find, leading_table, menus, open_club


def labels(message):
    return [getattr(control, "label", None) for control in controls(message)]


def frames(club, message):
    return getattr(Image.open(io.BytesIO(club.attachment(message))), "n_frames", 1)


async def test_every_setting_survives_a_restart(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada", manager=True)
        changed = {}
        for command in ("settings", "admin settings"):
            before = labels(await ada.command(command))[1:]
            for label in before:
                await ada.press(label.split(":")[0])
            changed[command] = labels(ada.panel)
            assert not set(before) & set(changed[command])
        await club.restart()
        assert {command: labels(await ada.command(command)) for command in changed} == changed


async def test_players_and_the_table_each_have_their_language(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, _ = await leading_table(club, monkeypatch)
        await ada.press("More")
        await ada.pick("廣東話")
        assert menus(ada.panel)[0].placeholder == "Language · 语言 · 語言"
        await ada.press("返回")
        admin = club.player("Admin", manager=True)
        await admin.command("admin settings")
        await admin.pick("简体中文")
        assert "你嘅手牌" in ada.panel.content
        assert "Your hand" in ben.panel.content
        assert find(club.table, "我的手牌")


async def test_tracker_sort_and_text_only_change_the_panel(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, _ = await leading_table(club, monkeypatch)
        assert "**K**×4" in ada.panel.content
        assert "Tracker" not in club.table.content
        await ada.press("Sort")
        assert "Big Joker Small Joker 4 4 4 4 3 3 3 3" in ada.panel.content
        for label in ("More", "Card tracker", "Text only", "Back"):
            await ada.press(label)
        assert "Tracker" not in ada.panel.content
        assert not ada.panel.attachments
        assert "Tracker" in ben.panel.content
        assert ben.panel.attachments


async def test_the_opener_alone_sets_the_tables_rules(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = club.player("Ada"), club.player("Ben")
        await ada.command("play", level="easy")
        await ben.press("Join", club.table)
        assert not find(await ben.press("Table rules", club.table), "Wings")
        await ada.press("Table rules", club.table)
        for label in ("Doubling round", "Card tracker", "Wings"):
            await ada.press(label)
        assert (
            "Easy · Game speed: Normal · Wings: Strict · Doubling round: Off" in club.table.content
        )
        await ada.press("Start", club.table)
        for player in (ada, ben):
            assert "Tracker" not in (await player.command("hand")).content
        rules = club.hand_of(ada).rules
        assert (rules.wings, rules.doubling) == ("strict", False)


async def test_a_bomb_is_animated_for_those_who_want_it(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, cai = await leading_table(club, monkeypatch)
        for label in ("More", "Explosions & effects", "Back"):
            await cai.press(label)
        for label in ("3", "3", "3", "3", "Play"):
            await ada.press(label)
        moving = [
            frames(club, message) > 1 for message in (club.table, ada.panel, ben.panel, cai.panel)
        ]
        assert moving == [True, True, True, False]
        await ben.press("Pass")
        assert frames(club, club.table) == 1


async def test_vibration_pings_once_and_tidies_up(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, _ = await leading_table(club, monkeypatch)

        def pings():
            return [m.content for m in club.channel.history() if m.content.startswith("<@")]

        for label in ("More", "Vibration", "Back"):
            await ben.press(label)
        await club.wait(10)
        await ada.command("cards", cards="5")
        assert pings() == []
        await club.wait(30)
        assert pings() == [f"<@{ben.id}> it's your turn."]
        await ben.press("Pass")
        assert pings() == []


async def test_auto_pass_and_autoplay_move_for_the_player(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, cai = await leading_table(club, monkeypatch)
        await ben.press("More")
        await ben.press("Auto-pass")
        await cai.press("More")
        await cai.press("Autoplay")
        await ada.command("cards", cards="rocket")
        await club.wait(5)
        assert club.hand_of(ada).history[1:] == (None, None)
        assert "Your hand" in cai.panel.content
        await cai.press("More")
        await cai.press("Autoplay")
        assert "Autoplay" not in club.table.content


async def test_a_setting_reaches_a_game_that_was_asleep(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("solo")
        await club.finish(ada)
        await club.restart()
        await ada.command("settings")
        await ada.press("Doubling round")
        await ada.command("hand")
        await ada.press("Next hand")
        assert not club.hand_of(ada).rules.doubling
