"""What a picture and its alt text show stays true while it is on the screen."""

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
