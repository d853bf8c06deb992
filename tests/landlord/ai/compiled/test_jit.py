import importlib.util
from types import SimpleNamespace

import pytest

SOURCE = """
from landlord.ai.compiled.jit import entry

@entry
def double(number):
    return 2 * number
"""


@pytest.fixture
def unwritable_package(tmp_path, monkeypatch):
    """A file in the cache folder's place stops even root from writing there."""
    (tmp_path / "__pycache__").touch()
    (tmp_path / "module.py").write_text(SOURCE)
    monkeypatch.setattr("numba.config.CACHE_DIR", "")
    return tmp_path


def cache_in(folder, monkeypatch):
    monkeypatch.setattr(
        "numba.core.caching.AppDirs", lambda **_: SimpleNamespace(user_cache_dir=str(folder))
    )


def load(package):
    spec = importlib.util.spec_from_file_location("module", package / "module.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_the_cache_moves_to_the_users_folder(unwritable_package, monkeypatch):
    cache_in(unwritable_package / "user", monkeypatch)
    assert load(unwritable_package).double(21) == 42
    assert list((unwritable_package / "user").rglob("*.nbc"))


def test_with_nowhere_to_write_the_code_still_runs(unwritable_package, monkeypatch):
    cache_in(unwritable_package / "__pycache__" / "user", monkeypatch)
    assert load(unwritable_package).double(21) == 42
    assert not list(unwritable_package.rglob("*.nbc"))


def test_a_change_in_a_subfolder_is_compiled_afresh(tmp_path, monkeypatch):
    monkeypatch.setattr("numba.config.CACHE_DIR", "")
    (tmp_path / "module.py").write_text(SOURCE)
    (tmp_path / "inputs").mkdir()
    compiled = []
    for text in ("WIDTH = 1", "WIDTH = 1", "WIDTH = 2"):
        (tmp_path / "inputs" / "hand.py").write_text(text)
        double = load(tmp_path).double
        double(21)
        compiled.append(bool(double.stats.cache_misses))
    assert compiled == [True, False, True]
