"""Time as a machine with nothing else to do would have it, and without the waiting.

When the event loop has only timers to wait for, the clocks jump to the next one. While anything
computes or waits for a core they crawl, so no deadline passes because the machine is busy, yet a
hang still ends. While the loop waits for a thread that is asleep, as on a lock, they run as usual.
"""

import asyncio
import threading
import time
from contextlib import contextmanager, suppress

import aiosqlite
import psutil
import pytest

_CRAWL = 1 / 30
_LOOK_EVERY_SECONDS = 0.05
# Linux delivers on loopback within the call that sends. Other systems take a moment.
_LOOPBACK_SECONDS = 0 if psutil.LINUX else 0.005
_real_monotonic, _real_time = time.monotonic, time.time


def _wants_the_machine(pid):
    with suppress(psutil.Error):
        return psutil.Process(pid).status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
    return False


def _others_are_at_work():
    """This process's other threads, and its children. Only Linux can tell."""
    threads = set(threading.enumerate()) - {threading.current_thread()}
    return psutil.LINUX and (
        any(_wants_the_machine(thread.native_id) for thread in threads)
        or any(_wants_the_machine(child.pid) for child in psutil.Process().children())
    )


class _IdleTime:
    def __init__(self, select):
        self._select, self._began, self._epoch = select, _real_monotonic(), _real_time()
        self._skipped, self._threads, self._processes = 0.0, 0, []

    def _elapsed(self):
        return (_real_monotonic() - self._began) * _CRAWL + self._skipped

    def monotonic(self):
        return self._began + self._elapsed()

    def time(self):
        return self._epoch + self._elapsed()

    def select(self, timeout):
        if not timeout:
            return self._select(timeout)
        if any(process.returncode is None for process in self._processes):
            return self._select(min(timeout / _CRAWL, 60))
        if self._threads:
            timeout = min(timeout, _LOOK_EVERY_SECONDS)
        events = self._select(timeout if self._threads else _LOOPBACK_SECONDS)
        if not events and not (self._threads and _others_are_at_work()):
            self._skipped += timeout
        return events

    def counting_futures(self, wrap_future):
        def finished(_future):
            self._threads -= 1

        def counted(*arguments, **options):
            future = wrap_future(*arguments, **options)
            self._threads += 1
            future.add_done_callback(finished)
            return future

        return counted

    def noting_processes(self, start):
        async def noted(*arguments, **options):
            self._processes.append(await start(*arguments, **options))
            return self._processes[-1]

        return noted

    def counting_calls(self, method):
        async def counted(*arguments, **options):
            self._threads += 1
            try:
                return await method(*arguments, **options)
            finally:
                self._threads -= 1

        return counted


@contextmanager
def idle_time():
    """For the running loop. The clocks also crawl while a process that it has started lives."""
    selector = asyncio.get_running_loop()._selector
    if "select" in vars(selector):  # It is in force already.
        yield
        return
    clock = _IdleTime(selector.select)
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(vars(selector), "select", clock.select)
        patch.setattr(time, "time", clock.time)
        patch.setattr(time, "monotonic", clock.monotonic)
        patch.setattr(time, "perf_counter", clock.monotonic)
        patch.setattr("simcord._dpy_internals._REAL_MONOTONIC", clock.monotonic)
        start = clock.noting_processes(asyncio.create_subprocess_exec)
        patch.setattr(asyncio, "create_subprocess_exec", start)
        for module in (asyncio, asyncio.futures):
            patch.setattr(module, "wrap_future", clock.counting_futures(module.wrap_future))
        for name in ("_connect", "_execute", "close"):
            method = getattr(aiosqlite.Connection, name)
            patch.setattr(aiosqlite.Connection, name, clock.counting_calls(method))
        yield
