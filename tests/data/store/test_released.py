"""What a release stored opens whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from data.store.boards import Order
from data.store.history import Viewer
from landlord.host.modes.standard import Solo
from landlord.host.state.counting import Section
from landlord.rules import Cap, Rules, Style, Wings
from tests.support.host import ADA, BEN, CAI, DEE, EVE, GUILD, asking, open_hall


async def test_format_1(tmp_path):
    with closing(sqlite3.connect(tmp_path / "hall.db")) as database:
        database.executescript(released("1-database.sql"))
    async with open_hall(tmp_path) as hall:
        store = hall.store
        own = await store.settings.of_player(ADA.id)
        assert (own.language, own.grouped, own.solo.rules.wings) == ("yue", True, "strict")
        assert own.auto_pass  # It was stored as off, which was then the default.
        assert (await store.settings.of_server(GUILD)).settings.language == "zh-CN"
        board = await store.boards.page(GUILD, "all", Section.PEOPLE, Order.POINTS, 0, ADA.id)
        assert [(line.name, line.points) for line in board.lines] == [("Ada", 12), ("Ben", -24)]
        wild = await store.boards.page(GUILD, "all", Section.PEOPLE, Order.POINTS, 0, 0, Style.WILD)
        assert not wild.lines
        assert (await store.dailies.board(GUILD, "2026-01-01", EVE.id))[0].points == 9

        viewer = Viewer(BEN.id, GUILD, hall.now() + 86400)
        (past,), _ = await store.history.page(viewer, BEN.id, 0)
        assert past.style is Style.CLASSIC
        assert (await store.history.hand(viewer, past.hand_id)).hand_log.hand.outcome.scores[
            1
        ] == -24

        solo = await hall.host.private_table(Solo, asking(DEE))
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


def released(name):
    return (Path(__file__).parents[2] / "released" / name).read_text("utf-8")


async def test_an_upgrade_gives_each_result_of_the_present_season_its_season(tmp_path):
    """To a released database are added an ended season, and a win that the AI played."""
    ada, ben, cai = (100000000000000000 + number for number in (1, 2, 3))
    # Each hand's player, section, points and season, as the release would have counted it.
    later = [(ben, "people", 50, 1), *[(ada, "people", 2, 2)] * 10, (ada, None, 9, 2)]
    later += [(ada, "ai", -3, 2), (ben, "people", 30, 2)]
    with closing(sqlite3.connect(tmp_path / "hall.db")) as database, database:
        database.executescript(released("6-open-games.sql"))
        database.execute("INSERT OR REPLACE INTO servers (id, season) VALUES (?, 2)", (GUILD,))
        for hand_id, (user_id, section, points, season) in enumerate(later):
            database.execute(
                "INSERT INTO results (hand_id, seat, guild_id, user_id, kind, section, landlord,"
                " points, bombs, spring, ended_at, by_ai) VALUES (?,0,?,?,'public',?,1,?,0,0,1,?)",
                (hand_id, GUILD, user_id, section, points, section is None),
            )
            if section:
                database.execute(
                    "INSERT INTO standings VALUES (?, ?, ?, ?, ?, 1, 0, 0, 1500) ON CONFLICT"
                    " DO UPDATE SET hands = hands + 1, points = points + excluded.points",
                    (user_id, GUILD, f"season {season}", section, points),
                )
        database.execute(
            "INSERT INTO style_standings SELECT user_id, guild_id, period, section, 'classic',"
            " points, hands, wins, landlord_wins FROM standings WHERE period = 'season 2'"
        )
    async with open_hall(tmp_path) as hall:
        sql = "SELECT user_id, season, part FROM results ORDER BY id"
        assert await hall.store.database.read(sql) == [
            *((user_id, None, "own") for user_id in (ada, ben, cai, ben)),
            *[(ada, 2, "own")] * 10,
            (ada, None, "absent"),
            (ada, 2, "own"),
            (ben, 2, "own"),
        ]
        people, ai = await hall.store.seasons.crowns(GUILD, 2)
        assert (people.names, people.figure, ai.names) == (["Adalind"], 20, [])


@pytest.mark.parametrize(
    "name", ["1-database.sql", "1-mid-hand.sql", "6-open-games.sql", "49f5089.sql"]
)
async def test_an_upgraded_seasons_results_add_up_to_its_standings(tmp_path, name):
    with closing(sqlite3.connect(tmp_path / "hall.db")) as database:
        database.executescript(released(name))
    async with open_hall(tmp_path) as hall:
        summed = await hall.store.database.read(
            "SELECT user_id, section, sum(points), count(*) FROM results WHERE season = 1"
            " GROUP BY 1, 2"
        )
        assert summed and summed == await hall.store.database.read(
            "SELECT user_id, section, points, hands FROM standings WHERE period = 'season 1'"
            " ORDER BY 1, 2"
        )
