"""Keeps one server's home, with exactly one standing message in it."""

import asyncio
import contextlib
import logging
import math
from dataclasses import dataclass, field

import discord

from cogs.home.standing import Found, StandingMessages
from cogs.kit import permissions
from cogs.kit.delivery import errors
from cogs.kit.delivery.shared import Delivery
from cogs.kit.layout import Layout
from cogs.kit.server_language import language_of
from cogs.table.screen import TableScreen
from data.store import Store
from data.store.homes import Home
from landlord.basics.refusals import NotSaved
from landlord.players.games import Games

log = logging.getLogger(__name__)

_MOVES_APART_SECONDS = 15 * 60
# Until then, somebody may have a private panel at the foot of the channel.
_QUIET_SECONDS = 120


@dataclass(eq=False)
class Keeper:
    """Makes one change at a time."""

    guild_id: int
    store: Store
    games: Games
    screen: TableScreen
    delivery: Delivery
    messages: StandingMessages
    _lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    _home: Home | None = None
    _used_at: float = -math.inf
    _posted_at: float = -math.inf

    def note_use(self, channel_id: int) -> None:
        if self._home and self._home.channel_id == channel_id:
            self._used_at = self.delivery.clock.monotonic()

    async def settle_in(self, channel_id: int) -> bool:
        """Makes this the home. False if another channel is left with a standing message.

        If Discord or the store refuses, that is raised, and the home stays where it was.
        """
        async with self._lock:
            old = await self._read()
            found = await self.messages.find(channel_id, old)
            if found and not (_is_out_of_sight(found) and not self._has_game(channel_id)):
                await self.messages.bring_up_to_date(found.message, await self._layout())
                home = Home(channel_id, found.message.id)
            else:
                home = await self._post(channel_id, found)
            is_tidy = not old or old.channel_id == channel_id or await self.messages.delete(old)
            try:
                await self._save(home)
            except NotSaved:
                await self.messages.delete(home)
                raise
            return is_tidy

    async def end(self) -> bool:
        """Leaves the server without a home. False if the standing message could not be deleted."""
        async with self._lock:
            home = await self._read()
            is_tidy = not home or await self.messages.delete(home)
            await self._save(None)
            return is_tidy

    async def look(self) -> bool:
        """Mends what it can, and leaves the rest for next time. False if there is no home."""
        async with self._lock:
            try:
                if home := await self._read():
                    await self._mend(home)
            except (NotSaved, *errors.SEND_FAILURES) as error:
                log.warning("The home of %d waits: %s", self.guild_id, errors.described(error))
                return True
            return self._home is not None

    async def delete_if_stray(self, clicked: Home) -> None:
        """For a standing message that could not be deleted when the home left it."""
        async with self._lock:
            with contextlib.suppress(NotSaved):
                home = await self._read()
                if home is None or clicked.channel_id != home.channel_id:
                    await self.messages.delete(clicked)

    async def _mend(self, home: Home) -> None:
        guild = self.delivery.client.get_guild(self.guild_id)
        if guild is None or guild.unavailable:
            return
        channel = guild.get_channel(home.channel_id)
        if channel is None:
            await self._end_if_deleted(home)
            return
        # Each refusal counts towards a ban of the whole bot, so none is invited.
        if permissions.missing_for_home(channel, channel.permissions_for(guild.me)):
            return
        found = await self.messages.find(channel.id, home)
        if found and not (_is_out_of_sight(found) and self._may_move(channel.id)):
            await self.messages.bring_up_to_date(found.message, await self._layout())
            await self._save(Home(channel.id, found.message.id))
        elif not self.games.tournaments.in_channel(channel.id):
            await self._save(await self._post(channel.id, found))

    async def _end_if_deleted(self, home: Home) -> None:
        await self.delivery.rate_limiter.wait()
        try:
            await self.delivery.client.fetch_channel(home.channel_id)
        except discord.NotFound:
            await self._save(None)

    def _has_game(self, channel_id: int) -> bool:
        games = self.games
        return bool(games.host.in_channel(channel_id) or games.tournaments.in_channel(channel_id))

    def _may_move(self, channel_id: int) -> bool:
        now = self.delivery.clock.monotonic()
        is_quiet = now - self._used_at >= _QUIET_SECONDS and not self._has_game(channel_id)
        return is_quiet and now - self._posted_at >= _MOVES_APART_SECONDS

    async def _post(self, channel_id: int, replacing: Found | None) -> Home:
        """The old message goes first, so that there are never two. If it will not go, it stays."""
        old = Home(channel_id, replacing.message.id) if replacing else None
        if old and not await self.messages.delete(old):
            return old
        home = await self.messages.post(channel_id, await self._layout())
        self._posted_at = self.delivery.clock.monotonic()
        for live in self.games.host.in_channel(channel_id):
            public = self.screen.of(live).public
            if public and (public.address.message_id or math.inf) < home.message_id:
                public.address.move()  # A live table stays at the foot of the channel.
                public.needs_redrawing()
        return home

    async def _layout(self) -> Layout:
        say = await language_of(self.store, self.delivery.client, self.guild_id)
        return self.messages.layout(say, await self.store.events.of(self.guild_id))

    async def _read(self) -> Home | None:
        self._home = await self.store.homes.of(self.guild_id)
        return self._home

    async def _save(self, home: Home | None) -> None:
        if home != self._home:
            await self.store.homes.change(self.guild_id, home)
            self._home = home


def _is_out_of_sight(found: Found) -> bool:
    """A pinned message can be found wherever it is, and a new one would lose the pin."""
    return found.is_buried and not found.message.pinned
