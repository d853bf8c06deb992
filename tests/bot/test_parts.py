"""A feature, or a mode, can come and go without the rest knowing."""

import pytest
from discord import app_commands
from discord.ext import commands

from bot import parts
from cogs.club import wiring
from cogs.kit.controls import _BUTTONS, Button
from data.locales import catalogue
from landlord.basics.wording import Wording
from landlord.host.modes import MODES, Offer
from landlord.host.modes.standard import Solo
from tests.support.club import find, open_club


async def test_the_bot_works_without_the_puzzles(tmp_path, monkeypatch):
    async with open_club(tmp_path) as club:
        ada = club.player("Ada")
        left_over = await ada.command("puzzle")
        monkeypatch.setattr(parts, "FEATURES", tuple(set_aside("puzzle")))
        await club.restart()
        assert club.env.bot.tree.get_command("puzzle") is None
        for label in ("Nudge", rank_in(left_over)):
            assert "out of date" in (await ada.press(label, left_over)).content

        await ada.command("solo")
        await club.finish(ada)
        assert "left your solo game" in (await ada.command("leave")).content


def set_aside(feature):
    assert feature in parts.FEATURES
    return (each for each in parts.FEATURES if each != feature)


def rank_in(panel):
    return panel.components[1].children[0].label


@pytest.fixture
def exam(monkeypatch):
    """All the code of a mode with a heading and an end button. It borrows the catalogues' texts."""
    monkeypatch.setitem(MODES, "exam", None)
    monkeypatch.setitem(_BUTTONS, "resit", None)

    class Exam(Solo):
        name = "exam"
        rated = False
        one_hand = True

        def heading(self, snapshot, view):
            return Wording("mode-practice", mark="📝")

        def end_buttons(self, snapshot, user_id):
            return [[Offer("resit")]] if snapshot.table.closed else None

    class ResitButton(Button, name="resit", caption="try-once-more"):
        pass

    class ExamCog(commands.Cog):
        def __init__(self, router, panels):
            self.router, self.panels = router, panels

        async def cog_load(self):
            self.router.add(ResitButton, lambda call, _: self._begin(call))

        @app_commands.command()
        async def exam(self, interaction):
            await self.router.serve(interaction, self._begin)

        async def _begin(self, call):
            await self.panels.open(call, await self.panels.games.open_private(Exam(), call.asker))

    others = wiring.cogs
    monkeypatch.setattr(wiring, "cogs", lambda s: [*others(s), ExamCog(s.router, s.panels)])


async def test_a_new_mode_has_its_own_heading_and_end_button(tmp_path, exam):
    async with open_club(tmp_path) as club:
        ada, again = club.player("Ada"), catalogue("en")("try-once-more")
        await ada.command("exam")
        await club.restart()
        assert (await ada.command("hand")).content.startswith("📝 Practice")
        await club.finish(ada)
        assert not find(ada.panel, "Next hand")
        await ada.press(again)
        assert ada.panel.content.startswith("📝 Practice") and not ada.sees_result
