"""Past boards, sharing a daily result, Expert's replay, and rank titles."""

import re

import pytest

from landlord.host.state.rating import rank_title
from tests.support.club import all_text, find, open_club


async def test_a_seasons_champions_are_announced_once_and_its_board_is_kept(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.player("*Ada*", manager=True)
        await ada.command("solo")
        await club.finish(ada)
        points = ada.points
        begin = find(await ada.command("admin season"), "Begin season 2")
        page = ada.latest
        await ada.press("Begin season 2")
        await ada.look_up()
        await ada.send_id(begin.custom_id, page)
        (told,) = (m for m in club.channel.history() if not m.flags.ephemeral)
        assert "Season 1 is over" in told.content and "With people" not in told.content
        assert "Against the AI: No champion" in told.content

        board = await ada.command("leaderboard", against="ai", by="points")
        assert "Ada" not in all_text(board)
        old = await ada.pick("Season 1", board)
        assert "Season 1" in old.content and f"**{points:+}**" in old.content
        assert "By wins · Season 1" in (await ada.pick("Classic · By wins", old)).content
        assert (await ada.command("leaderboard", season=1, by="points")).content == old.content
        assert "This is season 2" in (await ada.command("leaderboard", season=3)).content

        by_rating = all_text(await ada.command("leaderboard", season=1))
        rating = " ".join(re.search(r"(\d+), Title (\w+)", by_rating).groups())
        assert rating.split()[1].lower() == rank_title(int(rating.split()[0]))
        assert rating in (await ada.command("stats")).content


@pytest.mark.parametrize(
    ("rating", "title"),
    [
        (900, "farmhand"),
        (1500, "farmhand"),
        (1519.6, "tenant"),
        (1759, "landowner"),
        (2400, "great_landlord"),
    ],
)
def test_rank_titles(rating, title):
    assert rank_title(rating) == title


async def test_a_daily_result_is_shared_replayed_as_expert_played_it_and_seen_next_day(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = club.player("Ada"), club.player("Ben")
        await ada.command("daily")
        await club.finish(ada)
        result, points = ada.panel, ada.points
        expert = re.search(r"Expert scored \*\*(\S+)\*\*", result.content)[1]
        await ada.press("Share", result)
        assert re.fullmatch(r"\*\*Ada\*\*\n🀄 Dou Dizhu daily \S+ · \D+ Expert", ben.latest.content)
        assert "already" in (await ada.press("Share", result)).content and len(ben.seen) == 1

        await club.restart()
        assert "Move 0" in (await ada.press("Watch Expert", result)).content
        assert re.search(rf"Expert \*\*{re.escape(expert)}\*\*", (await ada.press("Last")).content)
        for label in ("Share", "Watch Expert"):
            assert (
                "Finish that daily deal first"
                in (await ben.send_id(find(result, label).custom_id, ben.seen[0])).content
            )

        assert "Nobody" in (await ben.command("daily", day="yesterday")).content
        await club.wait(86400)
        assert f"1. Ada {points:+}" in all_text(await ben.command("daily", day="yesterday"))
        assert "Ada" not in all_text(await ada.press("Daily board", result))
        assert f"1. Ada {points:+}" in all_text(await ada.press("Yesterday"))
        await club.store.database.execute("UPDATE daily_deals SET expert_moves = NULL")
        assert "was not kept" in (await ada.press("Watch Expert")).content
