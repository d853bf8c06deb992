"""Which board opens, what it holds, and a player's own figures."""

import re

import pytest

from landlord.basics.people import Person
from landlord.rules import Style
from tests.support.boards import rows_of, score_hands, scoring_club
from tests.support.club import find, menus
from tests.support.games import arranged_deal, rig

BEN, CAI, DEE, EVE = (Person(n, name) for n, name in enumerate(("Ben", "Cai", "Dee", "Eve"), 1))


async def opened(player, **options):
    """The board's name."""
    await player.look_up()
    first, second, *_ = (await player.command("leaderboard", **options)).content.splitlines()
    return first.split(" · ")[1] + " · " + second.removeprefix("-# ").rpartition(" · ")[0]


async def test_it_opens_where_the_asker_last_played_or_else_on_the_busiest(tmp_path):
    async with scoring_club(tmp_path) as club:
        ada, zoe = club.player("Ada"), club.player("Zoe")
        own = Person(ada.id, "Ada")
        assert "No hands yet" in (await zoe.command("leaderboard")).content
        await club.score(BEN, CAI, style=Style.GRAB, times=5)
        await club.score(own, DEE, EVE)
        assert await opened(zoe) == "With people · Grab · By points"
        assert await opened(ada) == "With people · Classic · By points"
        await club.score(own, BEN, style=Style.NO_SHUFFLE)
        assert await opened(ada) == "With people · No-shuffle · By points"
        await club.score(own, style=Style.GRAB)
        assert await opened(ada) == "Against the AI · Every style · By rating"
        assert list(rows_of(ada.latest)) == ["Ada"]

        other = await ada.press("With people", ada.latest)
        assert "No-shuffle · By points" in other.content and list(rows_of(other)) == ["Ada", "Ben"]
        assert "By rating" in (await ada.press("Against the AI", other)).content


async def test_each_option_holds_and_the_rest_is_chosen_to_have_hands(tmp_path):
    async with scoring_club(tmp_path) as club:
        ada = club.player("Ada")
        await club.score(BEN, CAI, style=Style.GRAB, times=3)
        await club.score(Person(ada.id, "Ada"), style=Style.NO_SHUFFLE)
        for options, board in [
            ({"against": "both"}, "Against the AI · Every style · By rating"),
            ({"against": "people"}, "With people · Grab · By points"),
            ({"against": "people", "by": "rating"}, "With people · Every style · By rating"),
            ({"by": "wins", "period": "week"}, "Against the AI · No-shuffle · By wins"),
            ({"style": "grab"}, "With people · Grab · By points"),
            ({"style": "no_shuffle"}, "Against the AI · No-shuffle · By points"),
        ]:
            assert await opened(ada, **options) == board
            assert rows_of(ada.latest)
        for options in ({"style": "wild"}, {"style": "grab", "against": "ai"}):
            await opened(ada, **options)
            assert (
                "Try another" in ada.latest.content and "no hands" not in ada.latest.content.lower()
            )


async def test_an_out_of_date_button_says_what_to_do_and_leaves_its_board(tmp_path):
    async with scoring_club(tmp_path) as club:
        ada = club.player("Ada")
        await club.score(BEN)
        board = await ada.command("leaderboard")
        reply = await ada.send_id(f"board:{ada.id}:points:season:both:0:earlier", board)
        assert reply.flags.ephemeral and "Use its command again" in reply.content
        assert rows_of(club.table) == rows_of(board) != {}


async def crowd(club, name):
    """Twelve people in order, and then Ada."""
    ada = club.player("Ada")
    for number in range(1, 13):
        await club.score(Person(number, name(number)), Person(ada.id, "Ada"), times=13 - number)
    return ada


async def test_long_names_push_no_row_out_of_the_alt_text(tmp_path):
    async with scoring_club(tmp_path) as club:
        ada = await crowd(club, lambda number: f"{number:02}" + "🐉" * 30)
        board = await ada.command("leaderboard")
        assert len(board.attachments[0].description.encode("utf-16-le")) <= 2 * 1024
        expected = [(f"{n:02}", f"+{12 * (13 - n)}") for n in range(1, 11)] + [("Ad", "-468")]
        assert [(name[:2], points) for name, points in rows_of(board).items()] == expected
        assert "`13` **Ada** · **-468**" in board.content
        last = await ada.press("Next", board)
        assert len(rows_of(last)) == 3 and not find(last, "Next")


