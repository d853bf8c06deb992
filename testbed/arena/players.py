"""Contestants: a level of the bot's own AI, and a program that speaks JSON lines."""

import gc
import queue
import shlex
import subprocess
import threading
import time
from contextlib import suppress
from typing import Protocol

from data.weights import load_weights
from landlord.ai import Brain, Level, Objective
from landlord.ai.protocol import MAX_LINE, ProtocolError, read_answer, write_request
from landlord.rules import Action, View
from testbed.errors import RunFailed


class Contestant(Protocol):
    """Anything that can play a seat in the arena."""

    cpu_seconds: list[float]
    """For each decision since the list was last cleared. Empty for an outside program."""

    def act(self, view: View, seed: int) -> Action: ...

    def close(self) -> None: ...


def ready_brain(level: Level) -> Brain:
    """A brain that really plays at this level: here nothing may stand in for it."""
    brain = Brain(None if level is Level.EASY else load_weights())
    brain.warm_up()
    if brain.level_in_use(level) is not level:
        raise RunFailed(f"The {level} level needs the AI's model, which could not be loaded.")
    gc.freeze()  # As the bot does: walking Numba's objects again takes a tenth of a second.
    return brain


class BuiltIn:
    """One of the bot's own levels."""

    def __init__(self, level: Level, objective: Objective) -> None:
        self._brain, self._level, self._objective = ready_brain(level), level, objective
        self.cpu_seconds: list[float] = []

    def act(self, view: View, seed: int) -> Action:
        started = time.thread_time()
        action = self._brain.choose(
            view, self._level, seed=seed, objective=self._objective, may_open=False
        )
        self.cpu_seconds.append(time.thread_time() - started)
        return action

    def close(self) -> None:
        """There is nothing to release."""


class Program:
    """An outside program that speaks the engine protocol."""

    def __init__(self, command: str, timeout: float) -> None:
        self._command, self._timeout = command, timeout
        self.cpu_seconds: list[float] = []
        try:
            words = shlex.split(command)
            if not words:
                raise ValueError("it is empty")
            self._process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            raise RunFailed(
                f"{command!r} is not easy, normal or expert, nor a command that starts: {error}."
            ) from None
        # A thread reads, since not every system can wait on a pipe with a time limit.
        self._lines: queue.Queue[bytes] = queue.Queue(1)
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as output:
            while line := output.readline(MAX_LINE + 1):
                self._lines.put(line)
        self._lines.put(b"")

    def act(self, view: View, seed: int) -> Action:
        assert self._process.stdin is not None
        request = write_request(view)
        try:
            self._process.stdin.write(f"{request}\n".encode())
            self._process.stdin.flush()
            line = self._lines.get(timeout=self._timeout).decode(errors="replace")
        except OSError:
            line = ""
        except queue.Empty:
            raise self._fault(f"gave no answer in {self._timeout:g} s to {request}") from None
        if not line:
            raise self._fault(f"stopped without answering {request}")
        try:
            return read_answer(line, view)
        except ProtocolError as error:
            raise self._fault(f"answered {request} with {line.strip()[:200]!r}: {error}") from None

    def _fault(self, what: str) -> RunFailed:
        return RunFailed(f"The program {self._command!r} {what}.")

    def close(self) -> None:
        assert self._process.stdin is not None
        with suppress(OSError):
            self._process.stdin.close()
        try:
            self._process.wait(1)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()


def contestant(name: str, objective: Objective, timeout: float) -> Contestant:
    return BuiltIn(Level(name), objective) if name in list(Level) else Program(name, timeout)
