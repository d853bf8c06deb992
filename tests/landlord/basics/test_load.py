import pytest

from landlord.basics.load import BUSY_TABLES, Load
from landlord.basics.people import Person
from landlord.host.modes.standard import Solo
from landlord.host.refusals import TooManyTables
from landlord.host.state.settings import TableSettings
from tests.support.host import ADA, asking, open_hall


def test_one_long_stall_is_not_load():
    load = Load(lambda: 1000.0)
    load.record(3600)
    assert not load.strained


def test_the_bot_is_busy_while_many_tables_are_in_play():
    now = 1000.0
    load = Load(lambda: now)
    for table_id in [*range(BUSY_TABLES - 1)] * 2:
        load.note_move(table_id)
    assert not load.busy
    load.note_move(BUSY_TABLES)
    assert load.busy and not load.strained
    now += 31
    assert not load.busy


def test_the_extras_give_way_first_and_overload_outlasts_its_cause():
    now = 1000.0
    load, states = Load(lambda: now), []
    for _ in range(100):
        load.record(0.4)
        states.append((load.strained, load.overloaded))
    assert list(dict.fromkeys(states)) == [(False, False), (True, False), (True, True)]
    now += 25
    assert not load.strained and load.overloaded
    now += 10
    assert not load.overloaded


async def test_overload_refuses_new_tables_only_where_tables_may_be_its_cause(tmp_path):
    async with open_hall(tmp_path) as hall:
        live = await hall.table(ADA)
        while not hall.load.overloaded:
            hall.load.record(1)
        with pytest.raises(TooManyTables):
            for number in range(100, 200):
                await hall.host.open_private(
                    Solo(), asking(Person(number, "Solo")), TableSettings()
                )
        assert len(hall.host.tables) == 20
        assert await hall.finish(live)
