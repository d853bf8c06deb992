"""`/admin`, for those who manage the server."""

from dataclasses import dataclass
from itertools import product

import discord
from discord import app_commands
from discord.ext import commands

from cogs import command_text
from cogs.call import Call
from cogs.controls.settings import SeasonButton
from cogs.features import channels
from cogs.messages import markdown
from cogs.messages.layout import Layout, lines, small
from cogs.messages.settings import server_page
from cogs.router import Router
from data.locales import catalogue, words
from data.store import Store
from data.store.boards import Order, Period, period_key
from landlord.host.counting import Section
from landlord.host.host import Host
from landlord.rules import Refusal, Style
from landlord.tournament.tournaments import Tournaments


class NotManager(Refusal):
    """The person may not manage this server."""

    code = "not_manager"


def require_manager(call: Call) -> None:
    """Discord's own check is only a default, and does not cover buttons."""
    if not call.manages_server:
        raise NotManager("Manage Server is needed")


@dataclass(eq=False)
class AdminCog(commands.Cog):
    """A server's settings, its seasons, and ending a table or a tournament."""

    router: Router
    store: Store
    host: Host
    tournaments: Tournaments

    admin = app_commands.Group(
        **command_text.named("admin"),
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    async def cog_load(self) -> None:
        self.router.add(SeasonButton, self._start_season)

    @admin.command(**command_text.named("admin-settings"))
    async def settings(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._settings)

    @admin.command(**command_text.named("admin-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._end)

    @admin.command(**command_text.named("admin-season"))
    async def season(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._offer_season)

    async def _settings(self, call: Call) -> None:
        require_manager(call)
        server = await self.store.settings.of_server(call.guild_id)
        await call.send(server_page(call.say, server.settings))

    async def _end(self, call: Call) -> None:
        require_manager(call)
        say, tournament = call.say, self.tournaments.in_channel(call.channel_id)
        if live := self.host.in_channel(call.channel_id):
            call.defer()
            await live.end_as_manager(call.user_id)
            await call.tell(
                lines(say("admin-ended"), say("admin-end-again") if tournament else None)
            )
        elif tournament:
            call.defer()
            await tournament.end_as_manager(call.user_id)
            await call.tell(say("admin-ended-tournament"))
        else:
            await call.tell(say("admin-no-table"))

    async def _offer_season(self, call: Call) -> None:
        require_manager(call)
        season = (await self.store.settings.of_server(call.guild_id)).season
        confirm = SeasonButton(season).draw(call.say)
        await call.send(Layout(call.say("season-confirm", season=season), [[confirm]]))

    async def _start_season(self, call: Call, button: SeasonButton) -> None:
        require_manager(call)
        has_ended = await self.store.settings.end_season(call.guild_id, button.ending)
        season = (await self.store.settings.of_server(call.guild_id)).season
        await call.show(Layout(call.say("season-started", season=season)))
        if has_ended:
            await call.announce(await self._champions(call, button.ending))

    async def _champions(self, call: Call, season: int) -> str:
        """In the server's language, since everyone reads it."""
        say = catalogue((await channels.starting_settings(self.store, call)).language)
        period, told = period_key(Period.SEASON, call.now, season), []
        for style, section in product(Style, Section):
            board = await self.store.boards.page(
                call.guild_id, period, section, Order.POINTS, 0, 0, style
            )
            if best := [line for line in board.lines if line.place == 1]:
                names = say("list-separator").join(markdown.person(say, each.name) for each in best)
                named = filter(None, [words.style(say, style), say(f"board-{section}")])
                points, heading = words.signed(best[0].points), words.SEPARATOR.join(named)
                told.append(say("season-champion", section=heading, names=names, points=points))
        return lines(
            say("season-over", season=season),
            lines(*told) or say("season-no-champion"),
            small(say("season-kept", season=season, next=season + 1)),
        )
