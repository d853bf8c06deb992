"""`/daily`: one deal a day for the whole server."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from cogs.club.controls import (
    DailyBoardButton,
    ExpertReplayButton,
    ShareButton,
    WatchExpertButton,
    YesterdayButton,
)
from cogs.club.history import NoSuchHand, past_hand
from cogs.club.messages import daily as pages
from cogs.club.messages.replay import replay_page
from cogs.kit import command_text
from cogs.kit.call import Call
from cogs.kit.layout import Layout
from cogs.kit.router import Router
from cogs.kit.sharing import Sharing
from cogs.play.panels import Panels
from cogs.table.home_controls import HomeDailyButton
from cogs.table.place_controls import DailyButton
from data.store import Store
from data.store.daily import OwnDaily
from data.store.history import PastHand
from landlord.basics.people import ERASED, Person
from landlord.host.modes.daily import PLAYER_SEAT
from landlord.host.refusals import DailyPlayed
from landlord.host.state.counting import Part
from landlord.host.state.table import Seat
from landlord.players.dailies import Dailies
from render.workers.renderer import Renderer


class Day(StrEnum):
    """Which day `/daily` is about."""

    TODAY = "today"
    YESTERDAY = "yesterday"


@dataclass(eq=False)
class DailyCog(commands.Cog):
    """Seats people at their server's deal of the day, and shows its board."""

    router: Router
    store: Store
    dailies: Dailies
    panels: Panels
    renderer: Renderer
    sharing: Sharing

    async def cog_load(self) -> None:
        self.router.add(DailyButton, lambda call, _: self._play(call))
        self.router.add(HomeDailyButton, lambda call, _: self._play(call))
        self.router.add(DailyBoardButton, lambda call, _: self._board(call))
        self.router.add(YesterdayButton, lambda call, _: self._yesterday(call))
        self.router.add(ShareButton, self._share)
        self.router.add(WatchExpertButton, self._watch)
        self.router.add(ExpertReplayButton, self._step)

    @app_commands.command(**command_text.named("daily"))
    @command_text.options(day=Day)
    async def daily(self, interaction: discord.Interaction, day: str | None = None) -> None:
        await self.router.serve(
            interaction, self._yesterday if day == Day.YESTERDAY else self._play
        )

    async def _play(self, call: Call) -> None:
        try:
            game = await self.dailies.begin(call.asker, call.defer)
        except DailyPlayed:
            await self._board(call)
        else:
            await self.panels.open(call, game)

    async def _board(self, call: Call) -> None:
        daily = (await self.dailies.todays(call.place, partial(call.defer, new_message=True))).daily
        board = await self.store.dailies.board(call.guild_id, daily.day, call.user_id)
        missed = await self.store.dailies.absent_from(call.guild_id, daily.day, call.user_id)
        calendar = await self.store.zones.calendar(call.guild_id)
        ends_at = calendar.end_of(date.fromisoformat(daily.day))
        page = pages.today(
            call.say, daily, ends_at, board, call.user_id, was_absent=missed is not None
        )
        await call.send(await page.drawn(self.renderer, as_text=call.preferences.text_only))

    async def _yesterday(self, call: Call) -> None:
        calendar = await self.store.zones.calendar(call.guild_id)
        day = calendar.day_before(calendar.date_at(call.now)).isoformat()
        deal = await self.store.dailies.deal(call.guild_id, day)
        board = await self.store.dailies.board(call.guild_id, day, call.user_id)
        daily = deal.daily if deal else None
        missed = await self.store.dailies.absent_from(call.guild_id, day, call.user_id)
        page = pages.past_day(call.say, day, daily, board, call.user_id, missed)
        await call.send(await page.drawn(self.renderer, as_text=call.preferences.text_only))

    async def _share(self, call: Call, button: ShareButton) -> None:
        say, own = call.say, await self._own(call, button.hand_id)
        if own.part is Part.ABSENT:
            await call.tell(say("daily-nothing-to-share"))
        else:
            line = pages.to_share(say, own.daily, own.points)
            await self.sharing.post(call, button.hand_id, line)

    async def _watch(self, call: Call, button: WatchExpertButton) -> None:
        await call.send(await self._replay(call, button.hand_id, 0))

    async def _step(self, call: Call, button: ExpertReplayButton) -> None:
        await call.show(await self._replay(call, button.hand_id, button.step))

    async def _replay(self, call: Call, hand_id: int, step: int) -> Layout:
        hand_log = (await self._own(call, hand_id)).experts_hand
        if hand_log is None:
            return Layout(call.say("daily-expert-not-kept"))
        seats = [*(await past_hand(self.store, call, hand_id)).seats]
        seats[PLAYER_SEAT] = Seat(Person(ERASED, call.say("level-expert")))
        past, jump = PastHand(hand_log, tuple(seats)), partial(ExpertReplayButton, hand_id)
        return await replay_page(call.say, self.renderer, past, step, jump, [])

    async def _own(self, call: Call, hand_id: int) -> OwnDaily:
        own = await self.store.dailies.own(call.viewer, hand_id)
        if own is None:
            raise NoSuchHand("only someone who has finished the deal may see more of it").about(
                "daily"
            )
        return own
