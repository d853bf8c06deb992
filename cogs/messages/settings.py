"""The settings pages."""

from collections.abc import Sequence

from cogs.controls.base import Colour, option
from cogs.controls.panel import AutoplayButton, BackButton
from cogs.controls.settings import (
    AUTOMATIC,
    DISPLAY,
    EXTRAS,
    GAME,
    HABITS,
    NO_TABLE,
    SOUNDS,
    Scope,
    SettingControl,
    TableRulesButton,
)
from cogs.controls.table import LeaveButton, SoundButton
from cogs.messages.layout import Component, Layout, Rows, in_rows, lines
from data.locales import Catalogue, catalogues, words
from data.store.settings import Preferences
from landlord.host.settings import TableSettings
from landlord.host.snapshot import TableSnapshot
from landlord.host.table import SeatStatus

LANGUAGE_LABEL = "Language · 语言 · 語言"


def player_page(say: Catalogue, preferences: Preferences) -> Layout:
    text = lines(say("settings-title"), say("settings-help"), say("settings-solo"))
    return Layout(text, _player_rows(say, preferences, NO_TABLE, with_solo=True))


def more_rows(say: Catalogue, own: Preferences, snapshot: TableSnapshot, has_bot: bool) -> Rows:
    table, view = snapshot.table, snapshot.view
    last = [BackButton(table.id).draw(say)]
    if view and view.seat is not None:
        on = table.seats[view.seat].status is SeatStatus.AUTOPLAY
        if on or table.mode.allows_help:
            last.append(AutoplayButton(table.id, not on).draw(say, colour=_colour_of(on)))
    if table.mode.public:
        last.append(TableRulesButton(table.id).draw(say))
    if has_bot:
        last.append(SoundButton(table.id).draw(say))
    last.append(LeaveButton(table.id).draw(say, colour=Colour.RED))
    return [*_player_rows(say, own, table.id, with_solo=not table.mode.public), last]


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
        _buttons(say, own, DISPLAY, Scope.PLAYER, table_id),
        _buttons(say, own, HABITS, Scope.PLAYER, table_id),
    ]
    if with_solo:
        rows[-1] += _buttons(say, own.solo, SOUNDS, Scope.SOLO, table_id)
        rows += in_rows(_buttons(say, own.solo, GAME, Scope.SOLO, table_id))
    return rows


def _table_rows(say: Catalogue, settings: TableSettings, scope: Scope, table_id: int) -> Rows:
    groups = (_buttons(say, settings, names, scope, table_id) for names in (GAME, EXTRAS, SOUNDS))
    return [row for group in groups for row in in_rows(group)]


def _buttons(
    say: Catalogue,
    source: Preferences | TableSettings,
    names: Sequence[str],
    scope: Scope,
    table_id: int,
) -> list[Component]:
    buttons = []
    for name in names:
        value = source.get(name)
        control = SettingControl.after(scope, table_id, name, value)
        buttons.append(control.labelled(words.setting(say, name, value), colour=_colour_of(value)))
    return buttons


def _colour_of(value: object) -> Colour:
    return Colour.GREEN if value is True else Colour.GREY


def _language_menu(say: Catalogue, chosen: str | None, scope: Scope, table_id: int) -> Component:
    """No option is preselected, as that would hide the label that everyone can read."""
    names = {code: other("language-name") for code, other in catalogues().items()}
    names[AUTOMATIC] = say("language-automatic")
    current = chosen or AUTOMATIC
    options = (
        option(f"{name} ✓" if code == current else name, code) for code, name in names.items()
    )
    return SettingControl(scope, table_id, "language", current).offering(LANGUAGE_LABEL, options)
