"""The real bot, when one of its other processes is frozen."""

import asyncio
import signal

import pytest

from bot import compiling
from bot.compiling import BotBrain
from bot.health import health
from render.workers.child import start_child
from testbed.bench.screens import panel_of
from tests.support.busy import busy
from tests.support.standin import eventually
from tests.support.wired import wired_bot

pytestmark = pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs SIGSTOP")


@pytest.fixture
def children(monkeypatch):
    started = []

    def start(main):
        started.append(start_child(main))
        return started[-1]

    monkeypatch.setattr("render.workers.process.start_child", start)
    return started


async def test_a_frozen_picture_process_stops_no_table_and_is_replaced(tmp_path, children, caplog):
    async with wired_bot(tmp_path) as wired:
        wired.pictures.sends_blanks = False
        keeper = wired.parts.renderer.supervisor
        keeping = asyncio.create_task(keeper.run())
        _, second, _ = await wired.seat_three()
        await second.until(lambda: panel_of(second).attachments)
        before = panel_of(second).attachments[0].description
        children[0].send_signal(signal.SIGSTOP)
        await wired.lead()
        await second.until(lambda: second.find("Pass"))

        await eventually(lambda: health(wired.bot).get("pictures") is False, 60)
        await second.until(lambda: panel_of(second).attachments[0].description != before)
        assert "gave no answer" in caplog.text and children[0].poll() is not None
        await eventually(lambda: all(health(wired.bot).values()), 60)
        assert keeper.restarts == 1 and children[1].poll() is None
        keeping.cancel()
        await asyncio.wait([keeping])
    assert children[1].poll() is not None


async def test_a_frozen_compiler_is_replaced_and_a_slow_one_is_not(tmp_path, monkeypatch, caplog):
    started, seen = [], []

    def start(_main):
        seen.append(health(wired.bot).get("ai"))
        started.append(start_child(busy))
        if len(started) == 1:
            started[0].send_signal(signal.SIGSTOP)
        return started[-1]

    monkeypatch.setattr(compiling, "_IDLE_SECONDS", 0.2)
    monkeypatch.setattr("landlord.ai.compiled.jit.needs_compiling", lambda work: True)
    monkeypatch.setattr(compiling, "start_child", start)
    monkeypatch.setattr("landlord.ai.model.Model", lambda weights: object())
    async with wired_bot(tmp_path) as wired:
        brain = wired.parts.ai.brain = BotBrain({})
        await asyncio.to_thread(brain.warm_up)
        assert [child.returncode for child in started] == [-signal.SIGKILL, 0]
        assert seen == [None, False] and "froze" in caplog.text
        assert brain.ready and all(health(wired.bot).values())
