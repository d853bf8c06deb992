"""`/admin event`: setting the weekly tournament, changing it and stopping it."""

from dataclasses import dataclass, replace
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.event import roles
from cogs.event.controls import (
    AnnounceButton,
    KeepButton,
    NoMentionButton,
    NoRoleButton,
    StopButton,
    StopNowButton,
)
from cogs.event.notices import Notices
from cogs.event.page import event_page
from cogs.event.venues import DiscordVenues
from cogs.kit import command_text, permissions
from cogs.kit.call import Call
from cogs.kit.controls import Control
from cogs.kit.layout import Layout
from cogs.kit.managers import require_manager
from cogs.kit.router import Router
from data.locales.words import is_blank
from data.store.homes import HomeStore
from landlord.basics.refusals import Refusal
from landlord.events.plan import LONGEST_NAME, Event, Plan, Weekday
from landlord.events.schedule import Schedule
from landlord.events.times import read_time
from landlord.host.state.tournament import MOST_ROUNDS, USUAL_ROUNDS
from landlord.rules import Style

_Choices = dict[str, Any]
"""Fields of a `Plan`."""


class UnfitEvent(Refusal):
    """The event cannot be set like this."""

    code = "unfit_event"


@dataclass(eq=False)
class PlanningCog(commands.Cog):
    """An option that is left out keeps its value, and with none the event is only shown."""

    admin: app_commands.Group
    router: Router
    homes: HomeStore
    schedule: Schedule
    venues: DiscordVenues
    notices: Notices

    async def cog_load(self) -> None:
        self.admin.command(**command_text.named("admin-event"))(self.event)
        self.router.add(AnnounceButton, self._announce)
        self.router.add(StopButton, self._ask_to_stop)
        self.router.add(StopNowButton, self._stop)
        self.router.add(KeepButton, self._keep)
        self.router.add(NoMentionButton, self._drop_role)
        self.router.add(NoRoleButton, self._drop_role)

    @command_text.options(
        "time", "name", "rounds", "mention", "champion", "where", weekday=Weekday, style=Style
    )
    async def event(
        self,
        interaction: discord.Interaction,
        weekday: str | None = None,
        time: str | None = None,
        name: app_commands.Range[str, 1, LONGEST_NAME] | None = None,
        style: str | None = None,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
        mention: discord.Role | None = None,
        champion: discord.Role | None = None,
        where: discord.TextChannel | None = None,
    ) -> None:
        async def choose(call: Call) -> None:
            _, manager = _managed(call)
            if name is not None and is_blank(name):
                raise UnfitEvent("its name is invisible").about("name")
            if champion:
                roles.require_harmless(champion)
            if where and not where.permissions_for(manager).send_messages:
                raise UnfitEvent("the manager may not post there").about("not-yours")
            given = {
                "weekday": weekday and Weekday(weekday),
                "time": None if time is None else read_time(time),
                "name": name and " ".join(name.split()),
                "style": style and Style(style),
                "rounds": rounds,
                "mention_role_id": mention and mention.id,
                "champion_role_id": champion and champion.id,
                "channel_id": where and where.id,
            }
            choices = {field: value for field, value in given.items() if value is not None}
            await self._choose(call, manager, choices)

        await self.router.serve(interaction, choose)

    async def _choose(self, call: Call, manager: discord.Member, choices: _Choices) -> None:
        guild = manager.guild
        if not choices:
            self.schedule.look(guild.id)
            return await self._show(call, guild, await self.schedule.of(guild.id))
        old = (await self.schedule.of(guild.id)).plan
        plan = replace(old, **choices) if old else await self._first_plan(call, choices)
        if plan.champion_role_id and plan.champion_role_id == plan.mention_role_id:
            raise UnfitEvent("one role has both uses").about("same-role")
        roles.require_usable_by(manager, plan)
        return await self._show(call, guild, await self.schedule.plan(guild.id, lambda _: plan))

    async def _first_plan(self, call: Call, choices: _Choices) -> Plan:
        if not {"weekday", "time"} <= choices.keys():
            raise UnfitEvent("it has no day or no time")
        # A thread would be archived between one week and the next.
        here = call.interaction.channel
        here_id = here.parent_id if isinstance(here, discord.Thread) else call.channel_id
        usual: _Choices = {
            "name": (await self.venues.say(call.guild_id))("event-usual-name"),
            "channel_id": await self.homes.channel_of(call.guild_id) or here_id,
            "rounds": USUAL_ROUNDS,
        }
        return Plan(**usual | choices)

    async def _show(self, call: Call, guild: discord.Guild, event: Event) -> None:
        if event.plan is None:
            await call.show(Layout(call.say("event-none")))
            return
        channel = await self.venues.channel(guild.id, event.plan)
        style = (await self.venues.settings(guild.id, event.plan)).rules.style
        await call.show(event_page(call.say, guild, event, channel, style))

    async def _announce(self, call: Call, button: AnnounceButton) -> None:
        guild, _ = _managed(call)
        event = await self.schedule.of(guild.id)
        if event.plan is None:
            return await self._show(call, guild, event)
        is_posted = await self.notices.announce(guild, event)
        return await call.tell(call.say("event-announced" if is_posted else "event-not-announced"))

    async def _ask_to_stop(self, call: Call, button: StopButton) -> None:
        _managed(call)
        answers = [StopNowButton().draw(call.say), KeepButton().draw(call.say)]
        await call.show(Layout(call.say("event-stop-question"), [answers]))

    async def _stop(self, call: Call, button: StopNowButton) -> None:
        guild, _ = _managed(call)
        await self.schedule.plan(guild.id, lambda plan: None)
        await call.show(Layout(call.say("event-stopped")))

    async def _keep(self, call: Call, button: KeepButton) -> None:
        guild, _ = _managed(call)
        await self._show(call, guild, await self.schedule.of(guild.id))

    async def _drop_role(self, call: Call, button: Control) -> None:
        guild, _ = _managed(call)
        is_mention = isinstance(button, NoMentionButton)
        dropped: _Choices = {"mention_role_id" if is_mention else "champion_role_id": None}
        event = await self.schedule.plan(guild.id, lambda plan: plan and replace(plan, **dropped))
        await self._show(call, guild, event)


def _managed(call: Call) -> tuple[discord.Guild, discord.Member]:
    require_manager(call)
    guild, manager = call.interaction.guild, call.interaction.user
    if not call.place.has_bot or permissions.is_absent(call.interaction):
        raise UnfitEvent("the bot is not on the server").about("no-bot")
    assert guild is not None and isinstance(manager, discord.Member)
    return guild, manager
