"""What lasts only for a hand ends with it, and nothing is dropped or left standing in silence."""

from cogs.club.controls import TryAgainButton
from tests.support.club import controls, find, leading_table, menus, open_club
from tests.support.games import arranged_deal, rig
from tests.support.tournaments import (
    NAMES,
    by_table,
    go_on,
    live_of,
    play_deal,
    play_table,
    seed_tournaments,
    started,
)

ONE_PLAY = arranged_deal("33445566778899TTJ", kitty="JQQ")


def mentions(club):
    return [m.content for m in club.channel.history() if m.content.startswith("<@")]


async def test_a_wild_card_can_take_the_place_of_a_natural_one(tmp_path, monkeypatch):
    rig(monkeypatch, arranged_deal("QQ", "44KK3356789TJA22B", kitty="356", wild="4"))
    async with open_club(tmp_path) as club:
        ada, ben, cai = await club.seat("Ada", "Ben", "Cai", style="wild")
        await club.play_until([ada, ben, cai], lambda: club.hand_of(ada).phase == "playing")
        await ada.command("cards", cards="QQ")
        for taps in (("4", "K"), ("K", "K", "4")):
            await ben.press_each(*taps)
            assert "K K★ (Pair)" in ben.panel.content + str(menus(ben.panel)[:1])
            await ben.press("Clear")
        await ben.press_each("4", "K", "Play")
        assert str(club.hand_of(ben).history[1].cards) == "4K"


async def test_autoplay_ends_with_the_hand(tmp_path, monkeypatch):
    rig(monkeypatch, ONE_PLAY)
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("solo")
        await ada.press_each("Bid 3", "More", "Autoplay")
        assert ada.sees_result
        await ada.press("Next hand")
        await club.wait(30)
        assert "👉" in ada.panel.content and "Autoplay" not in ada.panel.content
        assert not club.hand_of(ada).history


async def test_an_unanswered_leave_lapses_with_its_hand(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        players = ada, ben, _ = await leading_table(club, monkeypatch, ONE_PLAY)
        panel = ben.panel
        questions = [await ben.press("Leave", club.table) for _ in range(2)]
        await ada.command("cards", cards="33-QQ")
        await ben.press("Yes, leave", questions[0])
        await ben.command("hand")
        await go_on(players)
        await ben.press("Yes, leave", questions[1])
        answers = [m for m in ben.seen if m.id in (questions[0].id, questions[1].id)]
        assert [m.content for m in answers] == [ben.say("leave-lapsed")] * 2
        assert not any(map(controls, answers)) and panel.id != ben.panel.id
        assert club.parts.host.tables_of(ben.id) and not ada.sees_result


async def test_leave_quits_the_game_in_front_of_you_and_asks_about_a_tournament(
    tmp_path, monkeypatch
):
    seed_tournaments(monkeypatch)
    async with open_club(tmp_path) as club:
        players = ada, _ = await started(club, NAMES[:2], rounds=1, speed="slow")
        for command, left in (("learn", "mode-lesson.left"), ("puzzle", "puzzle-left")):
            await ada.command(command)
            await ada.command("leave")
            assert any(message.content == ada.say(left) for message in ada.seen)
        question = await ada.command("leave")
        assert f"Leave the tournament in <#{club.channel.id}>?" in question.content
        await ada.command("hand")
        await play_deal(club, players)
        await ada.press("Yes, leave", question)
        assert live_of(club).tournament.has(ada.id)
        await ada.command("leave")
        await ada.press("Yes, leave")
        assert not live_of(club).tournament.has(ada.id)


async def test_play_says_which_options_an_open_table_does_not_take(tmp_path):
    async with open_club(tmp_path) as club:
        await club.player("Ada").command("play", style="grab")
        told = await club.player("Ben").command("play", style="wild", hands=3, level="normal")
        assert told.content.endswith("already open, and keeps Hands: No limit · Style: Grab")
        assert "keeps" not in (await club.player("Cai").command("play", style="grab")).content


async def test_a_table_that_has_finished_is_told_that_its_deal_is_void(tmp_path, monkeypatch):
    seed_tournaments(monkeypatch)
    async with open_club(tmp_path) as club:
        finished, playing = by_table(club, await started(club, NAMES[:4], speed="slow"))
        await play_table(club, finished)
        await club.player("Admin", manager=True).command("admin end")
        for player in (*finished, *playing):
            assert "manager ended" in player.panel.content and "not scored" in player.panel.content


async def test_a_kept_podium_waits_for_nobody(tmp_path, monkeypatch):
    rig(monkeypatch, ONE_PLAY)
    async with open_club(tmp_path) as club:
        players = await club.seat("Ada", "Ben", hands=3)
        for _ in range(3):
            await go_on(players)
            await club.finish(*players)
        await players[0].press("Rematch")
        podium = club.table
        assert "Waiting for Ben" in podium.content
        await players[1].press("Rematch")
        (kept,) = (m for m in club.channel.history() if m.id == podium.id)
        assert "Final totals" in kept.content and "the match" in kept.content and kept.attachments
        assert "Waiting" not in kept.content and "<t:" not in kept.content and not controls(kept)


async def test_a_restart_costs_a_tournament_one_mention(tmp_path, monkeypatch):
    seed_tournaments(monkeypatch)
    async with open_club(tmp_path) as club:
        players = await started(club, NAMES[:6])
        await club.restart()
        await club.wait(60)
        (mention,) = mentions(club)
        assert all(f"<@{player.id}>" in mention for player in players)
        for player in players:
            await player.press("My hand", club.table)
        assert not mentions(club) and any(find(player.panel, "No bid") for player in players)


async def test_a_try_again_that_nobody_bids_on_can_be_tried_once_more(tmp_path, monkeypatch):
    rig(monkeypatch, arranged_deal("3456789TJQKA22BR3", "34456677899TJJQKA", "345567889TTJQQKA2"))
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("solo")
        await ada.press("Bid 3")
        await club.finish(ada)
        hand_id = club.parts.host.tables_of(ada.id)[0].game.hand_log.id
        await ada.send_id(TryAgainButton(hand_id, 0).custom_id)
        await ada.press("No bid")
        await club.wait(5)
        assert "Nobody bid" in ada.panel.content and find(ada.panel, "Review")
        assert find(await ada.press("Try again"), "Bid 3")


async def test_someone_in_the_queue_is_told_why_they_cannot_play(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        await leading_table(club, monkeypatch)
        dee = club.player("Dee")
        await dee.command("play")
        assert "have no cards yet" in (await dee.command("cards", cards="3")).content


async def test_an_old_refusal_gives_way_to_a_tournaments_result(tmp_path, monkeypatch):
    seed_tournaments(monkeypatch)
    async with open_club(tmp_path) as club:
        first, *others = by_table(club, await started(club, NAMES[:4]))
        await play_table(club, first)
        assert "That hand is over" in (await first[0].command("cards", cards="3")).content
        for table in others:
            await play_table(club, table)
        assert "this deal" in first[0].panel.content


async def test_a_typed_run_past_the_ace_is_told_where_runs_stop(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, _, _ = await leading_table(club, monkeypatch)
        assert "from 3 up to A" in (await ada.command("cards", cards="J-2")).content
