"""The settings pages. A row holds two settings, which is all that a phone has room for."""

from collections.abc import Iterable, Mapping

from cogs.kit.controls import Colour, option
from cogs.kit.layout import Component, Layout, Rows, in_pairs, lines, small
from cogs.settings.controls import (
    AUTOMATIC,
    NO_TABLE,
    SETTINGS,
    Scope,
    SettingControl,
    Tab,
    TabButton,
)
from data.locales import Catalogue, catalogues, words
from data.store.settings import Preferences
from landlord.host.state.settings import TableSettings

LANGUAGE_LABEL = "Language · 语言 · 語言"
_OWN_TABS = (Tab.SOLO, Tab.PANEL, Tab.AUDIO, Tab.LIMITS)


def player_page(say: Catalogue, own: Preferences, tab: Tab | None = None) -> Layout:
    tab = tab if tab in _OWN_TABS else Tab.SOLO
    language = language_menu(say, own.language, Scope.PLAYER, NO_TABLE)
    rows = [
        *([[language]] if tab is Tab.SOLO else []),
        *own_rows(say, own, NO_TABLE, tab),
        tab_row(say, Scope.PLAYER, NO_TABLE, _OWN_TABS, tab),
    ]
    return Layout(lines(say("settings-title"), say(f"tab-{tab}.about")), rows)


def table_page(
    say: Catalogue, settings: TableSettings, table_id: int, tab: Tab | None, *, editable: bool
) -> Layout:
    *rows, tabs = _table_rows(say, settings, Scope.TABLE, table_id, tab)
    if not editable:
        rows = [[{**control, "disabled": True} for control in row] for row in rows]
    title = "tab-seats.about" if tab is Tab.SEATS else "table-rules-title"
    return Layout(say(title if editable else "table-rules-locked"), [*rows, tabs])


def server_page(say: Catalogue, settings: TableSettings, tab: Tab | None = None) -> Layout:
    language = language_menu(say, settings.language, Scope.SERVER, NO_TABLE)
    rows = _table_rows(say, settings, Scope.SERVER, NO_TABLE, tab)
    about = say("tab-limits.about") if tab is Tab.LIMITS else small(say("server-settings-zone"))
    return Layout(lines(say("server-settings-title"), about), [[language], *rows])


def own_rows(say: Catalogue, own: Preferences, table_id: int, tab: Tab) -> Rows:
    if tab is Tab.PANEL:
        return _setting_rows(say, own, Scope.PLAYER, table_id, tab)
    return _setting_rows(say, own.solo, Scope.SOLO, table_id, tab)


def _table_rows(
    say: Catalogue, settings: TableSettings, scope: Scope, table_id: int, tab: Tab | None
) -> Rows:
    tab = tab if tab in SETTINGS[scope] else Tab.RULES
    tabs = tab_row(say, scope, table_id, SETTINGS[scope], tab)
    return [*_setting_rows(say, settings, scope, table_id, tab), tabs]


def _setting_rows(
    say: Catalogue, source: Preferences | TableSettings, scope: Scope, table_id: int, tab: Tab
) -> Rows:
    buttons = []
    for name in SETTINGS[scope][tab]:
        value = source.get(name)
        control = SettingControl.after(scope, table_id, name, value)
        buttons.append(control.labelled(words.setting(say, name, value), colour=colour_of(value)))
    return in_pairs(buttons)


def tab_row(
    say: Catalogue, scope: Scope, table_id: int, tabs: Iterable[Tab], shown: Tab
) -> list[Component]:
    return [TabButton(scope, table_id, tab).draw(say, enabled=tab is not shown) for tab in tabs]


def colour_of(value: object) -> Colour:
    return Colour.GREEN if value is True else Colour.GREY


def language_menu(say: Catalogue, chosen: str | None, scope: Scope, table_id: int) -> Component:
    """No option is preselected, as that would hide the label that everyone can read."""
    names = {code: other("language-name") for code, other in catalogues().items()}
    names[AUTOMATIC] = say("language-automatic")
    current = chosen or AUTOMATIC
    options = (
        option(f"{name} ✓" if code == current else name, code) for code, name in names.items()
    )
    return SettingControl(scope, table_id, "language", current).offering(LANGUAGE_LABEL, options)


def kept_despite(
    say: Catalogue, settings: TableSettings, asked: Mapping[str, str | int | None]
) -> list[str]:
    """An open game's settings, where they are not the ones that a command asked for."""
    differing = (name for name in asked if asked[name] and str(asked[name]) != settings.get(name))
    return [words.setting(say, name, settings.get(name)) for name in differing]
