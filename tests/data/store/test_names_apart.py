"""Names lie apart from the games, from format 7 on."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from landlord.host.state import seating
from landlord.host.state.mode import SOLO
from landlord.host.state.settings import TableSettings
from landlord.host.state.table import Table
from landlord.tournament.erasing import Eraser
from landlord.tournament.tournaments import Tournaments
from tests.support.host import ADA, BEN, CAI, GUILD, open_hall

FORMAT_6 = Path(__file__).parents[2] / "released/6-open-games.sql"
ADALIND, BENEDICT = 10**17 + 1, 10**17 + 2


def format_6(folder, damage=""):
    """Returns its tables, by id."""
    with closing(sqlite3.connect(folder / "hall.db")) as database:
        database.executescript(FORMAT_6.read_text("utf-8"))
        found = database.execute("SELECT id, state FROM tables").fetchall()
        database.executescript(damage)
    return {id_: TypeAdapter(Table).validate_json(state) for id_, state in found}


async def erase(hall, user_id):
    for saved in await hall.store.tables.naming(user_id):
        await hall.host.get(saved.game.table.id)
    tournaments = Tournaments(hall.host, hall.store.tournaments, hall, lambda live: None)
    await Eraser(hall.host, tournaments, hall.store.privacy, hall).erase(user_id)
    await hall.store.privacy.overwrite_erased()


async def test_format_6_opens_whole_and_a_name_in_it_can_be_erased(tmp_path):
    before = format_6(tmp_path)
    async with open_hall(tmp_path) as hall:
        assert (len(before), await hall.count("sitters"), await hall.count("entrants")) == (5, 5, 2)
        for id_, table in before.items():
            opened = (await hall.store.tables.load(id_)).game.table
            assert opened == seating.with_names(table, table.names)
            assert (opened.seats, opened.queue) == (table.seats, table.queue)
        (public,) = await hall.store.tables.naming(BENEDICT)
        assert public.game.table.names[BENEDICT] == '"Benedict" \\ 陈🀄'

        assert len(await hall.store.tables.naming(ADALIND)) == 2
        await erase(hall, ADALIND)
        stored = b"".join((tmp_path / name).read_bytes() for name in ("hall.db", "hall.db-wal"))
        assert b"Adalind" not in stored and b"Gustav" in stored
        assert await hall.finish(await hall.host.get(public.game.table.id))


@pytest.mark.allow_errors
@pytest.mark.parametrize("state", ["substr(state, 2)", "json_set(state, '$.seats[0]', 'x')", "'7'"])
async def test_an_unreadable_table_does_not_stop_the_upgrade(tmp_path, state):
    format_6(tmp_path, f"UPDATE tables SET state = {state} WHERE slot = 'channel:20'")
    async with open_hall(tmp_path) as hall:
        assert len(await hall.store.tables.unattended()) == 3


async def test_an_erase_writes_to_nobody_elses_game(hall):
    await hall.host.open_private(SOLO, ADA, GUILD, TableSettings())
    others = [
        await hall.host.open_private(SOLO, BEN, GUILD, TableSettings()),
        await hall.table(CAI),
    ]
    ids = tuple(live.table.id for live in others)
    for change in ("UPDATE", "DELETE"):
        await hall.store.database.execute(
            f"CREATE TEMP TRIGGER no_{change} BEFORE {change} ON tables WHEN old.id IN {ids}"
            " BEGIN SELECT raise(ABORT, 'another game'); END"
        )
    await erase(hall, ADA.id)
    assert not await hall.store.tables.naming(ADA.id)
    for live in others:
        assert (await hall.store.tables.load(live.table.id)).game == live.game


async def test_a_closed_tables_names_go_with_it(hall):
    live = await hall.table(ADA)
    assert await hall.count("table_names") == 1
    await live.leave(ADA.id)
    await hall.wait()
    assert await hall.count("table_names") == 0
