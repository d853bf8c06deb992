"""Tells the second half of a double tap from a click that was meant."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import discord
from cachetools import TTLCache

from cogs.kit.call import Call
from cogs.kit.controls import Control

# Sooner than this, no redraw has reached a finger through Discord, so a click on a new button is
# a program's. Later than the other, the person has had time to look.
_SOONEST_SECONDS = 0.2
_LATEST_SECONDS = 0.55
# Only a program tries again this soon after being ignored, and it must not be shut out.
_RETRY_SECONDS = 0.05
_KEPT_SECONDS = 3.0
_TRACKED = 4096


class _Button(NamedTuple):
    """A button as a finger finds it. Rows count from the foot, which stays put in a chat."""

    message_id: int
    row: int
    column: int
    label: str | None


@dataclass(slots=True)
class _Click:
    custom_id: str
    sent: float
    """By Discord's clock."""
    arrived: float
    pressed: _Button | None
    offered: frozenset[_Button]
    is_answered: bool = False
    ignored: "_Click | None" = None

    def gaps_since(self, other: "_Click") -> tuple[float, float]:
        """The network or a busy bot can stretch a gap or shrink it, so both ends measure it."""
        return self.sent - other.sent, self.arrived - other.arrived


class DoubleTaps:
    """Remembers each person's last click, and the buttons that were on offer beside it."""

    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._last = TTLCache[int, _Click, float](_TRACKED, _KEPT_SECONDS, monotonic)

    def admit(self, call: Call, control: Control) -> bool:
        """False for a quick click that commits something, unless it was there beside the last."""
        assert call.interaction.message is not None
        buttons, sent = _buttons(call.interaction.message), call.interaction.created_at.timestamp()
        pressed, offered = buttons.get(call.custom_id), frozenset(buttons.values())
        click = _Click(call.custom_id, sent, call.arrived, pressed, offered)
        last = self._last.get(call.user_id)
        if control.commits and pressed and last and _is_second_half(click, last, control):
            last.ignored = click
            return False
        self._last[call.user_id] = click
        return True

    def note_answered(self, call: Call) -> None:
        if (last := self._last.get(call.user_id)) and last.arrived == call.arrived:
            last.is_answered = True
            if call.was_misplaced:  # Trying again is no double tap.
                del self._last[call.user_id]


def _is_second_half(click: _Click, last: _Click, control: Control) -> bool:
    if click.pressed in last.offered and click.pressed != last.pressed:
        return False
    gaps = click.gaps_since(last)
    if any(_SOONEST_SECONDS <= gap < _LATEST_SECONDS for gap in gaps):
        return not (last.ignored and max(click.gaps_since(last.ignored)) < _RETRY_SECONDS)
    # A repeated move names a turn that has gone, and is refused with a reason instead.
    is_repeat = click.custom_id == last.custom_id and not control.names_turn
    return is_repeat and not last.is_answered and min(gaps) < _LATEST_SECONDS


def _buttons(message: discord.Message) -> dict[str | None, _Button]:
    return {
        control.custom_id: _Button(message.id, row, column, control.label)
        for row, line in enumerate(reversed(message.components))
        if isinstance(line, discord.ActionRow)
        for column, control in enumerate(line.children)
        if isinstance(control, discord.Button)
    }
