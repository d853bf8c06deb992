"""Opening and joining tables."""

import contextlib
from dataclasses import dataclass, replace
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit import command_text
from cogs.kit.call import Call
from cogs.kit.controls import UnknownControl
from cogs.kit.router import Router
from cogs.play.panels import Panels
from cogs.settings.pages import kept_despite
from cogs.table import channels
from cogs.table.controls import (
    HurryButton,
    JoinButton,
    MyHandButton,
    NextHandButton,
    SoundButton,
    StartButton,
)
from cogs.table.lesson_controls import FirstHandButton
from cogs.table.page import Panel
from cogs.table.presenters import Presenters
from cogs.table.voice import Voices
from data.locales import words
from data.store import Store
from data.store.preference_cache import PreferenceCache
from data.store.settings import Preferences
from landlord.ai import Level
from landlord.basics.refusals import NotSaved
from landlord.host.host import Host
from landlord.host.live import LiveTable
from landlord.host.modes.standard import Public, Solo
from landlord.host.refusals import NotSeated
from landlord.host.state.settings import Length
from landlord.rules import Style
from landlord.tournament.tournaments import Tournaments


@dataclass(eq=False)
class TablesCog(commands.Cog):
    """Opens tables, and seats people at them."""

    router: Router
    store: Store
    host: Host
    tournaments: Tournaments
    panels: Panels
    preferences: PreferenceCache
    presenters: Presenters
    voices: Voices

    async def cog_load(self) -> None:
        self.router.add(JoinButton, self._join)
        self.router.add(StartButton, self._start)
        self.router.add(MyHandButton, self._my_hand)
        self.router.add(NextHandButton, self._next_hand)
        self.router.add(HurryButton, self._hurry)
        self.router.add(SoundButton, self._sound)
        self.router.add(FirstHandButton, self._first_hand)

    @app_commands.command(**command_text.named("play"))
    @command_text.options("hands", level=Level, style=Style)
    async def play(
        self,
        interaction: discord.Interaction,
        level: str | None = None,
        hands: Literal[3, 6, 9, 12] | None = None,
        style: str | None = None,
    ) -> None:
        await self.router.serve(interaction, self._play, level, hands, style)

    @app_commands.command(**command_text.named("solo"))
    @command_text.options(level=Level, style=Style)
    async def solo(
        self, interaction: discord.Interaction, level: str | None = None, style: str | None = None
    ) -> None:
        await self.router.serve(interaction, self._solo, level, style)

    @app_commands.command(**command_text.named("hand"))
    async def hand(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._hand)

    async def _play(
        self, call: Call, level: str | None, hands: int | None, style: str | None
    ) -> None:
        say = call.say
        if obstacle := await channels.obstacle(call):
            return await call.tell(obstacle)
        settings = await channels.starting_settings(self.store, call, level, style)
        settings = replace(settings, hands=Length(str(hands or settings.hands)))
        live, is_new = await self.host.open_public(Public(), call.asker, settings)
        public = self.presenters.of(live).public
        assert public is not None
        if is_new and call.make_public():
            with self.panels.on_its_way(self.panels.of(call, live)):
                await public.message.answer(call, in_place=False)

        async def explain(panel: Panel) -> None:
            await self._offer_lessons(call, panel)
            if is_new:
                return
            asked = {"level": level, "hands": hands, "style": style}
            if kept := kept_despite(say, live.table.settings, asked):
                panel.state.warn(say("joined-other-rules", settings=words.SEPARATOR.join(kept)))
            else:
                is_seated = live.table.seat_of(call.user_id) is not None
                panel.state.note(say("joined-existing" if is_seated else "joined-queue"))

        return await self.panels.open(call, live, explain)

    async def _solo(self, call: Call, level: str | None, style: str | None = None) -> None:
        def choose(own: Preferences) -> Preferences:
            solo = own.solo.having("style", Style(style or own.solo.rules.style))
            return replace(own, solo=replace(solo, level=Level(level or solo.level)))

        if level or style:
            call.preferences = await self.preferences.change(call.user_id, choose)
        live = await self.host.open_private(Solo(), call.asker, call.preferences.solo)

        async def explain(panel: Panel) -> None:
            await self._offer_lessons(call, panel)
            view = panel.snapshot.view
            if style and view and view.rules.style != style:
                panel.state.note(call.say("style-from-next-hand", style=call.say(f"style-{style}")))
            elif level and any(seat.level not in (None, level) for seat in live.table.seats):
                panel.state.note(call.say("from-next-hand"))

        await self.panels.open(call, live, explain)

    async def _first_hand(self, call: Call, _: FirstHandButton) -> None:
        await self.preferences.change(call.user_id, lambda own: replace(own, lesson=0))
        # The lessons were offered on a hand that had been dealt, and which is still waiting.
        waiting = await self.host.private_table(Solo, call.asker)
        if waiting and not await self.store.history.has_played(call.user_id):
            await waiting.change_opponents(Level.EASY)
        await self._solo(call, Level.EASY)

    async def _offer_lessons(self, call: Call, panel: Panel) -> None:
        """Once, and only to someone who has never finished a hand."""
        panel.state.offer_lessons(False)
        if call.preferences.told_about_lessons:
            return
        with contextlib.suppress(NotSaved):
            is_new = not await self.store.history.has_played(call.user_id)
            panel.state.offer_lessons(is_new)
            if is_new and not panel.state.offers_lessons:
                return  # A hand in play leaves no room for it, so it is kept for next time.
            panel.preferences = call.preferences = await self.preferences.change(
                call.user_id, lambda own: replace(own, told_about_lessons=True)
            )

    async def _hand(self, call: Call) -> None:
        entered = self.tournaments.entered_by(call.user_id)
        if entered and entered.tournament.place.channel_id == call.channel_id:
            await self.panels.open_for_entrant(call, entered)
        elif game := await self.panels.current_game(call):
            await self.panels.open_game(call, game)
        else:
            await call.tell(call.say("no-game"))

    async def _join(self, call: Call, button: JoinButton) -> None:
        await self.panels.click_anywhere(
            call, button, lambda live: live.join(call.person), new_panel=True
        )

    async def _start(self, call: Call, button: StartButton) -> None:
        await self.panels.click_anywhere(call, button, lambda live: live.start(call.user_id))

    async def _next_hand(self, call: Call, button: NextHandButton) -> None:
        async def vote(live: LiveTable) -> None:
            # The deal takes its rules from these, which another process may have changed.
            call.preferences = await self.preferences.get(call.user_id, fresh=True)
            await self.panels.attend(call, live)
            await live.next_hand(call.asker, button.stamp)

        await self.panels.click_anywhere(call, button, vote)

    async def _hurry(self, call: Call, button: HurryButton) -> None:
        await self.panels.click_anywhere(call, button, lambda live: live.hurry(call.user_id))

    async def _my_hand(self, call: Call, button: MyHandButton) -> None:
        live = await self.panels.table(call, button.table_id)
        if not live.table.has(call.user_id):
            raise NotSeated("only players have a hand")
        await self.panels.open(call, live)

    async def _sound(self, call: Call, button: SoundButton) -> None:
        table_id = button.table_id
        live = await self.panels.table(call, table_id)
        if not live.table.has(call.user_id):
            raise NotSeated("only players choose the sound")
        if live.table.mode.directed:
            raise UnknownControl("other tables would hear the cards")
        call.defer()
        self.panels.of(call, live)
        presenter = self.presenters.of(live)
        member, view = call.interaction.user, live.snapshot(None).view
        result = await self.voices.toggle(table_id, member, presenter.sound_settings(), view)
        if live.retired:
            await self.voices.leave(table_id)
        else:
            presenter.refresh_public()

        async def report(panel: Panel) -> None:
            panel.state.note(call.say(f"sound-{result}"))

        if call.clicked_privately:
            await self.panels.click(call, table_id, report, tap=True)
        else:
            await call.tell(call.say(f"sound-{result}"))
