"""`/privacy`: a player's data, to take away or to erase."""

import asyncio
import contextlib
import gzip
import json
from typing import Any

import discord
from discord import app_commands

from cogs import command_text
from cogs.call import Call
from cogs.features.feature import Feature
from cogs.messages.layout import Layout, Style, Upload, button, route
from cogs.router import Router
from landlord.host.refusals import TableClosed


class Privacy(Feature):
    def add_routes(self, router: Router) -> None:
        router.add("privacy", self._show)
        router.add("export", self._export)
        router.add("erase", self._confirm)
        router.add("erase-now", self._erase)

    @app_commands.command(**command_text.named("privacy"))
    async def privacy(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._show)

    async def _show(self, call: Call) -> None:
        export = button(call.say("export"), route("export"), Style.BLUE)
        erase = button(call.say("erase"), route("erase"), Style.RED)
        await call.show(Layout(call.say("privacy"), [[export, erase]]))

    async def _export(self, call: Call) -> None:
        call.defer(new_message=True)
        export = await self.store.privacy.export(call.user_id)
        file = await asyncio.to_thread(_as_file, export, call.interaction.filesize_limit)
        await call.send(Layout(call.say("exported"), uploads=(file,)))

    async def _confirm(self, call: Call) -> None:
        erase = button(call.say("erase-yes"), route("erase-now"), Style.RED)
        keep = button(call.say("erase-no"), route("privacy"))
        await call.show(Layout(call.say("erase-confirm"), [[erase, keep]]))

    async def _erase(self, call: Call) -> None:
        user_id = call.user_id
        seated_at = await self.store.tables.public_table_of(user_id)
        if seated_at and await self.host.get(seated_at) is None:
            return await call.tell(call.say("leave-elsewhere"))
        await self.host.catch_up(user_id)
        for saved in await self.store.tables.private_tables_of(user_id):
            await self.host.get(saved.game.table.id)
        # Tables first: a hand that ended later would otherwise store the person afresh.
        for live in list(self.host.tables.values()):
            with contextlib.suppress(TableClosed):
                await live.forget(user_id)
        await self.store.privacy.erase(user_id)
        self.services.players.forget(user_id)
        self.services.avatars.forget(user_id)
        await call.show(Layout(call.say("erased")))
        return None


def _as_file(export: dict[str, Any], limit: int) -> Upload:
    # Encoded piece by piece, which lets other threads run.
    data = "".join(json.JSONEncoder(ensure_ascii=False, indent=1).iterencode(export)).encode()
    if len(data) <= limit:
        return Upload(data, "doudizhu-data.json")
    return Upload(gzip.compress(data), "doudizhu-data.json.gz")
