import re

import pytest

from cogs.messages.markdown import as_text
from tests.support.club import open_club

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
