"""Which moves are worth a new picture, on a quiet bot and on a busy one."""

import pytest

from cogs.kit.delivery.live_picture import CATCH_UP_SECONDS
from landlord.basics.load import BUSY_TABLES
from tests.support.club import leading_table, open_club

pytestmark = pytest.mark.usefixtures("seeded_deals")


def picture(message):
    """Its alt text, which changes with what it shows."""
    return message.attachments[0].description


def make_busy(club):
    for table_id in range(BUSY_TABLES):
        club.parts.load.note_move(table_id)


async def test_a_play_is_drawn_everywhere_and_a_pass_is_only_told(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, cai = await leading_table(club, monkeypatch)

        def screens():
            return [ada.panel, ben.panel, cai.panel, club.table]

        dealt = [picture(screen) for screen in screens()]
        await ada.command("cards", cards="5")
        await club.wait(1)
        played = [picture(screen) for screen in screens()]
        assert all(new != old for new, old in zip(played, dealt, strict=True))
        await ben.press("Pass")
        await club.wait(1)
        assert [picture(screen) for screen in screens()] == played
        assert "passed" in club.table.content and "Your turn" in cai.panel.content


async def test_a_busy_bot_draws_for_the_next_player_and_catches_the_rest_up(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, cai = await leading_table(club, monkeypatch)
        await club.wait(1)
        make_busy(club)
        next_up, waiting, table = picture(ben.panel), picture(cai.panel), picture(club.table)
        await ada.command("cards", cards="5")
        await club.wait(1)
        assert picture(ben.panel) != next_up
        assert (picture(cai.panel), picture(club.table)) == (waiting, table)
        assert "played **5**" in cai.panel.content and "played **5**" in club.table.content
        await club.wait(CATCH_UP_SECONDS)
        assert picture(cai.panel) != waiting and picture(club.table) != table


async def test_a_picture_that_was_put_off_is_drawn_when_the_turn_comes(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada, ben, cai = await leading_table(club, monkeypatch)
        await club.wait(1)
        make_busy(club)
        waiting = picture(cai.panel)
        await ada.command("cards", cards="5")
        await ben.press("Pass")
        await club.wait(1)
        assert picture(cai.panel) != waiting


@pytest.mark.parametrize("is_busy", [False, True])
async def test_a_busy_bot_animates_a_bomb_only_for_those_it_concerns(
    tmp_path, monkeypatch, is_busy
):
    async with open_club(tmp_path) as club:
        ada, *_ = await leading_table(club, monkeypatch)
        await club.wait(1)
        if is_busy:
            make_busy(club)
        before = picture(club.table)
        await ada.press_each("3", "Play")
        await club.wait(1)
        assert picture(club.table) != before
        assert club.parts.renderer.counts.animations == (2 if is_busy else 4)
