from collections import Counter
from types import SimpleNamespace

import pytest

from cogs.kit.delivery.rate_limiter import RateLimiter


@pytest.mark.parametrize("processes", [1, 2, 8])
async def test_all_processes_together_stay_under_fifty_a_second(processes):
    waits = []

    async def sleep(seconds):
        waits[-1] = seconds

    for _ in range(processes):
        own = RateLimiter(SimpleNamespace(monotonic=lambda: 1000.0, sleep=sleep), 1 / processes)
        for _ in range(400 // processes):
            waits.append(0.0)
            await own.wait()
    each_second = Counter(map(int, waits))
    assert min(each_second[second] for second in range(9)) >= 40
    assert max(each_second.values()) <= 50
