"""A solo game that another process has played on, while this one still has it in memory."""

from contextlib import asynccontextmanager

import pytest

from landlord.basics.people import Person
from landlord.host.modes.standard import Solo
from tests.support.club import all_text, open_club
from tests.support.games import arranged_deal, rig
from tests.support.host import BEN, GUILD, Hall, asking


@pytest.fixture(autouse=True)
def _ada_bids_first(monkeypatch):
    rig(monkeypatch, arranged_deal("3456789TJQKA22BR"))


@asynccontextmanager
async def bidding_won_elsewhere(folder):
    async with open_club(folder) as club:
        ada, other = club.player("Ada"), Hall(club.store, pace=0, max_tables=10)
        await ada.command("solo")
        try:
            live = await other.host.private_table(Solo, asking(ada, None))
            while live.snapshot(None).phase != "playing":
                await other.move(live)
            yield ada, other
        finally:
            await other.host.close()
            other.ai.close()


async def test_hand_shows_the_game_as_it_now_stands(tmp_path):
    async with bidding_won_elsewhere(tmp_path) as (ada, _):
        assert "Landlord, 20 cards" in all_text(await ada.command("hand"))


async def test_a_typed_play_is_taken(tmp_path):
    async with bidding_won_elsewhere(tmp_path) as (ada, _):
        await ada.command("cards", cards="rocket")
        assert str(ada.club.hand_of(ada).history[0].cards) == "BR"


async def test_leaving_has_the_hand_scored(tmp_path):
    async with bidding_won_elsewhere(tmp_path) as (ada, other):
        assert "🏁" in (await ada.command("leave")).content
        assert await other.count("results") == 3


async def test_erasing_is_not_refused(tmp_path):
    async with bidding_won_elsewhere(tmp_path) as (ada, _):
        await ada.command("privacy")
        await ada.press("Erase my data")
        assert (await ada.press("Yes, erase everything")).content == ada.say("erased")


async def test_a_game_that_was_left_there_is_gone_here(tmp_path):
    async with bidding_won_elsewhere(tmp_path) as (ada, other):
        await other.host.tables_of(ada.id)[0].leave(ada.id)
        await other.wait()
        assert (await ada.command("hand")).content == ada.say("refusal-no_game")
        assert not ada.club.parts.host.tables


async def test_an_erase_that_another_process_must_make_ends_no_game_here(tmp_path):
    async with bidding_won_elsewhere(tmp_path) as (ada, other):
        await ada.club.parts.host.resume(lambda guild_id: guild_id != GUILD)
        live = await other.table(Person(ada.id, "Ada"), BEN)
        await other.finish(live)
        await live.leave(ada.id)
        await ada.command("privacy")
        await ada.press("Erase my data")
        assert (await ada.press("Yes, erase everything")).content == ada.say(
            "refusal-listed_elsewhere"
        )
        assert "Landlord, 20 cards" in all_text(await ada.command("hand"))
