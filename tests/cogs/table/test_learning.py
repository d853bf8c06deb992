import json

from landlord.lessons.scripts import LESSONS
from landlord.rules import replay
from tests.support.club import all_text, find, open_club
from tests.support.lessons import follow

OFFER = "New here? /learn"


async def test_the_lessons_lead_to_a_hand_against_easy_and_count_for_nothing(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        panel = await ada.command("learn")
        for index in range(len(LESSONS)):
            assert ada.panel.id == panel.id and f"Lesson {index + 1}/6" in ada.panel.content
            await follow(ada, index)
            if find(ada.panel, "Next lesson"):
                await ada.press("Next lesson")
        assert "Bomb ×2 · Spring ×2 · Landlord doubled ×2" in all_text(ada.panel)
        assert "Long: 16 ×2 for doubling = 32 · Hu: 16" in all_text(ada.panel)
        first = await ada.press("First hand against Easy")
        assert not find(first, OFFER)
        (live,) = club.parts.host.tables_of(ada.id)
        assert {seat.level for seat in live.table.seats} == {None, "easy"}
        assert "no finished hands" in (await ada.command("history")).content
        assert "finished no hands" in (await ada.command("stats")).content
        assert "Lesson 1/6" in (await ada.command("learn")).content


async def test_a_run_is_made_as_its_lesson_says_and_answered_at_its_length(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        assert "tap **3** and **7**, pick it" in (await ada.command("learn", lesson=2)).content
        await ada.press_each("3", "7")
        await ada.pick("3 4 5 6 7")
        assert "can carry a card" in (await ada.press("Play")).content
        assert "the same length" in (await ada.command("learn", lesson=3)).content
        assert "needs 5 cards" in (await ada.command("cards", cards="J Q K A")).content
        assert "carry a pair" in (await ada.press("▶ 10-A")).content


async def test_a_wrong_move_is_answered_and_tried_again(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("learn", lesson=2)
        before = club.hand_of(ada)
        panel = await ada.press_each("K", "Play")
        assert "K is allowed, but **3 4 5 6 7** sheds" in panel.content
        assert club.hand_of(ada) == before and not find(panel, "Clear")
        await ada.command("cards", cards="3-7")
        assert "leaves the K alone" in (await ada.command("cards", cards="222")).content
        assert "can carry a card" in (await ada.press("2")).content


async def test_a_lesson_is_taken_up_where_it_was_left(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada", locale="zh-CN")
        await ada.command("learn")
        await follow(ada, 0)
        await ada.press(ada.say("next-lesson"))
        await ada.command("cards", cards="34567")
        await club.restart()
        assert ada.say("lesson-wing") in (await ada.command("learn")).content
        await ada.command("leave")
        assert ada.say("lesson-straight") in (await ada.command("learn")).content


async def test_lessons_are_offered_once_and_only_to_newcomers(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben, cai = (club.player(name) for name in ("Ada", "Ben", "Cai"))
        panel = await ada.command("solo")
        assert find(panel, OFFER) and find(panel, "Bid 3")
        assert not find(await ada.press_each("Bid 3", "No double"), OFFER)
        await ben.command("play")
        assert "Lesson 1/6" in (await ben.press(OFFER)).content
        assert find(await cai.command("solo"), OFFER)
        await club.restart()
        assert not find(await cai.command("solo"), OFFER)

        await club.finish(ada)
        await club.store.database.execute("DELETE FROM players")
        assert not find(await ada.command("solo"), OFFER)


async def test_a_lesson_is_exported_as_a_good_record_and_erased(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("learn")
        await follow(ada, 0)
        await ada.press("Next lesson")
        assert "Deal code" not in (await ada.press("More")).content
        page = await ada.command("privacy")
        data = json.loads(club.attachment(await ada.press("Export my data")))
        assert data["preferences"]["lesson"] == 1
        assert replay(json.dumps(data["results"][0]["record"])).refusal is None
        await ada.press("Erase my data", page)
        await ada.press("Yes, erase everything")
        assert "Lesson 1/6" in (await ada.command("learn")).content


async def test_the_rules_show_every_combination_as_cards_unless_text_only(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        assert find(await ada.command("rules"), OFFER)
        page = await ada.press("Combinations")
        assert all_text(page).count(" · ") == 13 and "3 3 4 4 5 5 (Pair straight)" in all_text(page)
        assert not (await ada.press("Scoring")).attachments
        await ada.command("settings")
        await ada.press_each("Panel", "Text only")
        await ada.command("rules")
        page = await ada.press("Combinations")
        assert not page.attachments and "3 3 4 4 5 5" in page.content


async def test_the_hand_on_which_lessons_were_offered_goes_on_against_easy(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("solo")
        dealt = club.hand_of(ada)
        await ada.command("learn", lesson=6)
        await follow(ada, 5)
        assert "next hand" not in (await ada.press("First hand against Easy")).content
        (live,) = club.parts.host.tables_of(ada.id)
        assert {seat.level for seat in live.table.seats} == {None, "easy"}
        assert club.hand_of(ada) == dealt


async def test_an_offer_that_there_was_no_room_for_is_kept(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = club.player("Ada"), club.player("Ben")
        await ada.command("play")
        await ada.press_each("Start", "Bid 3", "No double")
        assert not find(await ben.command("play"), OFFER)
        assert find(await ben.command("solo"), OFFER)


async def test_leaving_a_lesson_announces_no_win(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("learn")
        left = await ada.press_each("More", "Leave")
        assert left.content == "You have left the lessons. `/learn` takes them up again."


async def test_a_finished_lesson_is_not_repeated_after_leaving(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("learn")
        await follow(ada, 0)
        await ada.command("leave")
        await club.restart()
        assert "Lesson 2/6" in (await ada.command("learn")).content
        await ada.command("learn", lesson=1)
        await ada.command("leave")
        assert "Lesson 1/6" in (await ada.command("learn")).content
        await ada.command("learn", lesson=6)
        await follow(ada, 5)
        assert "Lesson 1/6" in (await ada.command("learn")).content


async def test_a_finished_lesson_keeps_its_summary_when_another_is_chosen(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("learn")
        await follow(ada, 0)
        finished = ada.panel.id
        await ada.command("learn", lesson=3)
        (earlier,) = (message for message in ada.seen if message.id == finished)
        assert ada.say("lesson-1") in earlier.content
