"""A mode that no other code has heard of does what its definition says."""

import pytest

from data.store.history import Viewer
from landlord.basics.actor import Closing
from landlord.host.modes import MODES
from landlord.host.modes.standard import Solo
from landlord.host.refusals import NoHelp
from landlord.host.state.mode import Shown
from landlord.host.state.settings import TURN_SECONDS, Speed, TableSettings
from tests.support.host import ADA, BEN, GUILD, asking


async def test_a_new_mode_needs_only_its_definition(hall, monkeypatch):
    monkeypatch.setitem(MODES, "exam", None)

    class Exam(Solo):
        name = "exam"
        has_clock = True
        rated = False
        allows_help = False
        cards_shown = Shown.NEVER
        one_hand = True

    solo = await hall.host.open_private(Solo(), asking(ADA), TableSettings())
    opened = await hall.host.open_private(Exam(), asking(ADA), TableSettings())
    await hall.restart()
    live = await hall.host.private_table(Exam, asking(ADA))
    assert live.table == opened.table != solo.table

    with pytest.raises(NoHelp):
        await live.set_autoplay(ADA.id, True)
    await live.attend(asking(ADA))
    await hall.wait(TURN_SECONDS[Speed.NORMAL])
    assert live.snapshot(None).view.bids

    await hall.finish(live)
    assert live.table.closed is Closing.FINISHED
    assert (await hall.store.boards.stats(GUILD, ADA.id)).hands == 0
    hand_id, history = live.snapshot(None).hand_id, hall.store.history
    assert await history.hand(Viewer(ADA.id, GUILD, hall.now() + 86400), hand_id)
    assert not await history.hand(Viewer(BEN.id, GUILD, hall.now() + 86400), hand_id)
