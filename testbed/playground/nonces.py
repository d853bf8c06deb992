"""The nonces of recent messages, by which Discord knows a post that is sent twice."""

import itertools
from collections.abc import Callable

from testbed.playground.model import Message

_KEPT_SECONDS = 180  # Discord says only "the past few minutes".


class Nonces:
    """Each nonce's message, even if it has since been deleted."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._recent: dict[str, tuple[float, Message]] = {}

    def note(self, nonce: int | str | None, message: Message) -> None:
        self._forget_old()
        if nonce is not None:
            self._recent.setdefault(str(nonce), (self._now(), message))

    def find(self, nonce: int | str | None) -> Message | None:
        self._forget_old()
        found = self._recent.get(str(nonce))
        return found[1] if found else None

    def _forget_old(self) -> None:
        oldest = self._now() - _KEPT_SECONDS
        for nonce in list(itertools.takewhile(lambda n: self._recent[n][0] < oldest, self._recent)):
            del self._recent[nonce]
