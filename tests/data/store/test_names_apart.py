"""Names lie apart from the games, from format 7 on."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from landlord.host.modes.standard import Solo
from landlord.host.state.settings import TableSettings
from landlord.host.state.table import Table
from landlord.players.erasing import Eraser
from tests.support.host import ADA, BEN, CAI, asking, open_hall, parts_with

FORMAT_6 = Path(__file__).parents[2] / "released/6-open-games.sql"
ADALIND, BENEDICT = 10**17 + 1, 10**17 + 2


def format_6(folder, damage=""):
    """Returns its tables, by id."""
    with closing(sqlite3.connect(folder / "hall.db")) as database:
        database.executescript(FORMAT_6.read_text("utf-8"))
        found = database.execute("SELECT id, state FROM tables").fetchall()
        database.executescript(damage)
    return {id_: json.loads(state) for id_, state in found}


def in_todays_keys(table):
    place = {key: table.pop(key) for key in ("guild_id", "channel_id")}
    # A running total takes the name that its person has now.
    names = {s["person"]["id"]: s["person"]["name"] for s in table["seats"] if s["person"]}
    for person in (total["person"] for total in table["totals"] if total["person"]):
        person["name"] = names.get(person["id"], person["name"])
    lesson, by_ai = table.pop("lesson"), table.pop("by_ai")
    mode = {"name": table.pop("mode"), **(table.pop("daily") or {})}
    mode |= {"sealed": True} if table.pop("is_sealed") else {}
    mode |= {} if lesson is None else {"index": lesson}
    return table | {"place": place, "mode": mode, "parts": [*parts_with(absent=by_ai)]}


def is_within(old, new):
    """Whether every value that was stored is still there."""
    if isinstance(old, dict):
        return all(is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


async def erase(hall, user_id):
    await Eraser(hall.games, hall.store.privacy, hall).erase(user_id)
    await hall.store.privacy.overwrite_erased()


async def test_format_6_opens_whole_and_a_name_in_it_can_be_erased(tmp_path):
    before = format_6(tmp_path)
    async with open_hall(tmp_path) as hall:
        assert (len(before), await hall.count("sitters"), await hall.count("entrants")) == (5, 5, 2)
        for id_, stored in before.items():
            opened = (await hall.store.tables.load(id_)).game.table
            now = TypeAdapter(Table).dump_python(opened, mode="json")
            assert is_within(in_todays_keys(stored), now), (stored, now)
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
    await hall.host.open_private(Solo(), asking(ADA), TableSettings())
    others = [
        await hall.host.open_private(Solo(), asking(BEN), TableSettings()),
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
