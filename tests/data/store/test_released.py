"""What a release stored opens whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

from data.store.boards import Order
from data.store.history import Viewer
from landlord.host.counting import Section
from landlord.host.modes import SOLO
from landlord.rules import Style
from tests.support.host import ADA, BEN, CAI, DEE, EVE, GUILD, open_hall


async def test_format_1(tmp_path):
    with closing(sqlite3.connect(tmp_path / "hall.db")) as database:
        database.executescript(
            (Path(__file__).parents[2] / "released/1-database.sql").read_text("utf-8")
        )
    async with open_hall(tmp_path) as hall:
        store = hall.store
        own = await store.settings.of_player(ADA.id)
        assert (own.language, own.grouped, own.solo.rules.wings) == ("yue", True, "strict")
        assert (await store.settings.of_server(GUILD)).settings.language == "zh-CN"
        board = await store.boards.page(GUILD, "all", Section.PEOPLE, Order.POINTS, 0, ADA.id)
        assert [(line.name, line.points) for line in board.lines] == [("Ada", 12), ("Ben", -24)]
        wild = await store.boards.page(GUILD, "all", Section.PEOPLE, Order.POINTS, 0, 0, Style.WILD)
        assert not wild.lines
        assert (await store.dailies.board(GUILD, "2026-01-01", EVE.id))[0].points == 9

        viewer = Viewer(BEN.id, GUILD, "2026-01-02")
        (past,), _ = await store.history.page(viewer, BEN.id, 0)
        assert past.style is Style.CLASSIC
        assert (await store.history.hand(viewer, past.hand_id)).hand_log.hand.outcome.scores[
            1
        ] == -24

        solo = await hall.host.private_table(SOLO, DEE.id, GUILD)
        assert str(solo.snapshot(DEE.id).view.hand) == "3344555667889TQKK"
        (live,) = await hall.restart()
        snapshot = live.snapshot(ADA.id)
        assert (str(snapshot.view.hand), snapshot.stamp) == ("789TTJQKKA2B", "2.6")
        assert live.table.queue == (CAI,)
        await hall.finish(live)
        assert (await store.boards.stats(GUILD, ADA.id)).hands == 2
