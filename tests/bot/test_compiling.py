import importlib.util
from types import SimpleNamespace

import pytest

from bot import compiling
from bot.compiling import BotBrain, fill_cache
from landlord.ai.compiled.jit import needs_compiling
from render.workers.child import start_child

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
def test_a_child_is_tried_only_for_a_cold_cache_and_its_failure_costs_nothing(cold, monkeypatch):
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


def test_the_compiler_stops_with_the_bot(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    with start_child(fill_cache) as child:
        child.stdin.close()
        assert child.wait(60) == 0
    assert not list(tmp_path.rglob("*.nbc"))
