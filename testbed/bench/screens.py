"""Reads the bot's messages by their controls, which are the same in every language."""

import re

from landlord.rules import Cards
from testbed.playground.client import Client
from testbed.playground.model import Json, Message

Stamp = tuple[int, int]
"""The table's deal, and the turn within it."""

_STAMPED = ("play:", "bid:", "double:", "next:")
_SELECTED, _NOT_SELECTED = "❶❷❸❹", "①②③④"
_ONLY_SELECTED = re.compile(f"10★[{_SELECTED}]")
"""Wild tens leave a label no room to count those that are not selected."""
_BLUE = 1
_COUNTDOWN = re.compile(r"<t:(\d+):R>")


def enabled(message: Message | None, *names: str) -> list[Json]:
    prefixes = tuple(f"{name}:" for name in names)
    controls = message.controls() if message else ()
    return [
        c
        for c in controls
        if not c.get("disabled") and f"{c.get('custom_id')}:".startswith(prefixes)
    ]


def panel_of(client: Client) -> Message | None:
    """The person's newest private message, if it still has a panel's controls."""
    for message in reversed(client.channel.messages.values()):
        if message.owner is client.user and message.components:
            return message if enabled(message, "more", "back", "withdraw", "open") else None
    return None


def newest_with(client: Client, *names: str) -> Message | None:
    """The person's newest private message in which one of these controls is enabled."""
    own = (m for m in reversed(client.channel.messages.values()) if m.owner is client.user)
    return next((message for message in own if enabled(message, *names)), None)


def table_of(client: Client) -> Message | None:
    """The public message of a table or a tournament that is still open."""
    public = (m for m in reversed(client.channel.messages.values()) if m.owner is None)
    return next((m for m in public if enabled(m, "hand", "enter", "entrant")), None)


def is_on_turn(panel: Message | None) -> bool:
    """Whether it waits for its player. Where there is no Hint, only the text says so."""
    is_to_play = panel is not None and "👉" in panel.content and enabled(panel, "rank")
    return bool(is_to_play or enabled(panel, "hint", "bid", "double", "next"))


def must_pass(panel: Message) -> bool:
    """Whether nothing beats the play."""
    return bool(enabled(panel, "pass")) and not enabled(panel, "lay", "pick")


def turn_of(message: Message) -> tuple[int, Stamp] | None:
    """The table and the turn that a message's controls are for."""
    for control in reversed(message.controls()):
        if control.get("custom_id", "").startswith(_STAMPED):
            return turn_named(control["custom_id"])
    return None


def turn_named(custom_id: str) -> tuple[int, Stamp]:
    _, table_id, stamp, *_ = custom_id.split(":")
    return int(table_id), read_stamp(stamp)


def read_stamp(text: str) -> Stamp:
    deal, turn = text.split(".")
    return int(deal), int(turn)


def held(message: Message) -> Cards:
    """The hand, as the rank buttons show it. Empty if they cannot."""
    buttons = enabled(message, "rank")
    if any(_ONLY_SELECTED.fullmatch(button["label"]) for button in buttons):
        return Cards()
    return sum((_counted(button, _SELECTED + _NOT_SELECTED) for button in buttons), Cards())


def selection(message: Message) -> Cards:
    buttons = (button for button in enabled(message, "rank") if button["style"] == _BLUE)
    return sum((_counted(button, _SELECTED) for button in buttons), Cards())


def _counted(button: Json, marks: str) -> Cards:
    """A rank that is held once has no mark."""
    count = sum(marks.index(c) % len(_SELECTED) + 1 for c in button["label"] if c in marks)
    return Cards.of([int(button["custom_id"].split(":")[2])] * (count or 1))


def countdown(message: Message) -> int | None:
    found = _COUNTDOWN.search(message.content)
    return int(found[1]) if found else None
