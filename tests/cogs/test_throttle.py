from cogs.throttle import Throttle


def served(throttle, user_id, times):
    count = 0
    for now in times:
        if throttle.enter(user_id, now):
            throttle.leave(user_id)
            count += 1
    return count


def test_a_flood_is_cut_to_eight_a_second_and_costs_nobody_else():
    throttle = Throttle(paced=True)
    assert served(throttle, 1, [tick / 100 for tick in range(1000)]) in range(118, 121)
    assert served(throttle, 2, [10 + tick / 7 for tick in range(700)]) == 700
    assert served(throttle, 1, [20.0] * 10) == 10


def test_one_person_has_only_so_many_clicks_open_at_once():
    throttle = Throttle(paced=False)
    assert [throttle.enter(1, 0) for _ in range(25)] == [True] * 24 + [False]
    assert throttle.dropped_lately(1, 2) and not throttle.dropped_lately(1, 4)
    assert throttle.enter(2, 0) and not throttle.dropped_lately(2, 0)
    throttle.leave(1)
    assert throttle.enter(1, 0)
