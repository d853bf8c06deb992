"""Guards round every test: loopback only, no settings from outside, no unexpected ERROR log."""

import gc
import importlib
import itertools
import logging
import os
import socket

import pytest

from tests.support import patient
from tests.support.ai import warm_brain
from tests.support.games import seed_deals
from tests.support.guards import ErrorLog, host_to_reach, host_to_resolve, loopback_only
from tests.support.host import open_hall


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: a sweep, training, or a long run of real processes")
    config.addinivalue_line("markers", "allow_errors: the test is meant to log at ERROR level")
    config.addinivalue_line("markers", "runs_first: it mostly waits, so others can run meanwhile")
    # RLCard unzips its tables when first imported, which two workers must not do at once.
    if not hasattr(config, "workerinput"):
        importlib.import_module("rlcard.games.doudizhu.utils")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Spares the garbage collector the libraries' objects, which it would walk again and again."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(200_000)
        gc.enable()


# Tests that need the same slow preparation go to one worker, so that it is done once.
GROUPS = {
    "kernels": ("tests/landlord/ai/compiled/", "tests/tools/training/"),
    "every_play": ("tests/landlord/rules/test_plays.py", "tests/landlord/rules/test_wild_plays.py"),
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("slow"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]
    for item, (name, paths) in itertools.product(items, GROUPS.items()):
        if item.nodeid.startswith(paths):
            item.add_marker(pytest.mark.xdist_group(name))
    items.sort(key=lambda item: item.get_closest_marker("runs_first") is None)


@pytest.fixture(autouse=True)
def _loopback_only():
    attempts = []
    with pytest.MonkeyPatch.context() as patch:
        for name in ("getaddrinfo", "gethostbyname"):
            guarded = loopback_only(getattr(socket, name), host_to_resolve, attempts)
            patch.setattr(socket, name, guarded)
        for name in ("connect", "connect_ex", "sendto"):
            guarded = loopback_only(getattr(socket.socket, name), host_to_reach, attempts)
            patch.setattr(socket.socket, name, guarded)
        yield
    assert not attempts, f"The test tried to reach {attempts}."


@pytest.fixture(autouse=True, scope="session")
def _no_outside_settings(tmp_path_factory):
    """A developer's own token and database must never be picked up."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("DISCORD_", "DOUDIZHU_")):
                patch.delenv(name)
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("user-data")))
        yield


@pytest.fixture
def allow_errors():
    """Ask for this, or use the marker of the same name, where an ERROR log is expected."""


@pytest.fixture(autouse=True)
def _no_error_logs(request):
    """discord.py and asyncio only log what a handler or a task raises."""
    errors = ErrorLog()
    logging.getLogger().addHandler(errors)
    yield
    logging.getLogger().removeHandler(errors)
    allowed = "allow_errors" in request.fixturenames or request.node.get_closest_marker(
        "allow_errors"
    )
    if errors.lines and not allowed:
        pytest.fail("Unexpected ERROR log:\n" + "\n".join(errors.lines), pytrace=False)


@pytest.fixture
def seeded_deals(monkeypatch):
    seed_deals(monkeypatch)


@pytest.fixture
def compiled_ai():
    """Ask for this before starting a real bot, which would compile only on a core that is free."""
    warm_brain()


@pytest.fixture
def patient_standin(monkeypatch):
    """For a bot in another process, which a busy machine can hold up past Discord's deadline."""
    for name, value in patient.LIMITS.items():
        monkeypatch.setattr(name, value)


@pytest.fixture
async def hall(tmp_path, seeded_deals):
    async with open_hall(tmp_path) as opened:
        yield opened
