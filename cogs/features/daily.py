"""`/daily`: one deal a day for the whole server."""

import asyncio
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial
from weakref import WeakValueDictionary

import discord
from discord import app_commands
from discord.ext import commands

from cogs import command_text
from cogs.call import Call
from cogs.controls.club import DailyBoardButton, ReviewButton
from cogs.messages import markdown
from cogs.messages.layout import Layout, lines, small
from cogs.panels import Panels
from cogs.router import Router
from data.locales import Catalogue, words
from data.store import Store
from landlord.host.ai_runner import AiRunner
from landlord.host.daily import DailyDeal, day_of, expert_points
from landlord.host.host import Host
from landlord.host.modes import DAILY
from landlord.host.refusals import DailyPlayed
from landlord.host.table import Daily
from landlord.rules import new_seed


@dataclass(eq=False)
class DailyCog(commands.Cog):
    """Makes each server's deal of the day, seats people at it, and shows its board."""

    router: Router
    store: Store
    host: Host
    panels: Panels
    ai: AiRunner
    _dealing: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def cog_load(self) -> None:
        self.router.add(DailyBoardButton, lambda call, _: self._board(call))

    @app_commands.command(**command_text.named("daily"))
    async def daily(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._play)

    async def _play(self, call: Call) -> None:
        deal = await self._todays_deal(call)
        try:
            live = await self.host.open_private(
                DAILY, call.person, call.guild_id, call.preferences.solo, deal
            )
        except DailyPlayed:
            await self._board(call)
        else:
            await self.panels.open(call, live)

    async def _todays_deal(self, call: Call) -> DailyDeal:
        day = day_of(call.now)
        async with self._dealing.setdefault(call.guild_id, asyncio.Lock()):
            if deal := await self.store.dailies.deal(call.guild_id, day):
                return deal
            call.defer(new_message=True)
            seed = new_seed()
            points = await self.ai.study(partial(expert_points, self.ai, seed))
            return await self.store.dailies.offer(
                call.guild_id, DailyDeal(Daily(day, points), seed)
            )

    async def _board(self, call: Call) -> None:
        say, daily = call.say, (await self._todays_deal(call)).daily
        board = await self.store.dailies.board(call.guild_id, daily.day, call.user_id)
        own = next((line for line in board if line.user_id == call.user_id), None)
        tomorrow = datetime.fromisoformat(daily.day).replace(tzinfo=UTC) + timedelta(days=1)
        # Scores hint at the cards, so they wait until the caller's own try is over.
        listed = [
            say(
                "daily-line",
                place=line.place,
                name=markdown.person(say, line.name),
                points=words.signed(line.points),
                streak=line.streak,
            )
            for line in (board if own else ())
        ]
        text = lines(
            say("daily-title", day=daily.day),
            *listed,
            _to_share(say, daily, own.points) if own else say("daily-not-on-board"),
            small(say("daily-next", when=markdown.relative(tomorrow.timestamp()))),
        )
        review = [ReviewButton(own.hand_id).draw(say)] if own else []
        await call.send(Layout(text, [review] if review else []))


def _to_share(say: Catalogue, daily: Daily, points: int) -> str:
    """The line to share tells only how the player did beside Expert."""
    lead = points - daily.expert_points
    standing = say("daily-ahead" if lead > 0 else "daily-behind" if lead else "daily-level")
    return lines(
        say("daily-expert", expert=words.signed(daily.expert_points)),
        say("daily-share-help"),
        f"```\n{say('daily-share', day=daily.day, standing=standing)}\n```",
    )
