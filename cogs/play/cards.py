"""`/hand`, `/leave`, and the controls that choose and lay cards."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit import command_text
from cogs.kit.call import Call
from cogs.kit.controls import UnknownControl
from cogs.kit.router import Router
from cogs.play import controls
from cogs.play.panels import AnyPage, Panels
from landlord.players.leaving import game_to_leave
from landlord.players.selection import Selection


@dataclass(eq=False)
class CardsCog(commands.Cog):
    """What a player does in the same way in every kind of game."""

    router: Router
    panels: Panels

    async def cog_load(self) -> None:
        self.panels.add(controls.RankButton, self._rank)
        self.panels.add(controls.PlayMenu, self._pick)
        self.panels.add(controls.ClearButton, self._clear)
        self.panels.add(controls.PlayButton, self._play)
        self.panels.add(controls.OneTapButton, self._play_at_once)
        self.panels.add(controls.PassButton, self._pass)
        self.panels.add(controls.BackButton, self._back)
        self.router.add_fallback(self._out_of_date)

    @app_commands.command(**command_text.named("hand"))
    async def hand(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._hand)

    @app_commands.command(**command_text.named("leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._leave)

    async def _hand(self, call: Call) -> None:
        await self.panels.open(call, await self.panels.games.mine(call.asker))

    async def _leave(self, call: Call) -> None:
        game, is_in_doubt = await game_to_leave(self.panels.games, call.asker)
        await self.panels.leave(call, game, is_in_doubt=is_in_doubt)

    async def _rank(self, call: Call, button: controls.RankButton, page: AnyPage) -> None:
        page.game.tap(button.rank)

    async def _pick(self, call: Call, menu: controls.PlayMenu, page: AnyPage) -> None:
        page.game.select(menu.read_option(call.picked))

    async def _clear(self, call: Call, _: controls.ClearButton, page: AnyPage) -> None:
        page.game.select(Selection())

    async def _play(self, call: Call, button: controls.PlayButton, page: AnyPage) -> None:
        if call.follows_dropped_clicks:
            page.notices.warn(call.say("taps-dropped"))
        elif page.game.selection.cards:
            await page.game.lay(button.stamp, page.game.selection)
        else:
            page.game.require(button.stamp)
            page.notices.warn(call.say("select-first"))

    async def _play_at_once(self, call: Call, button: controls.OneTapButton, page: AnyPage) -> None:
        await page.game.lay(button.stamp, button.selection)

    async def _pass(self, call: Call, button: controls.PassButton, page: AnyPage) -> None:
        await page.game.lay(button.stamp, Selection())

    async def _back(self, call: Call, _: controls.BackButton, page: AnyPage) -> None:
        page.turn_back()

    async def _out_of_date(self, call: Call) -> None:
        """Whatever else an id means, a game's has the game first. That is shown as it stands."""

        async def explain(page: AnyPage) -> None:
            raise UnknownControl("nothing was done").about("panel")

        game_id = controls.game_named_by(call.custom_id)
        if game_id is None or not await self.panels.games.is_theirs(call.asker, game_id):
            raise UnknownControl("no such control")
        await self.panels.click(call, game_id, explain)
