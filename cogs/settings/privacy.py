"""`/privacy`: a player's data, to take away or to erase."""

from dataclasses import dataclass, field

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit import command_text
from cogs.kit.call import Call
from cogs.kit.delivery.avatars import Avatars
from cogs.kit.layout import Layout, Upload, lines
from cogs.kit.router import Router
from cogs.settings.controls import EraseButton, EraseNowButton, ExportButton, KeepDataButton
from data.store import Store
from data.store.export import export_files
from data.store.preference_cache import PreferenceCache
from landlord.players.erasing import Eraser


@dataclass(eq=False)
class PrivacyCog(commands.Cog):
    """Exports a person's data, and erases it."""

    router: Router
    store: Store
    eraser: Eraser
    preferences: PreferenceCache
    avatars: Avatars
    _exporting: set[int] = field(default_factory=set)

    async def cog_load(self) -> None:
        self.router.add(ExportButton, self._export)
        self.router.add(EraseButton, self._confirm)
        self.router.add(EraseNowButton, self._erase)
        self.router.add(KeepDataButton, lambda call, _: self._show(call))

    @app_commands.command(**command_text.named("privacy"))
    async def privacy(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._show)

    async def _show(self, call: Call) -> None:
        export, erase = ExportButton().draw(call.say), EraseButton().draw(call.say)
        await call.show(Layout(call.say("privacy"), [[export, erase]]))

    async def _export(self, call: Call, _: ExportButton) -> None:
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
        user_id, now = call.user_id, call.now
        summary, results = await privacy.summary(user_id), privacy.results(user_id, now)
        note = say("export-withheld") if await privacy.withheld(user_id, now) else None
        async for file, number in export_files(summary, results, limit):
            # The last follow-up is kept for saying whether that was all.
            if call.token and call.token.follow_ups_left <= 1:
                await call.tell(say("export-cut-short"))
                return
            text = say("exported") if number is None else say("exported-part", number=number)
            await call.send(Layout(lines(text, note), uploads=(Upload(file.data, file.name),)))
        if number is not None:
            await call.tell(say("exported-parts", count=number))

    async def _confirm(self, call: Call, _: EraseButton) -> None:
        erase, keep = EraseNowButton().draw(call.say), KeepDataButton().draw(call.say)
        await call.show(Layout(call.say("erase-confirm"), [[erase, keep]]))

    async def _erase(self, call: Call, _: EraseNowButton) -> None:
        await self.eraser.erase(call.user_id)
        self.preferences.forget(call.user_id)
        self.avatars.forget(call.user_id)
        await self.eraser.overwrite()
        await call.show(Layout(call.say("erased")))
