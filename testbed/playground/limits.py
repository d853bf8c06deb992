"""Discord's limits on what a bot sends. discord.py checks few of them itself."""

import re
from typing import Any

from testbed.playground.errors import ApiError
from testbed.playground.model import EPHEMERAL, Component, Json

_LINK_STYLE = 5
_SUPPRESS_EMBEDS, _SILENT = 1 << 2, 1 << 12
_COMMAND_NAME = re.compile(r"[-_'\w]{1,32}")
# Looser than Discord's own list: symbols, pictographs and keycaps pass, while words do not.
_EMOJI = re.compile(
    "[#*0-9]\ufe0f?\u20e3|[\xa9\xae\u200d\u203c-\u2bff\u3030\u303d\u3297\u3299\ufe0f"
    "\U0001f004\U0001f0cf\U0001f170-\U0001faff\U000e0020-\U000e007f]+"
)


def require(condition: object, problem: str) -> None:
    if not condition:
        raise ApiError.of(50035, problem)


def _text(holder: Json, key: str, most: int, where: str, *, needed: bool = False) -> int:
    value = holder.get(key)
    if value is None and not needed:
        return 0
    if not isinstance(value, str) or not needed <= len(value) <= most:
        raise ApiError.of(50035, f"{where}.{key} must be text of {needed:d} to {most} characters")
    return len(value)


def _items(holder: Json, key: str, least: int, most: int, where: str) -> list[Json]:
    value = holder.get(key) or []
    if not (
        isinstance(value, list)
        and least <= len(value) <= most
        and all(isinstance(item, dict) for item in value)
    ):
        raise ApiError.of(50035, f"{where}.{key} must hold {least} to {most} objects")
    return value


def check_message(payload: Json) -> None:
    flags = payload.get("flags") or 0
    require(
        isinstance(flags, int) and not flags & ~(EPHEMERAL | _SUPPRESS_EMBEDS | _SILENT),
        "only classic messages are simulated: flags may mean ephemeral, silent or without embeds",
    )
    _text(payload, "content", 2000, "message")
    allowed = payload.get("allowed_mentions") or {}
    for kind in ("users", "roles"):
        listed, parsed = allowed.get(kind) or (), allowed.get("parse") or ()
        require(len(listed) <= 100, f"allowed_mentions lists at most 100 {kind}")
        require(not (listed and kind in parsed), f"allowed_mentions both lists and parses {kind}")
    embedded = sum(map(_check_embed, _items(payload, "embeds", 0, 10, "message")))
    require(embedded <= 6000, "embeds hold more than 6000 characters")
    for attachment in _items(payload, "attachments", 0, 10, "message"):
        _text(attachment, "description", 1024, "attachment")
    ids: set[str] = set()
    for row in _items(payload, "components", 0, 5, "message"):
        require(row.get("type") == Component.ROW, "a classic message's components must be rows")
        controls = _items(row, "components", 1, 5, "row")
        for control in controls:
            if control.get("type") == Component.BUTTON:
                _check_button(control, ids)
            else:
                require(len(controls) == 1, "a select needs a row of its own")
                _check_select(control, ids)


def check_nonce(nonce: Any) -> None:
    if not isinstance(nonce, int):
        _text({"nonce": nonce}, "nonce", 25, "message")


def check_event_texts(event: Json) -> None:
    _text(event, "name", 100, "event", needed=True)
    _text(event, "description", 1000, "event")
    _text(event.get("entity_metadata") or {}, "location", 100, "entity_metadata", needed=True)


def _check_embed(embed: Json) -> int:
    size = _text(embed, "title", 256, "embed") + _text(embed, "description", 4096, "embed")
    size += _text(embed.get("footer") or {}, "text", 2048, "embed.footer")
    size += _text(embed.get("author") or {}, "name", 256, "embed.author")
    for entry in _items(embed, "fields", 0, 25, "embed"):
        size += _text(entry, "name", 256, "field") + _text(entry, "value", 1024, "field")
    return size


def _claim_id(control: Json, ids: set[str]) -> None:
    _text(control, "custom_id", 100, "component", needed=True)
    if control["custom_id"] in ids:
        raise ApiError.of(50035, f"custom_id {control['custom_id']!r} is used twice")
    ids.add(control["custom_id"])


