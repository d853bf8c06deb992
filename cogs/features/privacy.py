"""`/privacy`: a player's data, to take away or to erase."""

import contextlib

import discord
from discord import app_commands

from cogs import command_text
from cogs.call import Call
from cogs.features.feature import Feature
from cogs.messages.export import export_files
from cogs.messages.layout import Colour, Layout, button, route
from cogs.router import Router
from cogs.services import Services
from landlord.host.refusals import TableClosed


class Privacy(Feature):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._exporting: set[int] = set()

    def add_routes(self, router: Router) -> None:
        router.add("privacy", self._show)
        router.add("export", self._export)
        router.add("erase", self._confirm)
        router.add("erase-now", self._erase)

    @app_commands.command(**command_text.named("privacy"))
    async def privacy(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._show)

    async def _show(self, call: Call) -> None:
        export = button(call.say("export"), route("export"), Colour.BLUE)
        erase = button(call.say("erase"), route("erase"), Colour.RED)
        await call.show(Layout(call.say("privacy"), [[export, erase]]))

    async def _export(self, call: Call) -> None:
        if call.user_id in self._exporting:
            await call.tell(call.say("export-under-way"))
            return
        self._exporting.add(call.user_id)
        try:
            call.defer(new_message=True)
            await self._send_files(call)
        finally:
            self._exporting.remove(call.user_id)

    async def _send_files(self, call: Call) -> None:
        say, privacy, limit = call.say, self.store.privacy, call.interaction.filesize_limit
        summary, results = await privacy.summary(call.user_id), privacy.results(call.user_id)
        async for file, number in export_files(summary, results, limit):
            text = say("exported") if number is None else say("exported-part", number=number)
            await call.send(Layout(text, uploads=(file,)))
        if number is not None:
            await call.tell(say("exported-parts", count=number))

    async def _confirm(self, call: Call) -> None:
        erase = button(call.say("erase-yes"), route("erase-now"), Colour.RED)
        keep = button(call.say("erase-no"), route("privacy"))
        await call.show(Layout(call.say("erase-confirm"), [[erase, keep]]))

    async def _erase(self, call: Call) -> None:
        user_id = call.user_id
        seated_at = await self.store.tables.public_table_of(user_id)
        if seated_at and await self.host.get(seated_at) is None:
            return await call.tell(call.say("leave-elsewhere"))
        await self.host.catch_up(user_id)
        for saved in await self.store.tables.naming(user_id):
            if await self.host.get(saved.game.table.id) is None:
                return await call.tell(call.say("erase-elsewhere"))
        # Tables first: a hand that ended later would otherwise store the person afresh.
        for live in list(self.host.tables.values()):
            with contextlib.suppress(TableClosed):
                await live.forget(user_id)
        if await self.store.tables.naming(user_id):
            return await call.tell(call.say("erase-elsewhere"))
        await self.store.privacy.erase(user_id)
        self.services.players.forget(user_id)
        self.services.avatars.forget(user_id)
        await call.show(Layout(call.say("erased")))
        return None
