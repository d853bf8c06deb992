import json

import pytest

from data.locales import catalogue, words
from data.puzzles import collection
from landlord.puzzles.coach import Coach
from landlord.puzzles.solver import rehearse
from landlord.rules import Pass
from tests.support.club import all_text, find, one_tap, open_club

# The first puzzle is 4 4 7 2 against 7 9 9 9 2, and only the pair wins.


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    rehearse()


async def attempt_of(player):
    """The one that the player touched last."""
    club, guild_id = player.club, getattr(getattr(player.actor, "guild", None), "id", 0)
    now, calendar = club.parts.clock.now(), await club.store.zones.calendar(guild_id)
    puzzle_id = (await club.store.puzzles.progress(player.id, guild_id, now)).opened[0]
    return await club.store.puzzles.attempt(
        player.id, guild_id, collection().find(puzzle_id, calendar, now)
    )


async def select_the_fours(player):
    for _ in range(2):
        if "Selected: 4 4" not in player.panel.content:
            await player.press("4")
    assert "Selected: 4 4" in player.panel.content


async def solve(player):
    coach = Coach()
    while not (attempt := await attempt_of(player)).is_won:
        move = coach.winning_move(attempt)
        if move == Pass():
            await player.press("Pass")
            continue
        if one_tap(player.panel):
            ending = attempt.ending
            await player.send_id(
                f"lay:{attempt.puzzle.id}:{attempt.revision}:{move.cards}:{move.kind}:"
            )
            assert (await attempt_of(player)).ending != ending
        else:
            await player.pick(words.play(catalogue("en"), move))
            await player.press("Play")
    return player.panel


