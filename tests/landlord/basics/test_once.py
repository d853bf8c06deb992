import asyncio

import pytest

from landlord.basics.once import Once


async def test_work_that_fails_is_tried_again_by_the_next_to_ask():
    once, outcomes = Once(2), [ZeroDivisionError(), None, "drawn", "never needed"]

    async def work():
        await asyncio.sleep(0)
        if isinstance(outcome := outcomes.pop(0), Exception):
            raise outcome
        return outcome

    first, *others = (asyncio.create_task(once.get("key", work)) for _ in range(4))
    with pytest.raises(ZeroDivisionError):
        await first
    assert await asyncio.gather(*others) == [None, "drawn", "drawn"]
    assert outcomes == ["never needed"]
