"""The settings pages. Each control names the value that it sets, so a double tap is harmless."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from cogs.messages import words
from cogs.messages.layout import Colour, Component, Layout, Rows, button, lines, menu, option, route
from data.locales import Catalogue, catalogues
from data.store.settings import Preferences
from landlord.host.settings import RULE_NAMES, TableSettings
from landlord.host.snapshot import TableSnapshot
from landlord.host.table import SeatStatus

LANGUAGE_LABEL = "Language · 语言 · 語言"
AUTOMATIC = "auto"
NO_TABLE = 0


class Scope(StrEnum):
    PLAYER = "player"
    SOLO = "solo"
    TABLE = "table"
    SERVER = "server"


_RULES = ("level", "speed", *RULE_NAMES)
_SOUNDS = ("music", "voice", "sound_effects")
_DISPLAY = ("tracker", "effects", "grouped", "text_only")
_HABITS = ("vibration", "auto_pass")
_FIELDS = {
    Scope.PLAYER: (*_DISPLAY, *_HABITS),
    Scope.SOLO: (*_RULES, *_SOUNDS),
    Scope.TABLE: (*_RULES, *_SOUNDS, "tracker", "effects"),
    Scope.SERVER: (*_RULES, *_SOUNDS, "tracker", "effects"),
}


def read_setting(scope: Scope, field: str, value: str) -> Any:
    """What a control asks for. Raises `ValueError` for anything that no control offers."""
    if field == "language" and scope in (Scope.PLAYER, Scope.SERVER):
        if value != AUTOMATIC and value not in catalogues():
            raise ValueError("no such language")
        return None if value == AUTOMATIC else value
    if field not in _FIELDS[scope]:
        raise ValueError("no such setting")
    default = (Preferences() if scope is Scope.PLAYER else TableSettings()).get(field)
    return type(default)(value) if isinstance(default, StrEnum) else bool(("0", "1").index(value))


def player_page(say: Catalogue, preferences: Preferences) -> Layout:
    text = lines(say("settings-title"), say("settings-help"), say("settings-solo"))
    return Layout(text, _player_rows(say, preferences, NO_TABLE, with_solo=True))


def more_rows(
    say: Catalogue, preferences: Preferences, snapshot: TableSnapshot, in_guild: bool
) -> Rows:
    table, view = snapshot.table, snapshot.view
    last = [button(say("back"), route("back", table.id), Colour.BLUE)]
    if view and view.seat is not None:
        on = table.seats[view.seat].status is SeatStatus.AUTOPLAY
        if on or table.mode.allows_help:
            last.append(_switch(say, "autoplay", on, route("autoplay", table.id, int(not on))))
    if table.mode.public:
        last.append(button(say("table-rules"), route("table-rules", table.id), emoji="⚙️"))
    if in_guild:
        last.append(button(say("sound"), route("sound", table.id), emoji="🔈"))
    last.append(button(say("leave"), route("leave", table.id), Colour.RED))
    return [*_player_rows(say, preferences, table.id, with_solo=not table.mode.public), last]


def table_page(say: Catalogue, settings: TableSettings, table_id: int, editable: bool) -> Layout:
    rows = _table_rows(say, settings, Scope.TABLE, table_id)
    if not editable:
        rows = [[{**control, "disabled": True} for control in row] for row in rows]
    return Layout(say("table-rules-title" if editable else "table-rules-locked"), rows)


def server_page(say: Catalogue, settings: TableSettings) -> Layout:
    language = _language_menu(say, settings.language, Scope.SERVER, NO_TABLE)
    rows = _table_rows(say, settings, Scope.SERVER, NO_TABLE)
    return Layout(say("server-settings-title"), [[language], *rows])


def _player_rows(say: Catalogue, own: Preferences, table_id: int, *, with_solo: bool) -> Rows:
    rows = [
        [_language_menu(say, own.language, Scope.PLAYER, table_id)],
        _controls(say, own, _DISPLAY, Scope.PLAYER, table_id),
        _controls(say, own, _HABITS, Scope.PLAYER, table_id),
    ]
    if with_solo:
        rows[-1] += _controls(say, own.solo, _SOUNDS, Scope.SOLO, table_id)
        rows.append(_controls(say, own.solo, _RULES, Scope.SOLO, table_id))
    return rows


def _table_rows(say: Catalogue, settings: TableSettings, scope: Scope, table_id: int) -> Rows:
    groups = (_RULES, ("tracker", "effects"), _SOUNDS)
    return [_controls(say, settings, fields, scope, table_id) for fields in groups]


def _controls(
    say: Catalogue,
    source: Preferences | TableSettings,
    fields: Sequence[str],
    scope: Scope,
    table_id: int,
) -> list[Component]:
    controls = []
    for field in fields:
        value = source.get(field)
        if isinstance(value, StrEnum):
            values = list(type(value))
            following = values[(values.index(value) + 1) % len(values)]
            label = words.setting(say, field, value)
            controls.append(button(label, route("set", scope, table_id, field, following)))
        else:
            custom_id = route("set", scope, table_id, field, int(not value))
            controls.append(_switch(say, field, value, custom_id))
    return controls


def _switch(say: Catalogue, field: str, on: bool, custom_id: str) -> Component:
    return button(words.setting(say, field, on), custom_id, Colour.GREEN if on else Colour.GREY)


def _language_menu(say: Catalogue, chosen: str | None, scope: Scope, table_id: int) -> Component:
    """No option is preselected, as that would hide the label that everyone can read."""
    names = {code: other("language-name") for code, other in catalogues().items()}
    names[AUTOMATIC] = say("language-automatic")
    current = chosen or AUTOMATIC
    options = (
        option(f"{name} ✓" if code == current else name, code) for code, name in names.items()
    )
    return menu(route("set", scope, table_id, "language", current), LANGUAGE_LABEL, options)
