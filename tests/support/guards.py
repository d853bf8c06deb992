"""The parts of the guards that tests/conftest.py puts round every test."""

import ipaddress
import logging


class LeftLoopback(RuntimeError):
    """Not an OSError, which libraries would take for an outage and retry."""


def is_loopback(host):
    if isinstance(host, bytes):
        host = host.decode(errors="replace")
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def loopback_only(function, host_of, attempts):
    """Wraps a socket function. Refusals go in `attempts` too, in case the caller swallows them."""

    def guarded(*args, **kwargs):
        host = host_of(*args, **kwargs)
        if host is not None and not is_loopback(host):
            attempts.append(host)
            raise LeftLoopback(f"Tests may reach only loopback, not {host!r}.")
        return function(*args, **kwargs)

    return guarded


def host_to_resolve(host, *_args, **_kwargs):
    return host


def host_to_reach(_socket, *args):
    """The address comes last in connect, connect_ex and sendto; a Unix socket's is a path."""
    return args[-1][0] if isinstance(args[-1], tuple) else None


class ErrorLog(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(f"{record.name}: {self.format(record)}")
