"""The gateway socket: identify, heartbeats, shards, and resuming with missed events replayed."""

import asyncio
import json
import secrets
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aiohttp import WSMsgType, web

from testbed.playground.model import Guild, Json
from testbed.playground.world import World

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
_REPLAY = 1000
# discord.py's thread notes the time only after a heartbeat has gone. An answer that beats it is
# matched with the heartbeat before, and logged as a connection 41 seconds behind.
_ACK_DELAY = 0.25

_Outbox = asyncio.Queue[str | int]  # a frame to send, or the code to close with


@dataclass(eq=False)
class _Session:
    shard: int
    shard_count: int
    outbox: _Outbox | None
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    sequence: int = 0
    recent: deque[str] = field(default_factory=lambda: deque(maxlen=_REPLAY))

    def serves(self, guild: Guild | None) -> bool:
        return self.shard == (0 if guild is None else (guild.id >> 22) % self.shard_count)

    def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = json.dumps({"op": _DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append(frame)
        if self.outbox is not None:
            self.outbox.put_nowait(frame)


class Gateway:
    """The WebSocket over which the bot hears of events."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._sessions: dict[str, _Session] = {}
        self._outboxes: set[_Outbox] = set()
        self.identifies = 0
        self.resumes = 0
        self.identify_seconds = 0.0
        """The least time between two identifies. Discord's is 5."""
        self.identifies_refused = 0
        self._next_identify = 0.0

    @property
    def online(self) -> bool:
        """Whether every shard has a live socket."""
        live = [session for session in self._sessions.values() if session.outbox is not None]
        return bool(live) and len({session.shard for session in live}) >= live[0].shard_count

    def dispatch(self, event: str, data: Json, guild: Guild | None) -> None:
        for session in self._sessions.values():
            if session.serves(guild):
                session.dispatch(event, data)

    def drop(self, *, resumable: bool = True) -> None:
        """Cuts every socket. Without `resumable`, events are lost until the bot identifies anew."""
        for session in self._sessions.values():
            session.outbox = None
        if not resumable:
            self._sessions.clear()
        for outbox in self._outboxes:
            outbox.put_nowait(4000)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        outbox: _Outbox = asyncio.Queue()
        outbox.put_nowait(_frame(_HELLO, {"heartbeat_interval": 41250}))
        self._outboxes.add(outbox)
        writer = asyncio.create_task(_write(socket, outbox))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    try:
                        self._receive(json.loads(frame.data), outbox)
                    except (ValueError, KeyError, TypeError):
                        outbox.put_nowait(4002)
        finally:
            self._outboxes.discard(outbox)
            for session in [s for s in self._sessions.values() if s.outbox is outbox]:
                session.outbox = None
                if socket.close_code in (1000, 1001):
                    del self._sessions[session.id]
            outbox.put_nowait(1000)
            await writer
        return socket

    def _receive(self, frame: Json, outbox: _Outbox) -> None:
        if frame["op"] == _HEARTBEAT:
            asyncio.get_running_loop().call_later(_ACK_DELAY, outbox.put_nowait, _frame(_ACK, None))
        elif frame["op"] in (_IDENTIFY, _RESUME) and frame["d"]["token"] != self._world.token:
            outbox.put_nowait(4004)
        elif frame["op"] == _IDENTIFY:
            self._identify(frame["d"], outbox)
        elif frame["op"] == _RESUME:
            self._resume(frame["d"], outbox)

    def _identify(self, data: Json, outbox: _Outbox) -> None:
        shard, count = data.get("shard", (0, 1))
        if not 0 <= shard < count:
            outbox.put_nowait(4010)
            return
        if data["intents"] & _PRIVILEGED_INTENTS:
            outbox.put_nowait(4014)
            return
        if time.monotonic() < self._next_identify:
            self.identifies_refused += 1
            outbox.put_nowait(_frame(_INVALID_SESSION, False))
            return
        self._next_identify = time.monotonic() + self.identify_seconds
        self.identifies += 1
        self._world.bot_arrived.set()
        # A killed process never says goodbye; its successor's arrival ends its session.
        self._sessions = {
            key: old
            for key, old in self._sessions.items()
            if old.outbox is not None or (old.shard != shard and old.shard_count == count)
        }
        session = _Session(shard, count, outbox)
        self._sessions[session.id] = session
        bot = self._world.bot
        guilds = [g for g in self._world.guilds.values() if g.has_bot and session.serves(g)]
        ready = {
            "v": 10,
            "user": bot.wire(),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self._world.gateway_url,
            "shard": [shard, count],
            "application": {"id": str(bot.id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            if not guild.unavailable:
                session.dispatch("GUILD_CREATE", guild.wire(bot))

    def _resume(self, data: Json, outbox: _Outbox) -> None:
        session = self._sessions.get(data["session_id"])
        missed = -1 if session is None else session.sequence - (data["seq"] or 0)
        if session is None or not 0 <= missed <= len(session.recent):
            outbox.put_nowait(_frame(_INVALID_SESSION, False))
            return
        self.resumes += 1
        self._world.bot_arrived.set()
        for frame in list(session.recent)[len(session.recent) - missed :]:
            outbox.put_nowait(frame)
        session.outbox = outbox
        session.dispatch("RESUMED", {})


def _frame(op: int, data: Any) -> str:
    return json.dumps({"op": op, "d": data, "s": None, "t": None})


async def _write(socket: web.WebSocketResponse, outbox: _Outbox) -> None:
    with suppress(ConnectionError):
        while isinstance(item := await outbox.get(), str):
            await socket.send_str(item)
        await socket.close(code=item)
