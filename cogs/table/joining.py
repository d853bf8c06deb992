"""`/play` and Join: finding someone a table in this channel."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit import command_text
from cogs.kit.call import Call, name_of
from cogs.kit.home import point_home
from cogs.kit.router import Router
from cogs.play.panels import Panels
from cogs.settings.pages import kept_despite
from cogs.table import channels
from cogs.table.controls import JoinButton, PlayHereButton
from cogs.table.home_controls import HomePlayButton
from cogs.table.lessons import offer_lessons
from cogs.table.page import TablePage
from cogs.table.screen import TableScreen
from data.locales import words
from data.store import Store
from landlord.ai import Level
from landlord.basics.people import Person
from landlord.host.live import LiveTable
from landlord.host.refusals import TableClosed
from landlord.host.state.settings import Length
from landlord.players.games import Games
from landlord.rules import Style


@dataclass(eq=False)
class JoiningCog(commands.Cog):
    """Whoever asks is answered with their panel, at whichever table they come to."""

    router: Router
    store: Store
    games: Games
    panels: Panels
    screen: TableScreen

    async def cog_load(self) -> None:
        self.router.add(JoinButton, self._join)
        self.router.add(PlayHereButton, lambda call, _: self._play(call))
        self.router.add(HomePlayButton, lambda call, _: self._play(call))

    @app_commands.command(**command_text.named("play"))
    @command_text.options("hands", "friend", "second_friend", level=Level, style=Style)
    async def play(
        self,
        interaction: discord.Interaction,
        level: str | None = None,
        hands: Literal[3, 6, 9, 12] | None = None,
        style: str | None = None,
        friend: discord.User | None = None,
        second_friend: discord.User | None = None,
    ) -> None:
        named = [user for user in (friend, second_friend) if user]
        await self.router.serve(interaction, self._play, level, hands, style, named)

    async def _play(
        self,
        call: Call,
        level: str | None = None,
        hands: int | None = None,
        style: str | None = None,
        named: Sequence[discord.User] = (),
    ) -> None:
        is_running = bool(self.games.host.in_channel(call.channel_id))
        if not is_running and await point_home(self.store.homes, call, "home-for-tables"):
            return None
        if obstacle := await channels.obstacle(call):
            return await call.tell(obstacle)
        if any(user.bot for user in named):
            return await call.tell(call.say("with-a-bot"))
        friends = {user.id: Person(user.id, name_of(user)) for user in named}
        friends.pop(call.user_id, None)
        settings = await channels.starting_settings(self.store, call, level, style)
        settings = replace(settings, hands=Length(str(hands or settings.hands)))
        live, is_new = await self.games.rooms.join(call.asker, settings, [*friends.values()])

        async def explain(page: TablePage) -> None:
            await offer_lessons(self.store.history, call, page)
            if not is_new:
                _explain(call, page, {"level": level, "hands": hands, "style": style})
                self._explain_invitation(call, page)

        await self._show_table(call, live, is_new=is_new)
        return await self.panels.open(call, self.games.at(live, call.user_id), explain)

    async def _join(self, call: Call, button: JoinButton) -> None:
        clicked = await self.games.public_table(call.asker, button.game_id)
        if clicked.place.channel_id != call.channel_id:
            raise TableClosed("it is in another channel")
        live, is_new = await self.games.rooms.join(
            call.asker, clicked.table.settings, wanted_id=clicked.id
        )
        await self._show_table(call, live, is_new=is_new)

        async def explain(page: TablePage) -> None:
            self._explain_invitation(call, page)

        await self.panels.open(call, self.games.at(live, call.user_id), explain)

    def _explain_invitation(self, call: Call, page: TablePage) -> None:
        """For someone whose hand or match has kept them from the seat that a friend is keeping."""
        for live in self.games.host.in_channel(call.channel_id):
            if live.table.invites(call.user_id):
                page.notices.warn(call.say("invited-elsewhere", number=live.table.number))

    async def _show_table(self, call: Call, live: LiveTable, *, is_new: bool) -> None:
        """A channel's first table is the first answer to whoever opens it."""
        public = self.screen.of(live).public
        if is_new and public and call.make_public():
            with self.panels.page(call, self.games.at(live, call.user_id)).panel.on_its_way():
                await public.message.answer(call, in_place=False)


def _explain(call: Call, page: TablePage, asked: Mapping[str, str | int | None]) -> None:
    say, table = call.say, page.game.live.table
    if kept := kept_despite(say, table.settings, asked):
        page.notices.warn(say("joined-other-rules", settings=words.SEPARATOR.join(kept)))
    elif table.seat_of(call.user_id) is not None and not table.invited:
        joined = "joined-existing" if table.is_first else "moved-table"
        page.notices.note(say(joined, number=table.number))
