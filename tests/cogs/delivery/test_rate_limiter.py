from collections import Counter

import pytest

from cogs.delivery import rate_limiter
from cogs.delivery.rate_limiter import RateLimiter


@pytest.mark.parametrize("processes", [1, 2, 8])
async def test_all_processes_together_stay_under_fifty_a_second(monkeypatch, processes):
    waits = []

    async def sleep(seconds):
        waits[-1] = seconds

    monkeypatch.setattr(rate_limiter.asyncio, "sleep", sleep)
    for _ in range(processes):
        own = RateLimiter(lambda: 1000.0, 1 / processes)
        for _ in range(400 // processes):
            waits.append(0.0)
            await own.wait()
    each_second = Counter(map(int, waits))
    assert min(each_second[second] for second in range(9)) >= 40
    assert max(each_second.values()) <= 50
