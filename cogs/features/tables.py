"""Opening and joining tables."""

from dataclasses import replace

import discord
from discord import app_commands

from cogs import command_text, permissions
from cogs.call import Call
from cogs.delivery.panel import Panel
from cogs.features.feature import Feature
from cogs.router import Router, number
from data.locales import catalogue
from landlord.ai import Level
from landlord.host.live import LiveTable
from landlord.host.modes import PUBLIC, SOLO
from landlord.host.refusals import NotSeated
from landlord.host.table import NO_GUILD


class Tables(Feature):
    def add_routes(self, router: Router) -> None:
        router.add("join", self._join, number)
        router.add("start", self._start, number)
        router.add("hand", self._my_hand, number)
        router.add("next", self._next_hand, number, str)
        router.add("sound", self._sound, number)

    @app_commands.command(**command_text.named("play"))
    @command_text.options(level=Level)
    async def play(self, interaction: discord.Interaction, level: str | None = None) -> None:
        await self.serve(interaction, self._play, level)

    @app_commands.command(**command_text.named("solo"))
    @command_text.options(level=Level)
    async def solo(self, interaction: discord.Interaction, level: str | None = None) -> None:
        await self.serve(interaction, self._solo, level)

    @app_commands.command(**command_text.named("hand"))
    async def hand(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._hand)

    async def _play(self, call: Call, level: str | None) -> None:
        interaction, say = call.interaction, call.say
        if call.guild_id == NO_GUILD or interaction.channel_id is None:
            return await call.tell(say("play-needs-server"))
        if obstacle := await _obstacle_to_a_table(call):
            return await call.tell(obstacle)
        settings = (await self.store.settings.of_server(call.guild_id)).settings
        server_locale = interaction.guild_locale.value if interaction.guild_locale else ""
        settings = replace(
            settings,
            level=Level(level or settings.level),
            language=catalogue(settings.language, server_locale).code,
        )
        live, is_new = await self.host.open_public(
            PUBLIC, call.person, call.guild_id, interaction.channel_id, settings
        )
        message = self.services.presenters.of(live).message
        assert message is not None
        if is_new and call.make_public():
            self.panels.of(call, live).on_its_way = True
            try:
                await message.answer(call, in_place=False)
            finally:
                self.panels.of(call, live).on_its_way = False

        async def explain(panel: Panel) -> None:
            panel.note(None if is_new else say("joined-existing"))

        return await self.panels.open(call, live, explain)

    async def _solo(self, call: Call, level: str | None) -> None:
        if level:
            call.preferences = await self.services.players.change(
                call.user_id, lambda own: replace(own, solo=replace(own.solo, level=Level(level)))
            )
        live = await self.host.open_private(SOLO, call.person, call.guild_id, call.preferences.solo)

        async def explain(panel: Panel) -> None:
            if level and any(seat.level not in (None, level) for seat in live.table.seats):
                panel.note(call.say("from-next-hand"))

        await self.panels.open(call, live, explain)

    async def _hand(self, call: Call) -> None:
        if live := await self.panels.current_table(call):
            await self.panels.open(call, live)
        else:
            await call.tell(call.say("no-game"))

    async def _join(self, call: Call, table_id: int) -> None:
        await self.panels.click_anywhere(
            call, table_id, lambda live: live.join(call.person), new_panel=True
        )

    async def _start(self, call: Call, table_id: int) -> None:
        await self.panels.click_anywhere(call, table_id, lambda live: live.start(call.user_id))

    async def _next_hand(self, call: Call, table_id: int, stamp: str) -> None:
        async def vote(live: LiveTable) -> None:
            # The deal takes its rules from these, which another process may have changed.
            call.preferences = await self.services.players.get(call.user_id, fresh=True)
            await self.panels.attend(call, live)
            await live.next_hand(call.person, stamp, call.guild_id)

        await self.panels.click_anywhere(call, table_id, vote)

    async def _my_hand(self, call: Call, table_id: int) -> None:
        live = await self.panels.table(call, table_id)
        if not live.table.has(call.user_id):
            raise NotSeated("only players have a hand")
        await self.panels.open(call, live)

    async def _sound(self, call: Call, table_id: int) -> None:
        live = await self.panels.table(call, table_id)
        if not live.table.has(call.user_id):
            raise NotSeated("only players choose the sound")
        call.defer()
        self.panels.of(call, live)
        presenter, voices = self.services.presenters.of(live), self.services.voices
        member, view = call.interaction.user, live.snapshot(None).view
        result = await voices.toggle(table_id, member, presenter.sound_settings(), view)
        if live.retired:
            await voices.leave(table_id)
        elif presenter.message:
            presenter.message.refresh()

        async def report(panel: Panel) -> None:
            panel.note(call.say(f"sound-{result}"))

        if call.clicked_privately:
            await self.panels.click(call, table_id, report, tap=True)
        else:
            await call.tell(call.say(f"sound-{result}"))


async def _obstacle_to_a_table(call: Call) -> str | None:
    """Why a table could not be kept up to date in this channel, and what to do about it."""
    interaction, say = call.interaction, call.say
    if permissions.is_absent(interaction):
        return say("play-needs-bot", link=permissions.invite_link(interaction.application_id))
    if missing := permissions.missing_for_table(interaction):
        names = say("list-separator").join(say(f"permission-{name}") for name in missing)
        return say("missing-permissions", names=names)
    if await permissions.is_shut_out(interaction):
        assert interaction.client.user is not None
        return say("play-needs-thread", bot=interaction.client.user.mention)
    return None
