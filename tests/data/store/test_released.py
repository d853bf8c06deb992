"""What a release stored opens whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

from data.store.boards import Order
from data.store.history import Viewer
from landlord.host.counting import Section
from landlord.host.modes import SOLO
from landlord.rules import Cap, Rules, Style, Wings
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


async def test_new_tables_get_the_cap_and_games_under_way_do_not(tmp_path):
    older = '{"rules": {"wings": "strict", "doubling": true, "style": "grab"}}'
    with closing(sqlite3.connect(tmp_path / "hall.db")) as database:
        dump = (Path(__file__).parents[2] / "released/6-open-games.sql").read_text("utf-8")
        database.executescript(dump)
        for table, column in (("hands", "rules"), ("tables", "state"), ("tournaments", "state")):
            database.execute(f"UPDATE {table} SET {column} = replace({column}, 'classic', 'grab')")
        database.execute("DELETE FROM actions")  # They were Classic's.
        database.execute("REPLACE INTO servers (id, settings) VALUES (1, ?), (2, '{}')", [older])
        database.execute(
            "REPLACE INTO players (id, preferences) VALUES (1, ?)", [f'{{"solo": {older}}}']
        )
        database.commit()
    async with open_hall(tmp_path) as hall:
        settings = hall.store.settings
        capped = Rules(Wings.STRICT, style=Style.GRAB, cap=Cap.USUAL)
        assert (await settings.of_server(1)).settings.rules == capped
        assert (await settings.of_player(1)).solo.rules == capped
        assert (await settings.of_server(2)).settings.rules == Rules(cap=Cap.USUAL)

        games = [saved.game for saved in await hall.store.tables.unattended()]
        (saved,) = await hall.store.tournaments.open_ones()
        rules = [game.hand_log.hand.rules for game in games if game.hand_log]
        assert len(rules) == 3
        rules += [saved.tournament.settings.rules, *(game.table.settings.rules for game in games)]
        assert set(rules) == {Rules(style=Style.GRAB)}
