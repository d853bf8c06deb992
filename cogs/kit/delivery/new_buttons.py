"""Keeps a tap from landing on a button that came under the finger while it was on its way."""

import contextlib
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from cogs.kit.call import Call
from cogs.kit.layout import Rows

_NOTICING_SECONDS = 0.58

_Place = tuple[int, int, str | None]
"""A row, a column and the label there. Rows count from the foot, which stays put in a chat."""


@dataclass(slots=True)
class _Surprise:
    """A change to a message that its reader did not ask for."""

    is_move: bool
    noticed_by: float = math.inf


class NewButtons:
    """Knows which of one message's buttons a surprise has put where they are."""

    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._by_place: dict[_Place, _Surprise | None] = {}
        self._places: dict[str, _Place] = {}

    @contextlib.contextmanager
    def drawing(self, rows: Rows, *, is_asked_for: bool, is_move: bool) -> Iterator[None]:
        """Wraps each send. A click can arrive before Discord has confirmed it."""
        surprise = None if is_asked_for else _Surprise(is_move)
        before = self._by_place
        staying = {} if is_move else before
        self._places = {
            control["custom_id"]: (row, column, control.get("label"))
            for row, line in enumerate(filter(None, reversed(rows)))
            for column, control in enumerate(line)
        }
        self._by_place = {place: staying.get(place, surprise) for place in self._places.values()}
        try:
            yield
        except BaseException:
            self._by_place = before  # They will be new again at the next try.
            raise
        finally:
            if surprise:
                surprise.noticed_by = self._monotonic() + _NOTICING_SECONDS

    def expect(self, custom_id: str) -> None:
        """The reader has shown that they are going for this button."""
        if place := self._places.get(custom_id):
            self._by_place[place] = None

    def were_hit_by(self, call: Call) -> bool:
        place, message = self._places.get(call.custom_id), call.interaction.message
        surprise = self._by_place.get(place) if place else None
        if surprise is None or message is None or call.arrived >= surprise.noticed_by:
            return False
        # Discord may have confirmed the change long after showing it. Its own clock settles that.
        changed = message.edited_at or (message.created_at if surprise.is_move else None)
        sent = call.interaction.created_at
        return changed is None or (sent - changed).total_seconds() < _NOTICING_SECONDS
