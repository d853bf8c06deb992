"""The settings pages. A row holds two settings, which is all that a phone has room for."""

from collections.abc import Iterable, Mapping

from cogs.kit import fitting
from cogs.kit.controls import Colour, option
from cogs.kit.layout import Component, Layout, Rows, in_pairs, lines, small
from cogs.play.controls import AutoplayButton, BackButton
from cogs.settings.controls import (
    AUTOMATIC,
    NO_TABLE,
    SETTINGS,
    Scope,
    SettingControl,
    Tab,
    TabButton,
    TableRulesButton,
)
from cogs.table.controls import LeaveButton, SoundButton
from cogs.table.messages.seat import PanelPage
from data.locales import Catalogue, catalogue, catalogues, words
from data.store.settings import Preferences
from landlord.host.state.settings import TableSettings
from landlord.host.state.snapshot import TableSnapshot
from landlord.host.state.table import SeatStatus

LANGUAGE_LABEL = "Language · 语言 · 語言"
_OWN_TABS = (Tab.SOLO, Tab.PANEL, Tab.AUDIO, Tab.LIMITS)
_PRIVATE_GAMES_TABS = (Tab.GAME, Tab.SOLO, Tab.PANEL, Tab.AUDIO)


def player_page(say: Catalogue, own: Preferences, tab: Tab | None = None) -> Layout:
    tab = tab if tab in _OWN_TABS else Tab.SOLO
    language = _language_menu(say, own.language, Scope.PLAYER, NO_TABLE)
    rows = [
        *([[language]] if tab is Tab.SOLO else []),
        *_own_rows(say, own, NO_TABLE, tab),
        _tabs(say, Scope.PLAYER, NO_TABLE, _OWN_TABS, tab),
    ]
    return Layout(lines(say("settings-title"), say(f"tab-{tab}.about")), rows)


def more_page(
    page: PanelPage, own: Preferences, tab: Tab, note: str | None, *, has_bot: bool
) -> Layout:
    say, snapshot, table = page.say, page.snapshot, page.snapshot.table
    tabs = _PRIVATE_GAMES_TABS if table.mode.private else (Tab.GAME, Tab.PANEL)
    # Back leaves no room for another tab, but here Solo has a row to spare for the limits.
    tab = Tab.SOLO if tab is Tab.LIMITS else tab
    tab = tab if tab in tabs else Tab.GAME
    last = [BackButton(table.id).draw(say), *_tabs(say, Scope.PLAYER, table.id, tabs, tab)]
    if tab is not Tab.GAME:
        text = fitting.three_lines(page.heading, [say(f"tab-{tab}.about")], note)
        limits = _own_rows(say, own, table.id, Tab.LIMITS) if tab is Tab.SOLO else []
        return Layout(text, [*_own_rows(say, own, table.id, tab), *limits, last])
    code = small(say("seed-hash", hash=snapshot.seed_hash)) if snapshot.seed_hash else ""
    if snapshot.seed and not note:
        text = lines(code, small(say("seed", seed=snapshot.seed.hex())))
    else:
        text = fitting.three_lines(page.heading, [code], note)
    language = _language_menu(say, own.language, Scope.PLAYER, table.id)
    return Layout(text, [[language], *_game_rows(say, snapshot, has_bot), last])


def table_page(
    say: Catalogue, settings: TableSettings, table_id: int, tab: Tab | None, *, editable: bool
) -> Layout:
    *rows, tabs = _table_rows(say, settings, Scope.TABLE, table_id, tab)
    if not editable:
        rows = [[{**control, "disabled": True} for control in row] for row in rows]
    return Layout(say("table-rules-title" if editable else "table-rules-locked"), [*rows, tabs])


def server_page(say: Catalogue, settings: TableSettings, tab: Tab | None = None) -> Layout:
    language = _language_menu(say, settings.language, Scope.SERVER, NO_TABLE)
    rows = _table_rows(say, settings, Scope.SERVER, NO_TABLE, tab)
    about = say("tab-limits.about") if tab is Tab.LIMITS else None
    return Layout(lines(say("server-settings-title"), about), [[language], *rows])


def language_note(say: Catalogue) -> Layout:
    """For a client whose locale serves two languages: the other is one tap away."""
    other = catalogue(say("language-note.other"))
    button = SettingControl(Scope.PLAYER, NO_TABLE, "language", other.code)
    return Layout(say("language-note"), [[button.labelled(other("language-name"))]])


def _game_rows(say: Catalogue, snapshot: TableSnapshot, has_bot: bool) -> Rows:
    table, seat = snapshot.table, snapshot.own_seat
    own, shared = [], []
    on = seat is not None and seat.status is SeatStatus.AUTOPLAY
    if seat and (on or table.mode.allows_help):
        autoplay = AutoplayButton(table.id, not on)
        own.append(autoplay.draw(say, enabled=snapshot.holds_cards, colour=_colour_of(on)))
    own.append(LeaveButton(table.id).draw(say, colour=Colour.RED))
    if table.mode.public:
        shared.append(TableRulesButton(table.id).draw(say))
    if has_bot and not table.mode.directed:
        shared.append(SoundButton(table.id).draw(say))
    return [own, shared] if shared else [own]


def _own_rows(say: Catalogue, own: Preferences, table_id: int, tab: Tab) -> Rows:
    if tab is Tab.PANEL:
        return _setting_rows(say, own, Scope.PLAYER, table_id, tab)
    return _setting_rows(say, own.solo, Scope.SOLO, table_id, tab)


def _table_rows(
    say: Catalogue, settings: TableSettings, scope: Scope, table_id: int, tab: Tab | None
) -> Rows:
    tab = tab if tab in SETTINGS[scope] else Tab.RULES
    tabs = _tabs(say, scope, table_id, SETTINGS[scope], tab)
    return [*_setting_rows(say, settings, scope, table_id, tab), tabs]


def _setting_rows(
    say: Catalogue, source: Preferences | TableSettings, scope: Scope, table_id: int, tab: Tab
) -> Rows:
    buttons = []
    for name in SETTINGS[scope][tab]:
        value = source.get(name)
        control = SettingControl.after(scope, table_id, name, value)
        buttons.append(control.labelled(words.setting(say, name, value), colour=_colour_of(value)))
    return in_pairs(buttons)


def _tabs(
    say: Catalogue, scope: Scope, table_id: int, tabs: Iterable[Tab], shown: Tab
) -> list[Component]:
    return [TabButton(scope, table_id, tab).draw(say, enabled=tab is not shown) for tab in tabs]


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


def kept_despite(
    say: Catalogue, settings: TableSettings, asked: Mapping[str, str | int | None]
) -> list[str]:
    """An open game's settings, where they are not the ones that a command asked for."""
    differing = (name for name in asked if asked[name] and str(asked[name]) != settings.get(name))
    return [words.setting(say, name, settings.get(name)) for name in differing]
