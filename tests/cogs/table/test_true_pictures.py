"""What a picture and its alt text show stays true while it is on the screen."""

from data.store.hands import load_hand_log
from tests.support.club import all_text, leading_table, open_club
from tests.support.games import arranged_deal


async def test_your_turn_shows_no_play_from_a_seat_that_has_since_passed(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, cai = await leading_table(club, monkeypatch, arranged_deal("3Q", "4", "5"))
        for player, cards in ((ada, "3"), (ben, "4"), (cai, "5"), (ada, "Q")):
            await player.command("cards", cards=cards)
            await club.wait(1)
        await ben.press("Pass")
        await club.wait(1)
        shown = all_text(cai.panel)
        assert "Your turn" in shown and "Ben (16) passed" in shown and "Q (Single)" in shown
        assert "4 (Single)" not in shown


async def test_a_stored_hand_has_the_suits_that_it_was_dealt(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        await ada.command("solo")
        dealt = club.parts.host.tables_of(ada.id)[0].game.hand_log
        stored = await load_hand_log(club.store.database, dealt.id)
        assert stored.hand.suits == dealt.hand.suits
