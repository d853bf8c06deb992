"""A simulated browser tab. It keeps a socket to the web table, as connection.js does."""

import asyncio
import itertools
from collections.abc import Callable
from contextlib import suppress
from socket import SHUT_RDWR
from typing import TypeVar

import aiohttp
from yarl import URL

from testbed import waiting
from testbed.playground.model import Json

T = TypeVar("T")

_PULSE_SECONDS = 10.0
_RETRY_SECONDS = (0.1, 0.5, 1.0)
_FINAL_CLOSE_CODES = (4001, 4002, 4003)
"""No session, an ended one, and too many pages."""


class NoReply(Exception):
    """The socket was down, or dropped before the reply. The message may have been carried out."""


class WebPage:
    """It reconnects until its session ends, and never sends a message twice."""

    def __init__(self, link: str) -> None:
        self.state: Json | None = None
        """The newest, or None while the socket is down."""
        self.on_state: Callable[[Json], None] = lambda state: None
        self.connections = 0
        self.has_ended = False
        self._link = URL(link)
        self._address = self._link.with_fragment(None)
        self._http = aiohttp.ClientSession(
            cookie_jar=aiohttp.CookieJar(unsafe=True),  # It may be for a bare IP address.
            headers={"Origin": str(self._address.origin())},
            raise_for_status=True,
        )
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._running: asyncio.Task[None] | None = None
        self._last_game: Json | None = None
        self._ids = itertools.count(1)
        self._asked: dict[int, asyncio.Future[Json | None]] = {}
        self._watchers: set[asyncio.Event] = set()

    @property
    def game(self) -> Json | None:
        return self.state["game"] if self.state else None

    async def open(self) -> None:
        """Spends the link. Raises `aiohttp.ClientError` if that fails."""
        async with self._http.post(self._address / "enter", data=self._link.fragment) as answer:
            seat = (await answer.json())["seat"]
        address = (self._address / "socket").with_query(seat=seat, tab="bench")
        self._running = asyncio.create_task(self._stay_connected(address))

    async def until(self, found: Callable[[], T | None], seconds: float | None = 10) -> T:
        """Asks `found` at each change until it is true. Raises TimeoutError."""
        return await waiting.until(self._watchers, found, seconds)

    async def ask(self, message: Json) -> Json:
        """Gives the reply, once the state that came with it is shown."""
        if self._socket is None or self.state is None:
            raise NoReply
        number = next(self._ids)
        self._asked[number] = asyncio.get_running_loop().create_future()
        try:
            await self._socket.send_json({**message, "id": number})
            reply = await self._asked[number]
        except ConnectionError:
            reply = None
        finally:
            del self._asked[number]
        if reply is None:
            raise NoReply
        return reply

    def drop(self) -> None:
        """Cuts the connection without a goodbye, as a lost network does."""
        if self._socket and (connection := self._socket.get_extra_info("socket")):
            with suppress(OSError):
                connection.shutdown(SHUT_RDWR)

    async def close(self) -> None:
        """Raises whatever had stopped it already."""
        try:
            if self._running:
                self._running.cancel()
                await asyncio.wait([self._running])
                if not self._running.cancelled():
                    self._running.result()
        finally:
            await self._http.close()

    async def _stay_connected(self, address: URL) -> None:
        failures = 0
        while not self.has_ended:
            try:
                with suppress(aiohttp.ClientError, ConnectionError, TimeoutError):
                    async with self._http.ws_connect(address) as self._socket:
                        self.has_ended = await self._read(self._socket) in _FINAL_CLOSE_CODES
                failures = 0 if self.state else min(failures + 1, len(_RETRY_SECONDS) - 1)
            finally:
                self._socket = self.state = None
                for number in self._asked:
                    self._answer(number, None)
                self._tell_watchers()
            await asyncio.sleep(_RETRY_SECONDS[failures])

    async def _read(self, socket: aiohttp.ClientWebSocketResponse) -> int | None:
        """Gives the code that the bot closed it with, if it did."""
        while True:
            try:
                frame = await socket.receive(_PULSE_SECONDS)
            except TimeoutError:
                await socket.send_json({"pulse": "shown"})
                continue
            if frame.type is not aiohttp.WSMsgType.TEXT:
                return frame.data if frame.type is aiohttp.WSMsgType.CLOSE else None
            if state := frame.json().get("state"):
                if self.state is None:
                    await self._resume(socket, state["game"])
                self._show(state)

    async def _resume(self, socket: aiohttp.ClientWebSocketResponse, game: Json) -> None:
        """After a restart the bot no longer knows which game this page was showing."""
        self.connections += 1
        if (last := self._last_game) and last["id"] not in ("0", game["id"]):
            watching = last.get("isWatching", False)
            await socket.send_json({"do": "resume", "game": last["id"], "watching": watching})

    def _show(self, state: Json) -> None:
        self.state, self._last_game = state, state["game"]
        self.on_state(state)
        for reply in state.get("replies", ()):
            self._answer(reply["to"], reply)
        self._tell_watchers()

    def _answer(self, number: int, reply: Json | None) -> None:
        if (replied := self._asked.get(number)) and not replied.done():
            replied.set_result(reply)

    def _tell_watchers(self) -> None:
        for changed in self._watchers:
            changed.set()
