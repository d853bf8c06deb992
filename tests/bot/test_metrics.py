import socket

import aiohttp
import pytest

from bot.errors import OperatorError
from bot.metrics import serving_metrics
from tests.support.standin import eventually
from tests.support.wired import wired_bot


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def test_metrics_and_health_follow_the_bot(tmp_path, listener):
    port = listener.getsockname()[1]
    async with wired_bot(tmp_path) as wired:
        with pytest.raises(OperatorError, match="DOUDIZHU_METRICS_PORT"):
            async with serving_metrics(wired.bot, "127.0.0.1", port):
                pass
        listener.close()
        async with serving_metrics(wired.bot, "127.0.0.1", port):
            await wired.seat_three()
            _, text = await get(port, "/metrics")
            assert "\ndoudizhu_tables 1.0\n" in text and "Ada" not in text
            assert 'doudizhu_interaction_seconds_count{outcome="served"} 7.0' in text
            assert await get(port, "/health") == (200, '{"gateway": true, "database": true}')

            wired.store.database.failing = True
            assert await get(port, "/health") == (503, '{"gateway": true, "database": false}')
            wired.store.database.failing = False
            await wired.bot.shards[0].disconnect()
            await eventually(wired.bot.shards[0].is_closed)
            assert await get(port, "/health") == (503, '{"gateway": false, "database": true}')
