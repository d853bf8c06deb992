"""`/admin timezone`: the zone that a server's days follow."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import discord
from discord import app_commands
from discord.ext import commands

from cogs.club.controls import ZoneMenu
from cogs.kit import command_text, markdown
from cogs.kit.call import Call
from cogs.kit.controls import MAX_OPTIONS, option
from cogs.kit.layout import Layout, lines, small
from cogs.kit.managers import require_manager
from cogs.kit.router import Router
from data.locales import zones
from data.store.zones import ZoneStore

_LONGEST = 100


@dataclass(eq=False)
class TimezoneCog(commands.Cog):
    """Tells a manager the server's zone, and changes it."""

    admin: app_commands.Group
    router: Router
    store: ZoneStore

    async def cog_load(self) -> None:
        self.router.add(ZoneMenu, lambda call, _: self._change(call, call.picked))
        add = self.admin.command(**command_text.named("admin-timezone"))
        add(self.timezone).autocomplete("zone")(self._suggest)

    @command_text.options("zone")
    async def timezone(
        self,
        interaction: discord.Interaction,
        zone: app_commands.Range[str, 1, _LONGEST] | None = None,
    ) -> None:
        if zone is None:
            await self.router.serve(interaction, self._show, "zone-present")
        else:
            await self.router.serve(interaction, self._change, zone)

    async def _suggest(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        call = self.router.new_call(interaction)
        if not call.manages_server:
            return []
        names = await _names(call)
        if typed.strip():
            found = await asyncio.to_thread(names.like, typed[:_LONGEST], MAX_OPTIONS)
        else:
            found = [await self.store.of(call.guild_id), *names.near(interaction.locale.value)]
        return [
            app_commands.Choice(name=zones.label(call.say, zone, call.now), value=zone.key)
            for zone in dict.fromkeys(found)
        ][:MAX_OPTIONS]

    async def _change(self, call: Call, typed: str) -> None:
        require_manager(call)
        names = await _names(call)
        meant = names.meant(typed)
        if len(meant) == 1:
            await self.store.change(call.guild_id, meant[0], call.now)
            await self._show(call, "zone-changed")
        elif meant:
            await _ask_again(call, "zone-ambiguous", typed, meant)
        else:
            alike = await asyncio.to_thread(names.like, typed, MAX_OPTIONS)
            await _ask_again(call, "zone-unknown", typed, alike)

    async def _show(self, call: Call, heading: str) -> None:
        require_manager(call)
        say, calendar = call.say, await self.store.calendar(call.guild_id)
        zone, turns_at = calendar.zone, calendar.end_of(calendar.date_at(call.now))
        moment = discord.utils.format_dt(datetime.fromtimestamp(turns_at, UTC), "f")
        text = lines(
            say(heading, zone=zones.name_of(zone), time=zones.time_in(say, zone, call.now)),
            say("zone-next-day", when=markdown.relative(turns_at), moment=moment),
            small(say("zone-reach")),
            small(say("zone-settling")) if calendar.is_settling(call.now) else None,
            small(say("zone-no-daylight-saving")) if zones.is_offset(zone) else None,
        )
        await call.show(Layout(text))


async def _names(call: Call) -> zones.ZoneNames:
    return await asyncio.to_thread(zones.zone_names, datetime.fromtimestamp(call.now, UTC).year)


async def _ask_again(call: Call, why: str, typed: str, offered: list[ZoneInfo]) -> None:
    say = call.say
    options = (option(zones.label(say, zone, call.now), zone.key) for zone in offered)
    rows = [[ZoneMenu().offering(say("zone-pick"), options)]] if offered else []
    await call.show(Layout(say(why, typed=markdown.as_text(typed)), rows))
