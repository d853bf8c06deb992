"""A tournament's title goes to someone who stayed and played, through the real bot."""

from types import SimpleNamespace

import discord
import pytest

from cogs.kit.delivery.errors import UPLOADS_LIMITED
from cogs.kit.delivery.public_address import PublicAddress
from landlord.host.modes.duplicate import Duplicate
from landlord.rules import Bid
from landlord.tournament.live import BETWEEN_DEALS_SECONDS
from tests.support.club import open_club
from tests.support.tournaments import (
    NAMES,
    by_table,
    go_on,
    is_scored,
    live_of,
    marks_in,
    play_deal,
    seed_tournaments,
    standings_in,
    started,
)


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    seed_tournaments(monkeypatch)


async def leave(club, player):
    await player.press("Leave", club.table)
    await player.press("Yes, leave")


async def titles(club):
    sql = "SELECT name FROM tournament_places JOIN members USING (user_id) WHERE is_champion"
    return [name for (name,) in await club.store.database.read(sql)]


async def wait_for_the_end(club):
    for _ in range(60):
        if "Final standings" in club.table.content:
            return club.table
        await club.wait(21)
    raise AssertionError(f"the tournament is stuck:\n{club.table.content}")


def has_no_champion(message, why):
    heading, verdict = message.content.splitlines()
    is_final = "Final standings" in heading and message.attachments
    return is_final and verdict.startswith("No champion") and why in verdict


async def test_a_leader_who_leaves_ranks_below_an_idler_and_the_others_are_told(tmp_path):
    async with open_club(tmp_path) as club:
        *players, _ = await started(club, NAMES[:3], rounds=1, speed="fast")
        await play_deal(club, players)
        (name, _), (other_name, _), idler = marks_in(club.table)
        leader, other = (players[NAMES.index(each)] for each in (name, other_name))
        assert idler == ("Cai", "absent") and standings_in(club.table)[name][1] > 0

        messages = len(club.channel.history())
        await leave(club, leader)
        assert f"🚪 {name} has left" in club.table.content
        assert f"🚪 {name} has left" in other.panel.content
        assert len(club.channel.history()) == messages
        expected = [(other_name, ""), idler, (name, "left")]
        assert marks_in(await other.press("Standings", club.table)) == expected

        await club.restart()
        await club.wait(BETWEEN_DEALS_SECONDS)
        await other.command("hand")
        await play_deal(club, [other])
        assert f"**{other_name}** is the champion" in club.table.content
        assert marks_in(club.table) == expected and await titles(club) == [other_name]
        assert "Final place 1 of 3" in other.panel.content


async def test_news_of_a_leaver_reaches_other_tables_and_never_hides_a_score(tmp_path):
    async with open_club(tmp_path) as club:
        first, second = by_table(club, await started(club, NAMES[:6], speed="slow"))
        for player in first:
            await player.press("No bid")
        await leave(club, second[0])
        assert all("has left" in player.panel.content for player in first)
        for player in second[1:]:
            await leave(club, player)
        assert "and 2 more have left" in club.table.content and all(map(is_scored, first))


async def test_two_who_never_move_get_no_title(tmp_path):
    async with open_club(tmp_path) as club:
        ada, _ = await started(club, NAMES[:2], rounds=1, speed="fast")
        final = await wait_for_the_end(club)
        assert has_no_champion(final, "nobody played most deals") and not await titles(club)
        assert sorted(marks_in(final)) == [("Ada", "absent"), ("Ben", "absent")]
        assert "Final place" in ada.panel.content


async def test_deals_that_idlers_pass_out_earn_no_title(tmp_path, monkeypatch):
    async def never_bid(mode, game, seat, ai):
        return Bid(0), "normal"

    monkeypatch.setattr(Duplicate, "choose", never_bid)
    async with open_club(tmp_path) as club:
        await started(club, NAMES[:3], rounds=1, speed="fast")
        final = await wait_for_the_end(club)
        assert not await club.store.database.read("SELECT 1 FROM results")
        assert has_no_champion(final, "nobody played most deals") and not await titles(club)


async def test_staying_alone_without_playing_earns_no_title(tmp_path):
    async with open_club(tmp_path) as club:
        ada, _ = await started(club, NAMES[:2], rounds=1, speed="fast")
        await leave(club, ada)
        final = await wait_for_the_end(club)
        assert has_no_champion(final, "nobody played most deals") and not await titles(club)
        assert marks_in(final) == [("Ben", "absent"), ("Ada", "left")]


async def test_one_that_everyone_leaves_has_final_standings_too(tmp_path):
    async with open_club(tmp_path) as club:
        for player in await started(club, NAMES[:2]):
            await leave(club, player)
        assert has_no_champion(club.table, "everyone has left")
        assert marks_in(club.table) == [("Ada", "left"), ("Ben", "left")]


async def test_a_manager_who_has_entered_cannot_cancel_the_deal(tmp_path):
    async with open_club(tmp_path) as club:
        boss, *others = players = [club.player("Boss", manager=True), *map(club.player, NAMES[:3])]
        for player in players:
            await player.command("tournament", speed="slow")
        await boss.press("Start", club.table)
        public, tournament = club.table, live_of(club)
        assert "ended" in (await boss.command("admin end")).content
        await club.wait(2)
        final = next(message for message in club.channel.history() if message.id == public.id)
        assert has_no_champion(final, "manager ended") and tournament.tournament.scored == 1
        assert marks_in(final)[-1] == ("Boss", "absent") and standings_in(final)["Boss"][1] == 0
        found = await club.store.database.read("SELECT user_id, part FROM results WHERE user_id")
        assert dict(found) == {boss.id: "absent"} | {each.id: "unplayed" for each in others}
        assert all("🏁" in player.panel.content for player in others)
        assert not club.parts.host.tables and not club.parts.tournaments.by_id


@pytest.mark.parametrize("code", [UPLOADS_LIMITED, 40005])
async def test_standings_whose_picture_is_refused_stay_in_the_text(tmp_path, monkeypatch, code):
    edit = PublicAddress._edit

    async def refuse_pictures(address, layout):
        if layout.uploads:
            reply = SimpleNamespace(status=413, reason="")
            raise discord.HTTPException(reply, {"code": code})
        await edit(address, layout)

    monkeypatch.setattr(PublicAddress, "_edit", refuse_pictures)
    async with open_club(tmp_path) as club:
        (players,) = by_table(club, await started(club, NAMES[:3]))
        for player in players:
            await player.press("No bid")
        await go_on(players)
        assert "Deal 2" in club.table.content and not club.table.attachments
        assert set(standings_in(club.table)) == set(NAMES[:3])
