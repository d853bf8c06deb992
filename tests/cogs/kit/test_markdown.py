import re

import pytest

from cogs.kit.markdown import as_text, from_alt_text
from data.locales import catalogue, words
from tests.support.club import all_text, open_club

# Discord's headings, small text, quotes and lists.
BLOCK = re.compile(r"\s*(#{1,3} |-# |>|[-*] |\d+\. )")


@pytest.mark.parametrize(
    "name",
    ["# big", "### big", "-# small", "- item", "* item", "1. one", "12. x", "\u200b # x", "> q"],
)
def test_a_name_at_the_start_of_a_line_stays_text(name):
    shown = as_text(name)
    assert not BLOCK.match(shown)
    assert shown.replace("\\", "") == name.strip("\u200b ")


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800\u2800", "\u200d", "\ufe0f \u115f", "\u034f\uffa0"]
)
async def test_a_name_with_nothing_to_see_is_someone(tmp_path, name):
    async with open_club(tmp_path) as club:
        (ghost,) = await club.seat(name)
        assert (
            "Someone" in club.table.content and "Someone" in club.table.attachments[0].description
        )
        assert "Someone" in (await ghost.command("stats")).content


@pytest.mark.parametrize("name", ["Ada", "陈小明", "Zoë 🐉", "Ελένη", "123"])
def test_a_left_to_right_name_gets_no_marks(name):
    assert as_text(name) == words.readable(catalogue("en"), name) == name


def isolated(name):
    return f"\u200e\u2068{name}\u2069"


@pytest.mark.parametrize("name", ["שרה כהן", "Dr محمد", "\u0661\u0662\u0663\u0664\u0665"])
def test_a_right_to_left_name_stays_isolated_however_it_is_cut(name):
    plain = words.readable(catalogue("en"), f"\u2069{name}\u202e")
    assert plain == as_text(plain) == from_alt_text(plain) == isolated(name)
    assert words.shortened(plain, 5) == as_text(plain, 5) == isolated(words.shortened(name, 5))


async def test_a_right_to_left_name_is_isolated_wherever_it_is_shown(tmp_path):
    async with open_club(tmp_path) as club:
        sara, ben = await club.seat("שרה", "Ben")
        await club.finish(sara, ben)
        for player in (sara, ben):
            for command in ("leaderboard", "stats", "history"):
                await player.command(command)
        await ben.pick("1.")
        await ben.press("Last")
        shown = "".join(all_text(message) for message in sara.seen + ben.seen)
        assert shown.count("שרה") == shown.count(isolated("שרה")) > 10
