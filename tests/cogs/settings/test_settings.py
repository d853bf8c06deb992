import io

from PIL import Image

from tests.support.club import all_text, controls, find, leading_table, menus, open_club


def settings(message):
    return [c.label for c in controls(message) if ": " in getattr(c, "label", "")]


def frames(club, message):
    return getattr(Image.open(io.BytesIO(club.attachment(message))), "n_frames", 1)


async def test_every_setting_survives_a_restart(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada", manager=True)
        pages = [("settings", tab) for tab in ("Solo", "Panel", "Audio", "Limits")]
        pages += [("admin settings", tab) for tab in ("Rules", "Extras", "Limits")]

        async def settings_on(command, tab):
            if find(await ada.command(command), tab):
                await ada.press(tab)
            return settings(ada.panel)

        changed = {}
        for page in pages:
            before = await settings_on(*page)
            changed[page] = settings(await ada.press_each(*before))
            assert len(before) >= (1 if "Limits" in page else 3)
            assert not set(before) & set(changed[page])
        await club.restart()
        assert {page: await settings_on(*page) for page in pages} == changed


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
        assert "你嘅手牌" in all_text(ada.panel)
        assert "Your hand" in all_text(ben.panel)
        assert find(club.table, "我的手牌")


async def test_tracker_sort_and_text_only_change_the_panel(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, _ = await leading_table(club, monkeypatch)
        assert "K×4" in all_text(ada.panel)
        assert "Tracker" not in all_text(club.table)
        await ada.press("Sort")
        assert [c.label[0] for c in controls(ada.panel)[1:5]] == ["🃏", "🃏", "4", "3"]
        await ada.press_each("More", "Panel", "Text only", "Back")
        assert not ada.panel.attachments
        for fact in ("K×4", "Big Joker Small Joker 4 4 4 4 3 3 3 3", "Kitty: 2 Q J", "Multiplier"):
            assert fact in ada.panel.content
        await ada.press_each("More", "Panel", "Card tracker", "Back")
        assert "Tracker" not in ada.panel.content
        assert "Tracker" in all_text(ben.panel)


async def test_the_opener_alone_sets_the_tables_rules(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = club.player("Ada"), club.player("Ben")
        await ada.command("play", level="easy")
        await ben.press("Join", club.table)
        assert not find(await ben.press("Table rules", club.table), "Wings")
        await ada.press("Table rules", club.table)
        await ada.press_each("Doubling round", "Wings", "Extras", "Card tracker")
        assert (
            "Easy · Game speed: Normal · Doubling round: Off · Style: Classic · Wings: Strict"
            in club.table.content
        )
        await ada.press("Start", club.table)
        for player in (ada, ben):
            assert "Tracker" not in all_text(await player.command("hand"))
        rules = club.hand_of(ada).rules
        assert (rules.wings, rules.doubling) == ("strict", False)


async def test_hints_are_a_rule_of_tables_and_servers_alone(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = club.player("Ada", manager=True), club.player("Ben")
        await ada.command("settings")
        assert settings(await ada.press_each("Limits")) == ["Cap: 64"]
        await ada.command("admin settings")
        assert settings(await ada.press_each("Limits", "Hints")) == ["Cap: 64", "Hints: Off"]
        await ada.command("play")
        await ben.press("Join", club.table)
        await ada.press("Start", club.table)
        await ada.press_each("More", "Table rules")
        assert "Hints: Off" in settings(ada.panel)
        await ada.press("Hints")
        await club.play_until([ada, ben], lambda: "Hints: On" in ben.panel.content)
        assert "from the next deal" in ben.panel.content


async def test_a_panel_has_room_for_many_changed_rules(tmp_path):
    async with open_club(tmp_path) as club:
        (ada,) = await club.seat("Ada")
        await ada.press_each("More", "Table rules")
        await ada.press_each("AI level", "Doubling round", "Style", "Wings", "Hands", "Hints")
        await ada.command("hand")
        await club.finish(ada)
        assert "From the next deal: Cap: 64 · Doubling round: Off" in club.table.content
        assert "Style: Grab · …" in club.table.content and len(ada.panel.content) <= 170


async def test_a_bomb_is_animated_for_those_who_want_it(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, cai = await leading_table(club, monkeypatch)
        await cai.press_each("More", "Panel", "Effects", "Back")
        for label in ("3", "Play"):
            await ada.press(label)
        moving = [
            frames(club, message) > 1 for message in (club.table, ada.panel, ben.panel, cai.panel)
        ]
        assert moving == [True, True, True, False]
        await ben.press("Pass")
        await cai.press("Pass")
        await ada.command("cards", cards="5")
        assert frames(club, club.table) == 1


async def test_vibration_pings_once_and_tidies_up(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, _ = await leading_table(club, monkeypatch)

        def pings():
            return [m.content for m in club.channel.history() if m.content.startswith("<@")]

        await ben.press_each("More", "Panel", "Vibration", "Back")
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
        await ben.press_each("More", "Panel", "Auto-pass")
        await cai.press("More")
        await cai.press("Autoplay")
        await ada.command("cards", cards="rocket")
        await club.wait(5)
        assert club.hand_of(ada).history[1:] == (None, None)
        assert "Autoplay is on" in cai.panel.content
        assert "Auto" in all_text(club.table)
        await cai.press("More")
        await cai.press("Autoplay")
        assert "Auto" not in all_text(club.table)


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


async def test_cantonese_is_offered_after_a_refusal_too(tmp_path):
    async with open_club(tmp_path) as club:
        mei = club.player("Mei", locale="zh-TW")
        assert find(await mei.command("hand"), "廣東話")
        assert mei.seen[0].content == mei.say("refusal-no_game")
