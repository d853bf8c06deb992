"""Tells the second half of a double tap from a click that was meant."""

from collections.abc import Callable
from typing import NamedTuple

import discord
from cachetools import TTLCache

# Sooner than this, no redraw has reached a finger through Discord: a repeat names a turn that has
# gone, and anything else is a program's. Later, the person has had time to look.
_SOONEST_SECONDS = 0.2
_LATEST_SECONDS = 0.55
_TRACKED = 4096


class _Button(NamedTuple):
    """A button as a finger finds it. Rows count from the foot, which stays put in a chat."""

    message_id: int
    row: int
    column: int
    label: str | None


class _Click(NamedTuple):
    at: float
    pressed: _Button | None
    offered: frozenset[_Button]


class DoubleTaps:
    """Remembers each person's last click, and the buttons that were on offer beside it."""

    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._last = TTLCache[int, _Click, float](_TRACKED, _LATEST_SECONDS, monotonic)

    def admit(
        self, user_id: int, message: discord.Message, custom_id: str, *, commits: bool
    ) -> bool:
        """False for a quick click that commits something, unless it was there beside the last."""
        buttons = _buttons(message)
        click = _Click(self._monotonic(), buttons.get(custom_id), frozenset(buttons.values()))
        last = self._last.get(user_id)
        if commits and click.pressed and last and click.at - last.at >= _SOONEST_SECONDS:
            could_aim = click.pressed in last.offered and click.pressed != last.pressed
            if not could_aim:
                return False
        self._last[user_id] = click
        return True


def _buttons(message: discord.Message) -> dict[str | None, _Button]:
    return {
        control.custom_id: _Button(message.id, row, column, control.label)
        for row, line in enumerate(reversed(message.components))
        if isinstance(line, discord.ActionRow)
        for column, control in enumerate(line.children)
        if isinstance(control, discord.Button)
    }
