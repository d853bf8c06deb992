import pytest

from tests.support.wired import wired_bot


@pytest.fixture
async def wired(tmp_path):
    async with wired_bot(tmp_path) as wired:
        yield wired


@pytest.fixture(autouse=True)
def _the_same_deals_each_run(seeded_deals):
    pass
