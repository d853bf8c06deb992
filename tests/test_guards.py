"""The guards can fail. No real socket is aimed anywhere: the wrapped functions are fakes."""

import socket
from pathlib import Path

import pytest

from tests.support.guards import LeftLoopback, host_to_reach, host_to_resolve, loopback_only


@pytest.mark.parametrize("host", ["127.0.0.1", "::1", "localhost", b"localhost", None])
def test_loopback_is_let_through(host):
    assert loopback_only(lambda *_: "resolved", host_to_resolve, [])(host, 80) == "resolved"


@pytest.mark.parametrize("host", ["example.invalid", "192.0.2.1", "localhost.invalid", ""])
def test_any_other_host_is_refused_and_remembered(host):
    reached, attempts = [], []
    connect = loopback_only(lambda *args: reached.append(args), host_to_reach, attempts)
    with pytest.raises(LeftLoopback):
        connect(None, (host, 80))
    assert (reached, attempts) == ([], [host])


def test_the_socket_module_is_guarded():
    assert socket.getaddrinfo.__name__ == socket.socket.connect.__name__ == "guarded"


@pytest.mark.allow_errors
def test_an_error_log_fails_a_test_unless_it_is_allowed(pytester):
    pytester.makeconftest(Path(__file__).with_name("conftest.py").read_text())
    pytester.makepyfile(
        """
        import logging, pytest
        def test_unexpected(): logging.error("boom")
        def test_fixture(allow_errors): logging.error("fine")
        @pytest.mark.allow_errors
        def test_marker(): logging.error("fine")
        """
    )
    result = pytester.runpytest_inprocess("-p", "no:asyncio", "-p", "no:cacheprovider")
    result.assert_outcomes(passed=3, errors=1)
    result.stdout.fnmatch_lines(["*ERROR at teardown of test_unexpected*"])
