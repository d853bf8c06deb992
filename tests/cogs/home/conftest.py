from contextlib import AsyncExitStack

import pytest

from tests.support.home import Server
from tests.support.wired import wired_bot


@pytest.fixture
async def server(tmp_path):
    async with wired_bot(tmp_path, Server()) as server, AsyncExitStack() as server.later_bots:
        yield server
