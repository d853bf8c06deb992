"""Passes the champion's role on."""

import contextlib
from dataclasses import dataclass
from functools import partial

import discord

from cogs.event import roles
from cogs.event.requests import NotThrough, is_granted
from cogs.kit.delivery.shared import Delivery
from cogs.kit.discord_internals import give_role, take_role
from data.store.champions import ChampionStore, GivenRole
from landlord.basics.errands import RETRY_SECONDS


@dataclass(eq=False)
class Crowning:
    """What the bot may not do now stays owed, and is done once it may."""

    delivery: Delivery
    store: ChampionStore

    async def keep_up(self, guild: discord.Guild, role_id: int | None) -> None:
        """With no role to give, the champion keeps what they have until there is a new one."""
        for champion in await self.store.of(guild.id):
            user_id, held = champion.user_id, champion.role_id
            if held and (not champion.reigns or role_id not in (None, held)):
                if not await self._take_back(guild, user_id, held):
                    continue
                await self.store.note_role(guild.id, user_id, None)
            has_it = held == role_id and champion.is_given
            if champion.reigns and role_id and not has_it:
                await self._give(guild, user_id, role_id)

    async def take_from_erased(self, given: GivenRole) -> None:
        """Their id is stored no more, so it is held here until Discord has answered."""
        while True:
            with contextlib.suppress(NotThrough):
                await self._take(*given)
                return
            await self.delivery.clock.sleep(RETRY_SECONDS)

    async def _take(self, guild_id: int, user_id: int, role_id: int) -> bool:
        """Says whether they are without it, as someone who has left the server is."""

        async def request() -> None:
            with contextlib.suppress(discord.NotFound):
                await take_role(self.delivery.client, guild_id, user_id, role_id)

        return await is_granted(self.delivery, request)

    async def _take_back(self, guild: discord.Guild, user_id: int, role_id: int) -> bool:
        if (role := guild.get_role(role_id)) is None:
            return True
        may = roles.why_not_given_by(guild.me, role) is None
        return may and await self._take(guild.id, user_id, role_id)

    async def _give(self, guild: discord.Guild, user_id: int, role_id: int) -> None:
        role = guild.get_role(role_id)
        if role is None or roles.is_moderators(role) or roles.why_not_given_by(guild.me, role):
            return
        if not await self.store.note_role(guild.id, user_id, role_id):
            return
        request = partial(give_role, self.delivery.client, guild.id, user_id, role_id)
        is_given = await is_granted(self.delivery, request)
        if not await self.store.note_role(guild.id, user_id, role_id, is_given=is_given):
            await self._take(guild.id, user_id, role_id)
