"""Serves the playground's page, and turns each tab's requests into a person's actions."""

import asyncio
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from aiohttp import WSMsgType, web

from testbed.playground.calls import ApiCall, Reply
from testbed.playground.client import Client, Gone, NoAnswer
from testbed.playground.group_dm import add_group_dm
from testbed.playground.model import Channel, Interaction, Json, Message, Permission
from testbed.playground.slash import MissingOption
from testbed.playground.standin import StandIn

PLAYERS = ("Ada", "Bo", "Cleo", "Dai")
LOCALES = {"en-US": "English", "zh-CN": "简体中文", "zh-TW": "繁體中文"}
_STATIC = Path(__file__).with_name("static")
# Not left to `mimetypes`, which on Windows can call JavaScript plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
_UNREADABLE = (
    json.JSONDecodeError,
    AttributeError,
    KeyError,
    OverflowError,
    RecursionError,
    TypeError,
)


class Page:
    """Four people, and the places where they meet. Make it before the stand-in starts.

    The first person manages the server, whose language follows theirs, and alone has the app.
    """

    def __init__(self, standin: StandIn) -> None:
        self.standin = standin
        self.guild = standin.add_guild("Playground")
        self.channel = standin.add_channel(self.guild, "card-table")
        self.players = [
            standin.add_user(name, manager=name == PLAYERS[0], has_app=name == PLAYERS[0])
            for name in PLAYERS
        ]
        elsewhere = standin.add_guild("Elsewhere", has_bot=False, has_commands=False)
        self.places: dict[str, Channel] = {
            "server": self.channel,
            "group": add_group_dm(standin.world, *self.players),
            "no-bot": standin.add_channel(elsewhere, "general"),
            "chat": standin.add_channel(self.guild, "chat"),
        }
        self._add_roles()
        self._files = {path.name: path for path in _STATIC.iterdir() if path.suffix in _TYPES}
        self._sockets: set[web.WebSocketResponse] = set()
        standin.app.router.add_get("/", self._file)
        standin.app.router.add_get("/static/{name}", self._file)
        standin.app.router.add_get("/socket", self._socket)
        standin.app.on_shutdown.append(self._close_tabs)
        standin.rest.observers.append(self._show_refusals)

    def _add_roles(self) -> None:
        roles, guild = self.standin.roles, self.guild
        roles.allow_bot(guild, Permission.MANAGE_ROLES | Permission.CREATE_EVENTS)
        roles.add(guild, "Players", mentionable=True, holders=set(self.players))
        roles.add(guild, "Champion", position=2)
        moderating = Permission.MANAGE_ROLES | Permission.MANAGE_MESSAGES | Permission.KICK_MEMBERS
        roles.add(guild, "Moderator", position=3, permissions=moderating, holders={self.players[0]})

    async def _file(self, request: web.Request) -> web.Response:
        path = self._files.get(request.match_info.get("name", "index.html"))
        if path is None:
            raise web.HTTPNotFound
        return web.Response(
            body=path.read_bytes(),
            content_type=_TYPES[path.suffix],
            charset="utf-8",
            headers=_HEADERS,
        )

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        numbers = [str(number) for number in range(1, len(PLAYERS) + 1)]
        number, locale = request.query.get("player"), request.query.get("locale", "en-US")
        channel = self.places.get(request.query.get("place", "server"))
        if number not in numbers or locale not in LOCALES or channel is None:
            raise web.HTTPBadRequest(text="Unknown player, language or place.")
        client = self.standin.client(self.players[numbers.index(number)], channel)
        client.locale = locale
        client.locks_buttons = False  # The page sees to that.
        if client.user.manager:
            self.standin.set_locale(self.guild, locale)
        socket = web.WebSocketResponse(compress=False, timeout=0.5, max_msg_size=1 << 16)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await _Tab(self, client, socket).serve()
        finally:
            self._sockets.discard(socket)
        return socket

    async def _close_tabs(self, _app: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    def _show_refusals(self, _call: ApiCall, reply: Reply) -> None:
        if reply.status >= 400:
            for channel in self.places.values():
                channel.notify()


class _Tab:
    def __init__(self, page: Page, client: Client, socket: web.WebSocketResponse) -> None:
        self._page = page
        self._client = client
        self._socket = socket
        self._modal: Interaction | None = None

    async def serve(self) -> None:
        tasks = {asyncio.create_task(self._keep_current())}
        try:
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    task = asyncio.create_task(self._answer(frame.data))
                    tasks.add(task)
                    task.add_done_callback(tasks.discard)
        finally:
            for task in tasks:
                task.cancel()

    async def _send(self, event: Json) -> None:
        with suppress(ConnectionError):
            await self._socket.send_json(event)

    async def _keep_current(self) -> None:
        standin, client = self._page.standin, self._client
        players = [
            {"id": str(p.id), "name": p.name, "manager": p.manager} for p in self._page.players
        ]
        guild = client.channel.guild
        roles = [
            {"id": str(role.id), "name": role.name.lstrip("@"), "held": client.user in role.holders}
            for role in (guild.roles.values() if guild else ())
        ]
        await self._send(
            {
                "type": "hello",
                "players": players,
                "locales": LOCALES,
                "roles": roles,
                "channels": [c.wire() for c in (guild.channels if guild else [client.channel])],
            }
        )
        await standin.until_online(None)
        await self._send({"type": "commands", "commands": client.commands()})

        def state() -> tuple[dict[int, int], list[str]]:
            return {m.id: m.version for m in client.messages()}, list(standin.rest.complaints)[-1:]

        shown: dict[int, int] = {}
        told = state()[1]

        def has_news() -> bool:
            return state() != (shown, told)

        while True:
            versions, complaint = state()
            changed = [m.wire() for m in client.messages() if shown.get(m.id) != m.version]
            await self._send(
                {
                    "type": "messages",
                    "order": list(map(str, versions)),
                    "changed": changed,
                    "complaint": complaint[0] if complaint != told else None,
                }
            )
            shown, told = versions, complaint
            await client.until(has_news, None)

    async def _answer(self, text: str) -> None:
        answer: Json = {"type": "answer"}
        try:
            request = json.loads(text)
            answer["id"] = request["id"]
            answer |= await self._act(request)
        except NoAnswer:
            answer["wordsKey"] = "noAnswer"
        except Gone:
            answer["wordsKey"] = "gone"
        except MissingOption:
            answer["wordsKey"] = "missingOption"
        except _UNREADABLE:
            answer["error"] = "The playground cannot read that request."
        except ValueError as error:
            answer["error"] = str(error)
        await self._send(answer)

    async def _act(self, request: Json) -> Json:
        client = self._client
        match request["do"]:
            case "say":
                client.say(request["text"])
                return {}
            case "dismiss":
                client.dismiss(self._message(request))
                return {}
            case "autocomplete":
                name, focused = request["name"], request["focused"]
                return {
                    "choices": await client.autocomplete(name, focused, **self._options(request))
                }
            case "command":
                done = await client.command(request["name"], **self._options(request))
            case "click":
                done = await client.click(self._message(request), request["custom_id"])
            case "pick":
                message = self._message(request)
                done = await client.pick(message, request["custom_id"], *request["values"])
            case "submit" if self._modal is not None:
                done = await client.submit(self._modal, request["values"])
            case _:
                raise KeyError(request["do"])
        if done.modal is not None:
            self._modal = done
        return {"modal": done.modal}

    def _message(self, request: Json) -> Message:
        message = self._client.channel.messages.get(int(request["message"]))
        if message is None:
            raise Gone("That message is gone.")
        return message

    def _options(self, request: Json) -> dict[str, Any]:
        """A person, role or channel travels as {"id": id}; every other value as itself."""
        world, guild = self._page.standin.world, self._client.channel.guild
        named = world.users | world.channels | (guild.roles if guild else {})
        return {
            name: named[int(value["id"])] if isinstance(value, dict) else value
            for name, value in request.get("options", {}).items()
        }