async def test_a_first_try_earns_three_stars_and_touches_no_points(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        panel = await ada.command("puzzle")
        assert panel.flags.ephemeral and panel.attachments
        assert "Long holds: 2 9 9 9 7" in panel.content and "Your hand: 2 7 4 4" in all_text(panel)
        await select_the_fours(ada)
        await ada.press("Play")
        solved = await solve(ada)
        assert "Solved!** ★★★" in solved.content
        assert "Grade 1: 1/200 · 🔥 1-day streak" in solved.content
        assert "Grade 1, no. 2" in (await ada.press("Next puzzle")).content
        board = await ada.press("More")
        assert "`1` Ada · **3**★ · 1 🧩" in board.content
        assert "Grade 3, no. 1" in (await ada.press("Grade 3")).content
        assert "Grade 3, no. 1" in (await ada.command("puzzle")).content
        assert len([message for message in ada.seen if message.components]) == 1
        for table in ("results", "ratings", "standings"):
            assert not await club.store.database.read(f"SELECT * FROM {table}")


async def test_a_loss_shows_where_the_win_slipped_away_and_undo_goes_there(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("puzzle")
        await ada.press("▶ 2")
        while "went out" not in ada.panel.content:
            await ada.press(one_tap(ada.panel)[0])
        assert "slipped away on your move 1: **2**" in ada.panel.content
        assert "The win slipped on move 1" in all_text(ada.panel)
        assert "Your hand: 2 7 4 4" in all_text(await ada.press("Undo"))
        assert "★★☆" in (await solve(ada)).content
        await ada.press_each("Retry", "Nudge")
        assert "★★☆" in (await solve(ada)).content


async def test_a_lost_puzzle_shows_the_plays_that_the_defender_went_out_with(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("puzzle")
        panel = await ada.press_each("▶ 2", "▶ 7")
        assert panel.content.splitlines() == [
            "❌ **Long went out:** 2 → 9 9 9 + 7",
            "The win slipped away on your move 1: **2**. **Undo** goes back there.",
            "★★☆ to win",
        ]
        shown = panel.attachments[0].description
        assert "7 (Single) → 2 (Single) → 9 9 9 + 7" in shown and "Your hand: 4 4" in shown
        assert "Long holds" not in shown


async def test_the_stars_at_stake_are_shown_and_a_nudge_asks_before_it_spends_them(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        assert "★★★ to win" in (await ada.command("puzzle")).content
        await select_the_fours(ada)
        asked = await ada.press("Nudge")
        assert "win ★☆☆, not ★★★" in asked.content and "Pair" not in asked.content
        back = await ada.press("Back")
        assert "★★★ to win" in back.content and "Selected: 4 4" in back.content
        assert "★★★ to win" in (await ada.press("▶ 2")).content
        assert "★★☆ to win" in (await ada.press("Undo")).content
        assert "not ★★☆" in (await ada.press("Nudge")).content
        await club.restart()
        nudged = await ada.press("Yes, nudge me")
        assert "★☆☆ to win" in nudged.content and "Look for: Pair" in nudged.content
        assert "Look for: Pair" in (await ada.press("Nudge")).content
        await solve(ada)
        assert "to win" not in (await ada.press("Retry")).content


async def test_a_nudge_costs_two_stars_and_tells_of_a_slip(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("puzzle")
        assert "Look for: Pair" in (await ada.press_each("Nudge", "Yes, nudge me")).content
        await ada.press("▶ 2")
        assert "slipped away on your move 1" in (await ada.press("Nudge")).content
        await ada.press("Retry")
        assert "★☆☆" in (await solve(ada)).content


async def test_the_solution_is_asked_about_and_forfeits_the_stars_everywhere(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        private = club.in_dm(ada)
        await private.command("puzzle")
        await private.press_each("Show solution", "Back")
        assert (await attempt_of(private)).stars == 3
        await private.press_each("Show solution", "Yes, show it")
        assert one_tap(private.panel) == ["▶ 4 4"]
        while step := one_tap(private.panel):
            await private.press(step[0])
        assert "No stars" in private.panel.content
        assert "no. 2" in (await private.command("puzzle")).content
        await ada.command("puzzle")
        assert "No stars" in (await solve(ada)).content
        assert "No puzzle has been solved" in (await ada.command("puzzle", which="board")).content


async def test_a_puzzle_and_its_selection_survive_a_restart(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("puzzle")
        await select_the_fours(ada)
        await club.restart()
        after = (await ada.press("Play")).content
        assert str((await attempt_of(ada)).moves[0].cards) == "44"
        await club.restart()
        assert (await ada.command("puzzle")).content == after


async def test_a_repeated_or_forged_click_changes_nothing(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        lay = find(await ada.command("puzzle"), "▶ 44").custom_id
        await ada.press("▶ 44")
        before = await attempt_of(ada)
        tomorrow = club.env.now().date().toordinal() + 1
        for custom_id, told in (
            (lay, "Too late"),
            ("puzzle-undo:1:0", "Too late"),
            ("puzzle-step:1:1", "Too late"),
            ("lay:1:1:R:single:", "not in your hand"),
            ("rank:1:0", "not in your hand"),
            ("puzzle-share:1", "that you have solved"),
            ("clear:5000", "has closed"),
            (f"clear:{tomorrow}", "has closed"),
        ):
            await club.wait(0.6)
            await ada.send_id(custom_id)
            assert told in ada.latest.content, custom_id
        assert await attempt_of(ada) == before


async def test_the_daily_puzzle_is_everyones_and_is_shared_once_without_its_cards(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = club.player("*Ada*"), club.elsewhere(club.player("Ben"))
        first, second = [await player.command("puzzle", which="daily") for player in (ada, ben)]
        assert all_text(first) == all_text(second)
        await solve(ada)
        panel = ada.panel
        shared = await ada.press("Share")
        day = club.env.now().date()
        assert not shared.flags.ephemeral
        assert shared.content == (
            f"**\\*Ada\\***\n🧩 Daily puzzle {day} · ★★★ · 🔥 1-day streak · `/puzzle`"
        )
        await club.restart()
        assert "shared that here already" in (await ada.press("Share", panel)).content
        assert "No puzzle" in (await ben.command("puzzle", which="board")).content


async def test_a_streak_counts_days_and_ends_when_one_is_missed(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        for streak in (1, 2):
            await ada.command("puzzle")
            assert f"{streak}-day streak" in (await solve(ada)).content
            await club.wait(86400)
        assert "2-day streak" in (await ada.command("puzzle", which="board")).content
        await club.wait(86400)
        assert "streak" not in (await ada.command("puzzle", which="board")).content


async def test_puzzles_give_way_to_live_tables(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("puzzle")
        await club.player("Ben").command("solo")
        monkeypatch.setattr("landlord.host.host._FEW_TABLES", 1)
        monkeypatch.setattr("landlord.basics.load.Load.strained", True)
        assert "busy with live tables" in (await ada.press("▶ 44")).content
        refused = await ada.press_each("Show solution", "Yes, show it")
        assert "busy with live tables" in refused.content
        attempt = await attempt_of(ada)
        assert (attempt.moves, attempt.stars) == ((), 3)


async def test_text_only_has_both_hands(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("settings")
        await ada.press_each("Panel", "Text only")
        panel = await ada.command("puzzle")
        assert not panel.attachments
        assert "2 9 9 9 7" in panel.content and "2 7 4 4" in panel.content


async def test_attempts_are_exported_and_erased(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("puzzle")
        solved = await solve(ada)
        await ada.command("privacy")
        page = ada.panel
        (row,) = json.loads(club.attachment(await ada.press("Export my data")))["puzzle_attempts"]
        assert (row["puzzle"], row["stars"], json.loads(row["moves"])[0]) == (1, 3, "pair 44")
        await ada.press("Erase my data", page)
        await ada.press("Yes, erase everything")
        await ada.press("Retry", solved)
        for table in ("puzzle_attempts", "members"):
            assert not await club.store.database.read(f"SELECT * FROM {table}")


async def test_a_loss_in_a_dm_is_no_free_try(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        private = club.in_dm(ada)
        await private.command("puzzle")
        await private.press("▶ 2")
        while "went out" not in private.panel.content:
            await private.press(one_tap(private.panel)[0])
        await ada.command("puzzle")
        assert "★★☆" in (await solve(ada)).content


async def test_a_solution_that_was_paid_for_can_be_taken_up_again_or_left(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("puzzle")
        await ada.press_each("Show solution", "Yes, show it")
        await club.restart()
        assert one_tap(await ada.command("puzzle")) == ["▶ 4 4"]
        assert "no. 2" in (await ada.press("Next puzzle")).content


async def test_hand_cards_and_leave_mean_whichever_game_was_touched_last(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("learn")
        lesson = club.hand_of(ada)
        await ada.command("puzzle")
        assert "Grade 1, no. 1" in (await ada.command("hand")).content
        assert [choice["value"] for choice in await ada.suggestions("4")] == ["4", "44"]
        for text, told in (("K", "K"), ("pass", "cannot pass"), ("pizza", "not understood")):
            assert told in (await ada.command("cards", cards=text)).content.splitlines()[-1]
        await ada.command("cards", cards="44")
        assert str((await attempt_of(ada)).moves[0].cards) == "44"
        assert "put the puzzle aside" in (await ada.command("leave")).content
        assert club.hand_of(ada) == lesson
        assert "Lesson 1/6" in (await ada.command("hand")).content
        await ada.command("puzzle")
        await ada.command("learn")
        await ada.command("cards", cards="K")
        assert club.hand_of(ada) != lesson


async def test_a_typed_move_goes_by_the_stored_attempt_and_a_call_is_not_understood(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("puzzle")
        assert "not understood" in (await ada.command("cards", cards="open")).content
        # As another process would leave it, after a move and a Retry.
        await club.store.database.execute("UPDATE puzzle_attempts SET revision = 2")
        await ada.command("cards", cards="44")
        assert str((await attempt_of(ada)).moves[0].cards) == "44"
