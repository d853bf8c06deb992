"""`/tournament`: entering one, starting it and leaving it."""

import contextlib
from dataclasses import dataclass, replace

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit import command_text
from cogs.kit.call import Call
from cogs.kit.home import point_home
from cogs.kit.layout import Layout
from cogs.kit.router import Router
from cogs.play.panels import AnyPage, Panels
from cogs.settings.controls import NO_TABLE
from cogs.table import channels
from cogs.tournament.controls import (
    BeginButton,
    EnterButton,
    EntrantsHandButton,
    StayEnteredButton,
    TournamentButton,
    WithdrawButton,
    WithdrawNowButton,
)
from cogs.tournament.messages.public import options_not_used
from cogs.tournament.screen import TournamentScreen
from data.store import Store
from landlord.ai import Level
from landlord.host.refusals import NotEntered, TournamentOver
from landlord.host.state.settings import TURN_SECONDS, Speed
from landlord.host.state.tournament import MOST_ROUNDS, USUAL_ROUNDS
from landlord.players.entered import Entered
from landlord.players.games import Games
from landlord.rules import Refusal, Style
from landlord.tournament.live import LiveTournament


@dataclass(eq=False)
class TournamentsCog(commands.Cog):
    """Opens tournaments, takes their entries and starts them."""

    router: Router
    store: Store
    games: Games
    panels: Panels
    screen: TournamentScreen

    async def cog_load(self) -> None:
        self.router.add(EnterButton, self._enter)
        self.router.add(BeginButton, self._begin)
        self.router.add(EntrantsHandButton, self._my_hand)
        self.router.add(WithdrawButton, self._ask_to_withdraw)
        self.router.add(WithdrawNowButton, self._withdraw)
        self.router.add(StayEnteredButton, self._stay)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """A tap on the server brings back an entrant who was away, whichever cog answers it."""
        live = self.games.tournaments.entered_by(interaction.user.id)
        if live and self._shows_presence(interaction, live):
            with contextlib.suppress(Refusal):
                await live.take_back(interaction.user.id)

    def _shows_presence(self, interaction: discord.Interaction, live: LiveTournament) -> bool:
        """Not a tap in another game, or the table would wait for someone who is busy there."""
        control = self.router.read(str(dict(interaction.data or {}).get("custom_id", "")))
        if control is None or interaction.guild_id != live.place.guild_id:
            return False
        game_id = getattr(control, "game_id", NO_TABLE)
        return game_id == NO_TABLE or game_id in live.tournament.table_ids

    @app_commands.command(**command_text.named("tournament"))
    @command_text.options("rounds", speed=TURN_SECONDS, level=Level, style=Style)
    async def tournament(
        self,
        interaction: discord.Interaction,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
        speed: str | None = None,
        level: str | None = None,
        style: str | None = None,
    ) -> None:
        await self.router.serve(interaction, self._open, rounds, speed, level, style)

    async def _open(
        self,
        call: Call,
        rounds: int | None,
        speed: str | None,
        level: str | None,
        style: str | None,
    ) -> None:
        is_running = self.games.tournaments.in_channel(call.channel_id) is not None
        if not is_running and await point_home(self.store.homes, call, "home-for-tournaments"):
            return None
        if obstacle := await channels.obstacle_to_tournament(call):
            return await call.tell(obstacle)
        settings = await channels.starting_settings(self.store, call, level, style)
        settings = replace(settings, speed=Speed(speed or settings.speed))
        live, is_new = await self.games.tournaments.open(
            call.asker, settings, rounds or USUAL_ROUNDS
        )
        public = self.screen.of(live).public
        if is_new and call.make_public():
            await public.message.answer(call, in_place=False)
        else:
            public.try_again()
        asked = {"speed": speed, "level": level, "style": style}

        async def explain(page: AnyPage) -> None:
            if note := options_not_used(call.say, live.tournament, rounds, asked):
                page.notices.warn(note)

        return await self.panels.open(call, self.games.in_tournament(live, call.user_id), explain)

    async def _enter(self, call: Call, button: EnterButton) -> None:
        live = self._named(call, button)
        await live.join(call.person)
        await self.panels.open(call, self.games.in_tournament(live, call.user_id))

    async def _begin(self, call: Call, button: BeginButton) -> None:
        live = self._named(call, button)
        is_manager = call.manages_server and not live.tournament.occasion
        await live.start(None if is_manager else call.user_id)
        table, public = live.table_of(call.user_id), self.screen.of(live).public
        panel = self.panels.page(call, self.games.at(table, call.user_id)).panel if table else None
        if panel and (call.clicked_privately or not panel.address.is_reachable):
            await panel.message.answer(call, in_place=call.clicked_privately)
        elif call.clicked_id == public.address.message_id:
            # This gives it a token, whose edits no channel limit holds up.
            await public.message.answer(call, in_place=True, tap=True)

    async def _my_hand(self, call: Call, button: EntrantsHandButton) -> None:
        live = self._named(call, button)
        if not live.tournament.has(call.user_id):
            raise NotEntered("only players have a hand")
        await self.panels.open(call, self.games.in_tournament(live, call.user_id))

    async def _ask_to_withdraw(self, call: Call, button: WithdrawButton) -> None:
        await self.screen.leave(call, self._entered(call, button))

    async def _withdraw(self, call: Call, button: WithdrawNowButton) -> None:
        game = self._entered(call, button)
        if button.stamp == game.stamp:
            await game.leave()
            await call.show(Layout(call.say("mode-tournament.left")))
        else:
            await call.show(Layout(call.say("leave-lapsed")))

    async def _stay(self, call: Call, button: StayEnteredButton) -> None:
        self._entered(call, button)
        await call.show(Layout(call.say("stayed")))

    def _entered(self, call: Call, button: TournamentButton) -> Entered:
        """Entries can be withdrawn from any server."""
        live = self.games.tournaments.entered_by(call.user_id)
        if live and live.id == button.tournament_id:
            return Entered(live, call.user_id)
        self._named(call, button)  # It may be over.
        raise NotEntered("this person has left, or never entered")

    def _named(self, call: Call, button: TournamentButton) -> LiveTournament:
        live = self.games.tournaments.by_id.get(button.tournament_id)
        if live is None or live.closed or not live.place.is_open_to(call.place):
            raise TournamentOver("no such tournament here")
        return live
