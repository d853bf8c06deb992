"""Looking over a tournament: its standings, and each deal at every table."""

from dataclasses import dataclass
from functools import partial

from discord.ext import commands

from cogs.club.controls import ReplayMenu
from cogs.club.history import NoSuchHand, hand_buttons, past_hand
from cogs.club.messages.replay import replay_page
from cogs.kit.call import Call
from cogs.kit.layout import Layout
from cogs.kit.router import Router
from cogs.tournament.controls import (
    CompareButton,
    DealButton,
    DealReplayButton,
    DealReplayMenu,
    StandingsButton,
    StandingsPageButton,
)
from cogs.tournament.messages.results import deal_page, standings_page
from data.store import Store
from render.workers.renderer import Renderer


@dataclass(eq=False)
class TournamentResultsCog(commands.Cog):
    """Reads only from the store, so its buttons work long after the tournament."""

    router: Router
    store: Store
    renderer: Renderer

    async def cog_load(self) -> None:
        self.router.add(StandingsButton, self._open_standings)
        self.router.add(StandingsPageButton, self._turn_standings)
        self.router.add(CompareButton, self._open_deal)
        self.router.add(DealButton, self._turn_deal)
        self.router.add(DealReplayMenu, self._pick)
        self.router.add(DealReplayButton, self._replay)

    async def _open_standings(self, call: Call, button: StandingsButton) -> None:
        await call.send(await self._standings(call, button.tournament_id, None))

    async def _turn_standings(self, call: Call, button: StandingsPageButton) -> None:
        await call.show(await self._standings(call, button.tournament_id, button.page))

    async def _open_deal(self, call: Call, button: CompareButton) -> None:
        latest = await self.store.tournament_results.deals(call.guild_id, button.tournament_id)
        await call.send(
            await self._deal(call, DealButton(button.tournament_id, latest, "", "open"))
        )

    async def _turn_deal(self, call: Call, button: DealButton) -> None:
        await call.show(await self._deal(call, button))

    async def _pick(self, call: Call, menu: DealReplayMenu) -> None:
        hand_id = ReplayMenu.read_option(call.picked)
        await self._replay(
            call, DealReplayButton(menu.tournament_id, menu.deal, hand_id, 0, "first")
        )

    async def _replay(self, call: Call, button: DealReplayButton) -> None:
        say, past = call.say, await past_hand(self.store, call, button.hand_id)
        back = DealButton(button.tournament_id, button.deal, "", "back").draw(say)
        jump = partial(DealReplayButton, button.tournament_id, button.deal, button.hand_id)
        extras = [back, *hand_buttons(call, past)]
        await call.show(await replay_page(say, self.renderer, past, button.step, jump, extras))

    async def _standings(self, call: Call, tournament_id: int, page: int | None) -> Layout:
        places = await self.store.tournament_results.standings(call.guild_id, tournament_id)
        if not places:
            raise NoSuchHand("no deal of this tournament has been scored here")
        shown = standings_page(call.say, tournament_id, places, call.user_id, page)
        return await shown.drawn(self.renderer, as_text=call.preferences.text_only)

    async def _deal(self, call: Call, asked: DealButton) -> Layout:
        results = self.store.tournament_results
        scores = await results.deal(call.guild_id, asked.tournament_id, asked.deal)
        if not scores:
            raise NoSuchHand("this deal has not been scored here")
        deals = await results.deals(call.guild_id, asked.tournament_id)
        return deal_page(call.say, asked, deals, scores, call.user_id)
