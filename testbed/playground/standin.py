"""The stand-in as a whole: its server, and the things that happen to a bot on Discord."""

import asyncio
import time
from collections.abc import Callable
from typing import Self

from aiohttp import web
from aiohttp.typedefs import Handler

from testbed.playground.client import Client
from testbed.playground.gateway import Gateway
from testbed.playground.latency import NO_LATENCY, Latency
from testbed.playground.model import Channel, Guild, Message, Permission, User
from testbed.playground.rest import PREFIX, Rest
from testbed.playground.roles import Roles
from testbed.playground.world import World

_MIB = 1024 * 1024


class StandIn:
    """Discord on 127.0.0.1, for as long as its `async with` lasts. It does not import discord.py.

    `clock` is read only to expire tokens, so a test can skip fifteen minutes. `now` is the date by
    which Scheduled Events begin and end, and nonces are forgotten.
    """

    def __init__(
        self,
        *,
        port: int = 0,
        clock: Callable[[], float] = time.monotonic,
        now: Callable[[], float] = time.time,
        rate_limits: bool = True,
        attachment_budget: int = 64 * _MIB,
        latency: Latency = NO_LATENCY,
    ) -> None:
        self.port = port
        self.world = World(clock, now, attachment_budget)
        self.gateway = Gateway(self.world)
        self.roles = Roles(self.world, self.gateway)
        self.rest = Rest(self.world, rate_limits=rate_limits, latency=latency)
        self.app = web.Application(middlewares=[self._only_from_here], client_max_size=25 * _MIB)
        self.rest.mount(self.app)
        self.app.router.add_get("/gateway", self.gateway.serve)
        self.app.router.add_get("/gateway/", self.gateway.serve)
        self.app.router.add_get("/attachments/{key}", self._attachment)
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=0.5)
        self._hosts: set[str] = set()

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=1024).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self.port = self._runner.addresses[0][1]
        self.world.origin = f"http://127.0.0.1:{self.port}"
        self._hosts = {f"127.0.0.1:{self.port}", f"localhost:{self.port}"}
        if self.port == 80:
            self._hosts |= {"127.0.0.1", "localhost"}
        return self

    async def __aexit__(self, *_: object) -> None:
        self.gateway.drop(resumable=False)
        await self._runner.cleanup()

    @property
    def url(self) -> str:
        return self.world.origin

    @property
    def environment(self) -> dict[str, str]:
        """The variables that make `doudizhu run` log in here."""
        return {
            "DISCORD_TOKEN": self.world.token,
            "DISCORD_API_URL": self.url + PREFIX,
            "DISCORD_GATEWAY_URL": self.world.gateway_url,
        }

    async def until_online(self, seconds: float | None = 60) -> None:
        """Waits until every shard is connected and commands are registered."""
        async with asyncio.timeout(seconds):
            while not (self.gateway.online and self.world.commands):
                self.world.bot_arrived.clear()
                await self.world.bot_arrived.wait()

    def add_user(
        self, name: str, *, locale: str = "en-US", manager: bool = False, has_app: bool = True
    ) -> User:
        """Everyone is in every server; a `manager` has Manage Server."""
        user = User(self.world.fixed_id(), name, locale, manager, has_app=has_app)
        self.world.users[user.id] = user
        return user

    def add_guild(
        self,
        name: str = "Club",
        *,
        locale: str = "en-US",
        has_bot: bool = True,
        has_commands: bool = True,
    ) -> Guild:
        """Servers added one after another fall on shards in turn.

        With neither the bot nor its commands, only people who have the app can use it there.
        """
        guild = Guild(self.world.guild_id(), name, locale, has_bot=False, has_commands=has_commands)
        guild.bot_role.holders.add(self.world.bot)
        self.world.guilds[guild.id] = guild
        if has_bot:
            self.add_bot(guild)
        return guild

    def add_channel(self, guild: Guild, name: str = "cards") -> Channel:
        return self._add(Channel(self.world.fixed_id(), name, guild))

    def add_voice_channel(self, guild: Guild, name: str = "lounge") -> Channel:
        """Only its text chat is simulated."""
        return self._add(Channel(self.world.fixed_id(), name, guild, voice=True))

    def add_thread(
        self, parent: Channel, name: str = "thread", *, private: bool = False
    ) -> Channel:
        """The bot is let into a private thread when someone mentions it there."""
        thread = Channel(self.world.fixed_id(), name, parent.guild, parent)
        thread.private = thread.shuts_out_bot = private
        return self._add(thread)

    def add_dm(self, user: User) -> Channel:
        return self._add(Channel(self.world.fixed_id(), user.name, recipient=user))

    def client(self, user: User, channel: Channel) -> Client:
        return Client(self.world, self.gateway, user, channel)

    def set_locale(self, guild: Guild, locale: str) -> None:
        guild.locale = locale
        self.gateway.dispatch("GUILD_UPDATE", guild.wire(self.world.bot), guild)

    def set_bot_permissions(self, channel: Channel, permissions: Permission) -> None:
        """As setting `channel.bot_permissions`, but the bot is told."""
        channel.bot_permissions = permissions
        self._announce(channel, "UPDATE")

    def delete_message(self, message: Message) -> None:
        """As a moderator would. A bot without the messages intent is not told."""
        self.world.delete(message)

    def delete_channel(self, channel: Channel) -> None:
        """Its threads go with it, without events of their own."""
        threads = [other for other in self.world.channels.values() if other.parent is channel]
        for gone in (channel, *threads):
            del self.world.channels[gone.id]
            for message in list(gone.messages.values()):
                self.world.delete(message)
            if gone.guild is not None:
                gone.guild.channels.remove(gone)
        self._announce(channel, "DELETE")

    def archive(self, thread: Channel, *, locked: bool = False) -> None:
        thread.archived, thread.locked = True, locked
        self._announce(thread, "UPDATE")

    def add_bot(self, guild: Guild) -> None:
        guild.has_bot = guild.has_commands = True
        guild.unavailable = False
        self.gateway.dispatch("GUILD_CREATE", guild.wire(self.world.bot), guild)

    def remove_bot(self, guild: Guild) -> None:
        guild.has_bot = guild.has_commands = False
        self.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id)}, guild)

    def begin_outage(self, guild: Guild) -> None:
        """It lasts until `add_bot`."""
        guild.unavailable = True
        self.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id), "unavailable": True}, guild)

    def _add(self, channel: Channel) -> Channel:
        self.world.channels[channel.id] = channel
        if channel.guild is not None:
            channel.guild.channels.append(channel)
        self._announce(channel, "CREATE")
        return channel

    def _announce(self, channel: Channel, change: str) -> None:
        if channel.guild is not None and channel.guild.has_bot and not channel.shuts_out_bot:
            event = f"{'THREAD' if channel.parent else 'CHANNEL'}_{change}"
            self.gateway.dispatch(event, channel.wire(), channel.guild)

    @web.middleware
    async def _only_from_here(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Host stops a site whose name points at loopback; Origin stops other sites' scripts."""
        host = request.headers.get("Host", "").lower()
        if host not in self._hosts or request.headers.get("Origin") not in (None, f"http://{host}"):
            raise web.HTTPForbidden(text=f"The playground answers only its own page, {self.url}/")
        return await handler(request)

    async def _attachment(self, request: web.Request) -> web.Response:
        attachment = self.world.files.get(self.url + request.path)
        if attachment is None:
            raise web.HTTPNotFound(text="This file has been replaced or is no longer kept.")
        headers = {"X-Content-Type-Options": "nosniff", "Cache-Control": "private, max-age=3600"}
        return web.Response(
            body=attachment.data, content_type=attachment.content_type, headers=headers
        )
