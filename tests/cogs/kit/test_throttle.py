from types import SimpleNamespace

import pytest

from cogs.kit.throttle import AT_ONCE, Throttle


@pytest.fixture
def clock():
    return SimpleNamespace(time=0.0)


@pytest.fixture
def throttle(clock):
    return Throttle(lambda: clock.time)


def served(throttle, clock, user_id, times):
    count = 0
    for clock.time in times:
        if throttle.enter(user_id) is not None:
            throttle.leave(user_id)
            count += 1
    return count


def test_a_flood_is_cut_to_eight_a_second_and_costs_nobody_else(throttle, clock):
    assert served(throttle, clock, 1, [tick / 100 for tick in range(1000)]) in range(122, 125)
    assert served(throttle, clock, 2, [10 + tick / 7 for tick in range(700)]) == 700
    assert served(throttle, clock, 1, [120.0] * 10) == 10


def test_whoever_waits_for_each_answer_is_slowed_and_loses_no_click(throttle, clock):
    for _ in range(200):
        clock.time += throttle.enter(1)
        throttle.leave(1)
    assert clock.time == pytest.approx((200 - 40) / 8) and not throttle.dropped_lately(1)


def test_one_person_has_only_so_many_clicks_open_at_once(throttle, clock):
    assert [throttle.enter(1) for _ in range(AT_ONCE + 1)] == [0] * AT_ONCE + [None]
    assert throttle.enter(2) == 0 and not throttle.dropped_lately(2)
    clock.time = 2
    assert throttle.dropped_lately(1)
    clock.time = 4
    assert not throttle.dropped_lately(1)
    throttle.leave(1)
    assert throttle.enter(1) == 0
