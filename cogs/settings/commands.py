"""`/settings`, a table's rules, and every control that sets something."""

import contextlib
from dataclasses import dataclass, replace
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit import command_text, markdown
from cogs.kit.call import Call
from cogs.kit.layout import Layout
from cogs.kit.managers import require_manager
from cogs.kit.router import Router
from cogs.play.panels import Panels
from cogs.settings import pages
from cogs.settings.controls import NO_TABLE, Scope, SettingControl, Tab, TabButton, TableRulesButton
from cogs.table.page import Panel
from cogs.table.presenters import Presenters
from data.locales import catalogue, words
from data.store import Store
from data.store.preference_cache import PreferenceCache
from data.store.settings import Preferences
from landlord.host.host import Host
from landlord.host.live import LiveTable
from landlord.host.state.settings import RULE_NAMES
from landlord.rules import Refusal

_FROM_NEXT_HAND = {"level", "hands", "hints", *RULE_NAMES}


@dataclass(eq=False)
class SettingsCog(commands.Cog):
    """Changes a player's, a table's or a server's settings."""

    router: Router
    store: Store
    host: Host
    panels: Panels
    preferences: PreferenceCache
    presenters: Presenters

    async def cog_load(self) -> None:
        self.router.add(SettingControl, self._set)
        self.router.add(TabButton, self._turn_page)
        self.router.add(TableRulesButton, self._table_rules)

    @app_commands.command(**command_text.named("settings"))
    async def settings(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._show)

    async def _show(self, call: Call, tab: Tab | None = None) -> None:
        await call.show(pages.player_page(call.say, call.preferences, tab))

    async def _table_rules(self, call: Call, button: TableRulesButton) -> None:
        await call.send(_table_page(call, await self.panels.table(call, button.table_id), None))

    async def _turn_page(self, call: Call, button: TabButton) -> None:
        async def turn_panel(panel: Panel) -> None:
            panel.state.turn_to(button.tab)

        if button.scope is Scope.SERVER:
            require_manager(call)
            server = await self.store.settings.of_server(call.guild_id)
            await call.show(pages.server_page(call.say, server.settings, button.tab))
        elif button.scope is Scope.TABLE:
            live = await self.panels.table(call, button.table_id)
            await call.show(_table_page(call, live, button.tab))
        elif button.table_id == NO_TABLE:
            await self._show(call, button.tab)
        else:
            await self.panels.click(call, button.table_id, turn_panel, tap=True)

    async def _set(self, call: Call, control: SettingControl) -> None:
        scope, table_id, field = control.scope, control.table_id, control.setting
        wanted = control.wanted(call.picked)

        async def set_in_panel(panel: Panel) -> None:
            panel.state.turn_to(control.tab or Tab.GAME)
            await self._set_for_player(call, scope, field, wanted)
            if field in _FROM_NEXT_HAND:
                panel.state.note(call.say("from-next-hand"))

        if scope is Scope.SERVER:
            await self._set_for_server(call, control, wanted)
        elif scope is Scope.TABLE:
            await self._set_for_table(call, control, wanted)
        elif table_id == NO_TABLE:
            await self._set_for_player(call, scope, field, wanted)
            await self._show(call, control.tab)
        else:
            await self.panels.click(call, table_id, set_in_panel)

    async def _set_for_table(self, call: Call, control: SettingControl, wanted: Any) -> None:
        live, field = await self.panels.table(call, control.table_id), control.setting
        is_news = live.table.settings.get(field) != wanted
        await live.configure(call.user_id, lambda settings: settings.having(field, wanted))
        waits = field in _FROM_NEXT_HAND and not live.table.in_lobby
        for panel in self.presenters.of(live).panels.values():
            if is_news and panel.user_id != call.user_id:
                say = panel.say
                name = markdown.short_names(say, call.person)
                if panel.state.news and panel.state.news.setting != field:
                    panel.state.tell_news(say("rules-changed-several", name=name), None)
                else:
                    key = "rules-changed-next" if waits else "rules-changed"
                    setting = words.setting(say, field, wanted)
                    panel.state.tell_news(say(key, name=name, setting=setting), field)
                panel.refresh()
        await call.show(_table_page(call, live, control.tab))

    async def _set_for_player(self, call: Call, scope: Scope, field: str, wanted: Any) -> None:
        def change(own: Preferences) -> Preferences:
            if scope is Scope.SOLO:
                return replace(own, solo=own.solo.having(field, wanted))
            return replace(own, **{field: wanted})

        call.preferences = await self.preferences.change(call.user_id, change)
        for live in self.host.tables_of(call.user_id):
            presenter = self.presenters.of(live)
            if call.user_id in presenter.panels:
                presenter.panel(call.user_id, call.say, call.preferences)
            with contextlib.suppress(Refusal):
                await self.panels.attend(call, live)
            presenter.refresh()

    async def _set_for_server(self, call: Call, control: SettingControl, wanted: Any) -> None:
        require_manager(call)
        field = control.setting
        settings = await self.store.settings.change_server(
            call.guild_id, lambda settings: settings.having(field, wanted)
        )
        await call.show(pages.server_page(call.say, settings, control.tab))
        if field == "language":
            locale = call.interaction.guild_locale
            code = catalogue(settings.language, locale.value if locale else "").code
            for live in list(self.host.tables.values()):
                if live.table.mode.public and live.table.place.guild_id == call.guild_id:
                    with contextlib.suppress(Refusal):
                        await live.configure(None, lambda own: replace(own, language=code))


def _table_page(call: Call, live: LiveTable, tab: Tab | None) -> Layout:
    table = live.table
    editable = table.opener == call.user_id
    return pages.table_page(call.say, table.settings, table.id, tab, editable=editable)
