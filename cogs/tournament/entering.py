"""`/tournament`: entering one, and starting it."""

import contextlib
from dataclasses import dataclass, replace

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit import command_text
from cogs.kit.call import Call
from cogs.kit.router import Router
from cogs.play.panels import Panels
from cogs.settings.controls import NO_TABLE
from cogs.table import channels
from cogs.table.presenters import Presenters
from cogs.tournament.controls import BeginButton, EnterButton, EntrantsHandButton, TournamentButton
from cogs.tournament.messages.public import options_not_used
from data.store import Store
from landlord.ai import Level
from landlord.host.refusals import NotEntered, TournamentOver
from landlord.host.state.settings import TURN_SECONDS, Speed
from landlord.host.state.tournament import MOST_ROUNDS
from landlord.rules import Refusal, Style
from landlord.tournament.live import LiveTournament
from landlord.tournament.tournaments import Tournaments

_ROUNDS = 3


def tournament_for(
    tournaments: Tournaments, call: Call, button: TournamentButton
) -> LiveTournament:
    live = tournaments.by_id.get(button.tournament_id)
    if live is None or live.closed or live.tournament.place.guild_id != call.guild_id:
        raise TournamentOver("no such tournament here")
    return live


@dataclass(eq=False)
class TournamentsCog(commands.Cog):
    """Opens tournaments, takes their entries and starts them."""

    router: Router
    store: Store
    tournaments: Tournaments
    panels: Panels
    presenters: Presenters

    async def cog_load(self) -> None:
        self.router.add(EnterButton, self._enter)
        self.router.add(BeginButton, self._begin)
        self.router.add(EntrantsHandButton, self._my_hand)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """A tap on the server brings back an entrant who was away, whichever cog answers it."""
        live = self.tournaments.entered_by(interaction.user.id)
        if live and self._shows_presence(interaction, live):
            with contextlib.suppress(Refusal):
                await live.take_back(interaction.user.id)

    def _shows_presence(self, interaction: discord.Interaction, live: LiveTournament) -> bool:
        """Not a tap in another game, or the table would wait for someone who is busy there."""
        if interaction.guild_id != live.tournament.place.guild_id:
            return False
        custom_id = str(dict(interaction.data or {}).get("custom_id", ""))
        try:
            control = self.router.controls[custom_id.partition(":")[0]].read(custom_id)
        except (KeyError, ValueError):
            return False
        table_id = getattr(control, "table_id", NO_TABLE)
        return table_id == NO_TABLE or table_id in live.tournament.table_ids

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
        if obstacle := await channels.obstacle(call):
            return await call.tell(obstacle)
        settings = await channels.starting_settings(self.store, call, level, style)
        settings = replace(settings, speed=Speed(speed or settings.speed))
        live, is_new = await self.tournaments.open(call.asker, settings, rounds or _ROUNDS)
        public = self.presenters.of_tournament(live).public
        if is_new and call.make_public():
            await public.message.answer(call, in_place=False)
        else:
            public.try_again()
        asked = {"speed": speed, "level": level, "style": style}
        note = options_not_used(call.say, live.tournament, rounds, asked)
        return await self.panels.open_for_entrant(call, live, note)

    async def _enter(self, call: Call, button: EnterButton) -> None:
        live = tournament_for(self.tournaments, call, button)
        await live.join(call.person)
        await self.panels.open_for_entrant(call, live)

    async def _begin(self, call: Call, button: BeginButton) -> None:
        live = tournament_for(self.tournaments, call, button)
        await live.start(None if call.manages_server else call.user_id)
        table, public = live.table_of(call.user_id), self.presenters.of_tournament(live).public
        panel = self.panels.of(call, table) if table else None
        if panel and (call.clicked_privately or not panel.address.is_reachable):
            await panel.message.answer(call, in_place=call.clicked_privately)
        elif call.clicked_id == public.address.message_id:
            # This gives it a token, whose edits no channel limit holds up.
            await public.message.answer(call, in_place=True, tap=True)

    async def _my_hand(self, call: Call, button: EntrantsHandButton) -> None:
        live = tournament_for(self.tournaments, call, button)
        if not live.tournament.has(call.user_id):
            raise NotEntered("only players have a hand")
        await self.panels.open_for_entrant(call, live)
