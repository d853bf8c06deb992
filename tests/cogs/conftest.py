import pytest

from tests.support.wired import wired_bot


@pytest.fixture
async def wired(tmp_path):
    async with wired_bot(tmp_path) as wired:
        yield wired