@pytest.mark.parametrize("why", ["text only", "not drawn"])
async def test_without_its_picture_a_board_has_every_figure(tmp_path, monkeypatch, why):
    async with scoring_club(tmp_path) as club:
        ada = await crowd(club, lambda number: f"{number:02}" + "*_" * 15)
        if why == "text only":
            await ada.command("settings")
            await ada.press_each("Panel", "Text only")
        else:

            async def nothing(draw):
                return None

            monkeypatch.setattr(club.parts.renderer, "extra", nothing)
        board = await ada.command("leaderboard")
        figures = r"`(\d+)` .+ · \*\*(\S+)\*\* · (\d+) hands · (\d+) won · (\d+) 👑 · ★\d+ \w+"
        expected = [(str(n), f"+{12 * (13 - n)}", *[str(13 - n)] * 3) for n in range(1, 11)]
        assert re.findall(figures, board.content) == [*expected, ("13", "-468", "78", "0", "0")]
        assert "Page 1 of 2" in board.content and len(menus(board)) == 2 and not board.attachments


async def test_a_board_whose_picture_discord_refuses_has_every_figure(wired):
    wired.channel.guild.refuses_uploads = True
    await score_hands(wired.store, wired.channel.guild.id, BEN, CAI)
    ada = wired.person("Ada")
    for _ in range(2):  # Once refused, and once not tried.
        asked = await ada.command("leaderboard")
        await ada.until(lambda asked=asked: "Leaderboard" in asked.message.content)
        assert "Cai · **-6** · 1 hand · 0 won" in asked.message.content


async def test_stats_gives_the_record_with_and_against_the_people_played_most(tmp_path):
    async with scoring_club(tmp_path) as club:
        ada = club.player("Ada")
        own = Person(ada.id, "Ada")
        await club.score(own, BEN, CAI, times=3, hinted=[own])
        await club.score(CAI, own, BEN, times=2)
        await club.score(BEN, own, absent=[own])
        await club.score(own, BEN, absent=[own])
        await club.score(own, DEE, times=2)
        await club.score(own, EVE)
        await club.score(own, EVE, times=9, absent=[EVE])
        stats = (await ada.command("stats")).content
        assert [line for line in stats.splitlines() if line.startswith("🤝")] == [
            "🤝 Ben: won 0 of 2 together · won 3 of 4 against",
            "🤝 Cai: won 3 of 5 against",
            "🤝 Dee: won 2 of 2 against",
        ]
        for count in ("from 18 hands", "Hinted hands: 3", "AI played: 1", "do not count: 1"):
            assert count in stats


async def test_history_marks_parts_and_a_replay_ends_briefly(tmp_path, monkeypatch):
    async with scoring_club(tmp_path) as club:
        rig(monkeypatch, arranged_deal("33445566778899TTJ", kitty="JQQ"))
        ada = club.player("Ada")
        await ada.command("solo")
        await ada.press_each("Bid 3", "No double")
        await ada.command("cards", cards="33445566778899TTJJQQ")
        await ada.command("leave")
        await ada.command("solo")
        await ada.press_each("Hint", "Bid 3", "Hint")
        advised = "No double" if "No double" in ada.panel.content else "Double"
        await ada.press_each(advised, "Hint", "Play")
        for command in ("leave", "solo", "leave"):
            await ada.command(command)
        await club.wait(1)
        absent, hinted, own = (await ada.command("history")).content.splitlines()[1:]
        assert "🤖 absent" in absent and "💡 hinted" in hinted and not re.search("🤖|💡", own)

        await ada.pick("3.")
        brief = await ada.press("Last")
        assert "Ada **+18**" in brief.content and "Stake" not in brief.content
        await ada.command("settings")
        await ada.press_each("Panel", "Text only")
        await ada.command("history")
        await ada.pick("3.")
        full = await ada.press("Last")
        assert "went out with" in full.content and "Stake" in full.content and not full.attachments