def _check_emoji(holder: Json) -> None:
    emoji = holder.get("emoji")
    if emoji and not emoji.get("id") and not _EMOJI.fullmatch(emoji.get("name") or ""):
        raise ApiError.of(50035, f"{emoji.get('name')!r} is not an emoji")


def _check_button(button: Json, ids: set[str]) -> None:
    labelled = _text(button, "label", 80, "button")
    require(labelled or button.get("emoji"), "a button needs a label or an emoji")
    _check_emoji(button)
    if button.get("style") == _LINK_STYLE:
        _text(button, "url", 512, "button", needed=True)
        require("custom_id" not in button, "a link button has no custom_id")
    else:
        require(button.get("style") in (1, 2, 3, 4), "button.style must be 1 to 5")
        _claim_id(button, ids)


def _check_select(select: Json, ids: set[str]) -> None:
    require(select.get("type") == Component.SELECT, "that kind of component is not simulated")
    _claim_id(select, ids)
    _text(select, "placeholder", 150, "select")
    options = _items(select, "options", 1, 25, "select")
    for option in options:
        _text(option, "label", 100, "option", needed=True)
        _text(option, "value", 100, "option", needed=True)
        _text(option, "description", 100, "option")
        _check_emoji(option)
    require(len({option["value"] for option in options}) == len(options), "option values repeat")
    least, most = select.get("min_values", 1), select.get("max_values", 1)
    require(
        0 <= least <= most and 1 <= most <= len(options),
        "a select needs min_values <= max_values <= its number of options",
    )
    require(sum(bool(o.get("default")) for o in options) <= most, "too many default options")


def modal_input(item: Json) -> Json | None:
    """The input inside a modal's row or label; None for plain text."""
    if item.get("type") == Component.TEXT:
        return None
    if item.get("type") == Component.LABEL:
        inner: Json = item.get("component") or {}
        return inner
    require(item.get("type") == Component.ROW, "a modal holds labels, rows and text")
    return _items(item, "components", 1, 1, "modal.row")[0]


def check_modal(modal: Json) -> None:
    _text(modal, "custom_id", 100, "modal", needed=True)
    _text(modal, "title", 45, "modal", needed=True)
    ids: set[str] = set()
    for item in _items(modal, "components", 1, 5, "modal"):
        entry = modal_input(item)
        if entry is None:
            _text(item, "content", 4000, "text", needed=True)
            continue
        _text(item if item["type"] == Component.LABEL else entry, "label", 45, "input", needed=True)
        _text(item, "description", 100, "label")
        require(not entry.get("disabled"), "nothing in a modal may be disabled")
        if entry.get("type") == Component.TEXT_INPUT:
            _claim_id(entry, ids)
            _text(entry, "placeholder", 100, "input")
            _text(entry, "value", 4000, "input")
        else:
            _check_select(entry, ids)


def check_choices(holder: Json) -> list[Json]:
    choices = _items(holder, "choices", 0, 25, "option")
    for choice in choices:
        for name in _spellings(choice, "name"):
            _text({"name": name}, "name", 100, "choice", needed=True)
        if not isinstance(choice.get("value"), int | float):
            _text(choice, "value", 100, "choice", needed=True)
    return choices


def check_commands(commands: Any) -> None:
    _check_siblings(_items({"commands": commands}, "commands", 0, 100, "application"))


def _spellings(item: Json, key: str) -> list[Any]:
    return [item.get(key), *(item.get(f"{key}_localizations") or {}).values()]


def _check_siblings(items: list[Json]) -> None:
    for item in items:
        for name in _spellings(item, "name"):
            valid = isinstance(name, str) and _COMMAND_NAME.fullmatch(name) and name == name.lower()
            require(valid, f"{name!r} is not a command or option name")
        for text in _spellings(item, "description"):
            _text({"description": text}, "description", 100, item["name"], needed=True)
        require(
            not (check_choices(item) and item.get("autocomplete")),
            f"{item['name']} has both choices and autocomplete",
        )
        options = _items(item, "options", 0, 25, item["name"])
        needed = [bool(option.get("required")) for option in options]
        require(needed == sorted(needed, reverse=True), "required options must come first")
        _check_siblings(options)
    translations = [item.get("name_localizations") or {} for item in items]
    for locale in {None}.union(*translations):
        names = [t.get(locale, item["name"]) for item, t in zip(items, translations, strict=True)]
        require(len(set(names)) == len(names), f"names repeat among {names}")
