"""Whoever comes late is dealt in at the next round."""

import pytest

from tests.support.club import find, open_club
from tests.support.tournaments import (
    NAMES,
    by_table,
    go_on,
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


async def play_round(club, players):
    for _ in range(2):
        await play_deal(club, players)
        await go_on(players)


async def test_a_latecomer_takes_the_ais_seat_and_scores_0_for_what_they_missed(tmp_path):
    async with open_club(tmp_path) as club:
        players, cai = await started(club, NAMES[:2], rounds=2), club.player("Cai")
        live = live_of(club)
        await play_deal(club, players)
        next_deal = live.snapshot().deadline
        assert "from round 2" in (await cai.press("Join", club.table)).content
        assert live.snapshot().deadline == next_deal and "Cai" not in standings_in(club.table)

        await club.restart()
        live = live_of(club)
        assert "from round 2" in (await cai.command("hand")).content
        for player in players:
            await player.command("hand")
        await go_on(players)
        await play_deal(club, players)
        assert "from round 2" in cai.panel.content
        await go_on(players)
        assert "Your hand" in cai.panel.content
        assert [person.name for person in live.table_of(cai.id).table.people].count("Cai") == 1
        assert len(live.table_of(cai.id).table.people) == 3
        assert marks_in(club.table)[-1] == ("Cai", "late")

        assert not find(club.table, "Join")
        assert "last round" in (await club.player("Dee").command("tournament")).content
        await play_round(club, [*players, cai])
        shares = live.tournament.entrant(cai.id).shares
        assert len(shares) == 4 and shares[:2] == (0, 0)
        assert standings_in(club.table)["Cai"][1] == pytest.approx(25 * sum(shares), abs=0.1)
        assert ("Cai", "") in marks_in(club.table)


async def test_with_no_seat_of_the_ais_they_bring_another_table(tmp_path):
    async with open_club(tmp_path) as club:
        players, dee = await started(club, NAMES[:3]), club.player("Dee")
        assert "too late" not in (await dee.command("tournament")).content
        for _ in range(2):
            for player in by_table(club, players)[0] * 2:
                if find(player.panel, "No bid"):
                    await player.press("No bid")
            await go_on(players)
        seated = sorted(len(live.table.people) for live in live_of(club).tables.values())
        assert seated == [0, 2, 2] and "Your hand" in dee.panel.content
        assert "too late for the title" in (await club.player("Eve").command("tournament")).content


async def test_leaving_is_free_until_they_are_dealt_in_and_final_for_the_others(tmp_path):
    async with open_club(tmp_path) as club:
        (_, ben), cai = await started(club, NAMES[:2]), club.player("Cai")
        await cai.press("Join", club.table)
        assert "join again" in (await cai.press("Leave")).content
        await cai.press("Yes, leave")
        assert not live_of(club).tournament.entrant(cai.id)
        assert "from round 2" in (await cai.press("Join", club.table)).content
        await ben.press("Leave", club.table)
        await ben.press("Yes, leave")
        assert "cannot come back" in (await ben.press("Join", club.table)).content


async def test_one_that_ends_first_tells_them_and_does_not_rank_them(tmp_path):
    async with open_club(tmp_path) as club:
        players, cai = await started(club, NAMES[:2]), club.player("Cai")
        await cai.press("Join", club.table)
        await play_deal(club, players)
        await club.player("Max", manager=True).command("admin end")
        assert "manager ended" in cai.latest.content
        assert set(standings_in(club.table)) == {"Ada", "Ben"}
