"""The audit of seating finds each kind of wrong, and lets pass what is meant to be."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from landlord.basics.people import Person
from landlord.basics.places import Place
from landlord.host.modes.standard import Public
from landlord.host.state.settings import TableSettings
from landlord.host.state.table import Mascot, Match, Seat, SeatStatus, Table, Total
from tests.support.standin import eventually
from tests.support.wired import wired_bot
from tools.faults.seating import (
    SEATINGS,
    Excuses,
    Seating,
    Spell,
    count_seatings,
    read_seatings,
    wrong_seatings,
)

LOCKED = TableSettings(locked=True)
BESIDE_A_SEAT, TOO_LONG = "waited beside a free seat", "s for a table"


def people(*ids):
    return tuple(Person(user_id, "") for user_id in ids)


def totals(*ids):
    return tuple(Total(person, None, 0) for person in people(*ids))


def table(table_id, seated, queue=(), channel=1, **fields):
    seats = [Seat(person) for person in people(*seated)]
    fields = {"deals": 1, "settings": TableSettings(), "queue": people(*queue), **fields}
    seats += [Seat(mascot=Mascot.LONG)] * (3 - len(seats) if fields["deals"] else 0)
    place = Place.on_server(1, channel)
    return Table(table_id, Public(), place, seated[0], seats=tuple(seats), **fields)


def stored(at, table, is_in_play=True):
    return Seating(at, table.id, json.loads(TypeAdapter(Table).dump_json(table)), is_in_play)


def found(*seatings, **excuses):
    return "\n".join(wrong_seatings(seatings, Excuses(**excuses)))


WITH_A_QUEUE, SHORT = table(1, (1, 2, 3), queue=(4,)), table(2, (5, 6))


def dealing_beside(other=WITH_A_QUEUE, short=SHORT, since=0):
    """The short table deals again at 60 s, with the AI in its third seat."""
    return stored(0, short), stored(since, other), stored(60, replace(short, deals=2))


def test_someone_at_two_tables_is_found_even_in_two_channels():
    assert "4 was at two tables" in found(
        stored(0, WITH_A_QUEUE), stored(1, table(2, (4,), channel=2))
    )


def test_a_seat_that_was_left_in_mid_hand_is_no_second_table():
    left = SHORT.with_seat(0, replace(SHORT.seats[0], status=SeatStatus.LEFT))
    assert not found(stored(0, left), stored(1, table(3, (5,))))


def test_the_ai_dealt_in_while_someone_waits_at_another_table_is_found():
    assert f"[4] {BESIDE_A_SEAT}" in found(*dealing_beside())


def test_the_ai_dealt_in_while_someone_waits_at_that_table_is_found_even_if_locked():
    assert BESIDE_A_SEAT in found(stored(0, table(1, (1, 2), queue=(3,), settings=LOCKED)))


@pytest.mark.parametrize(
    "case",
    [
        {"other": replace(WITH_A_QUEUE, settings=LOCKED)},
        {"short": replace(SHORT, settings=LOCKED)},
        {"other": replace(WITH_A_QUEUE, match=Match(3, 1), totals=totals(1, 2, 3, 4))},
        {"short": replace(SHORT, invited=people(9))},
        {"other": table(1, (1, 2, 3), queue=(4,), channel=2)},
        {"since": 59.9},
    ],
    ids=["locked in", "locked out", "in a match", "seat kept", "another channel", "just come"],
)
def test_those_who_are_meant_to_wait_may(case):
    assert not found(*dealing_beside(**case))


def test_a_newcomer_is_not_bound_by_the_match_that_they_wait_at():
    other = replace(WITH_A_QUEUE, match=Match(3, 1), totals=totals(1, 2, 3))
    assert BESIDE_A_SEAT in found(*dealing_beside(other))


def test_play_now_may_leave_behind_only_someone_who_is_taking_turns():
    opened = stored(60, table(2, (5,)))
    assert BESIDE_A_SEAT in found(stored(0, WITH_A_QUEUE), opened)
    assert not found(stored(0, replace(WITH_A_QUEUE, totals=totals(4))), opened)


def test_play_now_may_also_leave_whoever_is_next_in_at_a_result():
    opened = stored(60, table(2, (6,)))
    assert not found(stored(0, WITH_A_QUEUE, is_in_play=False), opened)
    two_waiting = stored(0, table(1, (1, 2, 3), queue=(4, 5)), is_in_play=False)
    assert "[5] waited" in found(two_waiting, opened)


def test_only_an_outage_that_has_just_ended_excuses_a_deal():
    assert not found(*dealing_beside(), outages=[Spell(50, 58)])
    assert found(*dealing_beside(), outages=[Spell(20, 40)], full=[Spell(0, 60)])


def three_waiting(seconds):
    return stored(0, table(1, (1, 2, 3), queue=(4, 5, 6))), stored(seconds, table(1, (1, 2, 3)))


def test_three_who_wait_for_long_are_found_unless_the_bot_could_not_seat_them():
    assert f"30 {TOO_LONG}" in found(*three_waiting(30))
    assert not found(*three_waiting(0.5))
    assert not found(*three_waiting(30), outages=[Spell(0, 10)], full=[Spell(12, 28)])
    assert TOO_LONG in found(*three_waiting(30), outages=[Spell(0, 10)])


def test_the_waits_that_were_excused_are_counted():
    assert count_seatings(three_waiting(30), Excuses(full=[Spell(0, 30)]))["waits excused"] == 1


def test_three_may_wait_where_there_are_twenty_tables():
    others = [stored(0, table(n, (10 * n, 10 * n + 1, 10 * n + 2))) for n in range(2, 21)]
    assert not found(*others, *three_waiting(30))
    assert TOO_LONG in found(*others[1:], *three_waiting(30))


@pytest.mark.parametrize(("seated", "is_wrong"), [((5, 6), True), ((5,), False)])
def test_someone_waits_wrongly_beside_a_lobby_only_if_they_would_fill_it(seated, is_wrong):
    lobby = stored(0, table(2, seated, deals=0), is_in_play=False)
    assert bool(found(lobby, stored(0, WITH_A_QUEUE), Seating(30, 2, None, False))) == is_wrong


async def test_the_triggers_record_a_real_channel(tmp_path):
    async with wired_bot(tmp_path) as wired:
        with closing(sqlite3.connect(tmp_path / "wired.db")) as database:
            database.executescript(SEATINGS)
        for name in ("Ada", "Ben", "Cai", "Dev", "Eve", "Fay"):
            await wired.person(name).command("play")
        await wired.settled()
        manager = wired.standin.add_user("Gus", manager=True)
        await wired.standin.client(manager, wired.channel).command("admin end")
        await eventually(lambda: not wired.parts.host.tables)
        seatings = await read_seatings(wired.store.database)
    assert count_seatings(seatings, Excuses())["further tables"] == 1
    assert [each.is_in_play for each in seatings if each.state and each.state["queue"]] == [
        True
    ] * 3
    assert [each.state for each in seatings[-2:]] == [None, None]
    assert not any("two tables" in problem for problem in wrong_seatings(seatings, Excuses()))
