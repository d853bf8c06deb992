import asyncio
import importlib.util
import subprocess
from types import SimpleNamespace
from unittest.mock import Mock

import numba
import pytest

from bot import compiling
from bot.compiling import BotBrain, fill_cache
from landlord.ai.compiled.jit import needs_compiling
from render.workers.child import start_child
from testbed.arena import compile_progress
from tests.support.standin import eventually

SOURCE = "from landlord.ai.compiled.jit import entry\n@entry\ndef double(n):\n    return 2 * n\n"


def test_only_code_that_is_not_cached_needs_compiling_and_asking_compiles_nothing(tmp_path):
    def loaded():
        spec = importlib.util.spec_from_file_location("math", tmp_path / "doubling.py")
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return module.double

    (tmp_path / "doubling.py").write_text(SOURCE)
    asking = loaded()
    assert needs_compiling(lambda: asking(21)) and not asking.signatures
    assert loaded()(21) == 42
    assert not needs_compiling(lambda: asking(21))


@pytest.mark.parametrize("cold", [True, False])
def test_a_child_is_tried_only_for_a_cold_cache_and_its_failure_costs_nothing(
    cold, monkeypatch, caplog
):
    caplog.set_level("INFO", "bot.compiling")
    started = []

    def fail(main):
        started.append(main)
        raise OSError("no more processes")

    monkeypatch.setattr("landlord.ai.compiled.jit.needs_compiling", lambda work: cold)
    monkeypatch.setattr(compiling, "start_child", fail)
    monkeypatch.setattr("landlord.ai.model.Model", lambda weights: SimpleNamespace())
    brain = BotBrain({})
    brain.warm_up()
    assert brain.ready and started == [fill_cache] * cold
    assert ("Compiling the AI" in caplog.text, "is compiled" in caplog.text) == (cold, cold)


def test_a_long_compile_is_logged_as_it_goes(monkeypatch, caplog):
    caplog.set_level("INFO", "bot.compiling")
    child = Mock(**{"wait.side_effect": [subprocess.TimeoutExpired("child", 2.5)] * 9 + [0]})
    monkeypatch.setattr(compiling.family, "cpu_seconds", Mock(side_effect=range(9)))
    assert compiling._finishes(child)
    assert caplog.messages == [f"Still compiling the AI, after {n} s." for n in (10, 20)]


async def test_a_command_tells_of_a_compile_and_of_no_other_wait(monkeypatch, capsys):
    monkeypatch.setattr(compile_progress, "_SECONDS_A_LINE", 0.005)
    with compile_progress.showing_progress():
        await asyncio.sleep(0.05)
        assert capsys.readouterr() == ("", "")
        numba.njit(lambda: 1)()
        assert "Compiling the AI" in await eventually(lambda: capsys.readouterr().err)


def test_the_compiler_stops_with_the_bot(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    with start_child(fill_cache) as child:
        child.stdin.close()
        assert child.wait(60) == 0
    assert not list(tmp_path.rglob("*.nbc"))
