"""The HTTP side of the REST API: bodies, the bot token, rate limits, hooks and complaints."""

import asyncio
import json
import logging
import re
from collections import deque
from collections.abc import Callable
from functools import partial

from aiohttp import BodyPartReader, web

from testbed.playground.calls import ApiCall, Interceptor, Reply, UploadedFile
from testbed.playground.errors import ApiError
from testbed.playground.latency import Latency
from testbed.playground.ratelimit import FOLLOW_UP, GLOBAL, RateLimits
from testbed.playground.routes import ROUTES, Route
from testbed.playground.world import World

log = logging.getLogger(__name__)

PREFIX = "/api/v10"
# Refusals that no outage or slow machine can explain.
_BOT_FAULTS = {40005, 40060, 50006, 50035, 50109}


class Rest:
    """The HTTP API that the bot calls."""

    def __init__(self, world: World, *, rate_limits: bool, latency: Latency) -> None:
        self._world = world
        self.latency = latency
        self.upload_seconds = 0.0
        """How much longer a request takes if it carries a file."""
        self._limiter = RateLimits() if rate_limits else None
        self.observers: list[Callable[[ApiCall, Reply], None]] = []
        self.interceptor: Interceptor | None = None
        self.complaints: deque[str] = deque(maxlen=1000)

    def mount(self, app: web.Application) -> None:
        for route in ROUTES:
            path = re.sub(r"\{(\w+_id)\}", r"{\1:[0-9]{1,20}}", route.path)
            app.router.add_route(route.method, PREFIX + path, partial(self._serve, route))
        app.router.add_route("*", "/api/{rest:.*}", self._unknown)

    async def _serve(self, route: Route, request: web.Request) -> web.Response:
        call = ApiCall(route.method, route.path, request.match_info, query=dict(request.query))
        token = call.params.get("interaction_token") or call.params.get("webhook_token")
        call.interaction = self._world.interactions.get(token or "")
        try:
            if token is None and request.headers.get("Authorization") != f"Bot {self._world.token}":
                raise ApiError(401, "401: Unauthorized")
            await _read_body(request, call)
            call.delay = self.latency.draw() + (self.upload_seconds if call.files else 0)
            if call.delay:
                await asyncio.sleep(call.delay)
            proceed = partial(self._apply, route, call, token)
            reply = await self.interceptor(call, proceed) if self.interceptor else proceed()
        except ApiError as error:
            reply = self._refuse(call, error)
        except ConnectionError:
            return web.Response(status=400)  # The bot died half-way through an upload.
        for observer in self.observers:
            observer(call, reply)
        return _respond(reply)

    def _apply(self, route: Route, call: ApiCall, token: str | None) -> Reply:
        headers: dict[str, str] = {}
        try:
            if self._limiter is not None and token is None:
                self._limiter.spend(GLOBAL)
            if self._limiter is not None and route.limit is not None:
                headers = self._limiter.spend(route.limit, token or call.params["channel_id"])
            if self._limiter is not None and call.is_follow_up and call.interaction:
                # No header announces this one.
                self._limiter.spend(FOLLOW_UP, str(call.interaction.channel.id))
            reply = route.handle(self._world, call)
        except ApiError as error:
            reply = self._refuse(call, error)
        reply.headers |= headers
        return reply

    def _refuse(self, call: ApiCall, error: ApiError) -> Reply:
        if error.code in _BOT_FAULTS:
            self._complain(f"{call.method} {call.route}: {error}")
        return Reply(error.status, error.body, headers=dict(error.headers))

    async def _unknown(self, request: web.Request) -> web.Response:
        path = re.sub(r"(/(?:webhooks|interactions)/[^/]+/)[^/]+", r"\1{token}", request.path)
        complaint = f"{request.method} {path}: the stand-in has no such route"
        self._complain(complaint)
        # Not 404, which bots take to mean that a message is gone and pass over quietly.
        return _respond(Reply(400, {"code": 0, "message": complaint}))

    def _complain(self, complaint: str) -> None:
        self.complaints.append(complaint)
        log.error("Refused %s", complaint)


async def _read_body(request: web.Request, call: ApiCall) -> None:
    if not request.body_exists:
        return
    try:
        # Parsing the header in full, each with its own boundary, is a seventh of the bench's work.
        if not request.headers.get("Content-Type", "").lower().startswith("multipart/form-data"):
            call.payload = json.loads(await request.read())
            return
        async for part in await request.multipart():
            if not isinstance(part, BodyPartReader):
                raise ApiError.of(50035, "multipart bodies do not nest")
            part.chunk_size = 1 << 16
            data = bytes(await part.read())
            if part.name == "payload_json":
                call.payload = json.loads(data)
            elif index := re.fullmatch(r"files\[(\d)\]", part.name or ""):
                call.files[int(index[1])] = UploadedFile(part.filename or "file", data)
            else:
                raise ApiError.of(50035, f"unexpected form field {part.name!r}")
    except (ValueError, RecursionError):
        raise ApiError.of(50109) from None
    except web.HTTPRequestEntityTooLarge:
        raise ApiError.of(40005) from None


def _respond(reply: Reply) -> web.Response:
    # discord.py takes a 429 without Via for a ban, and JSON with a charset for plain text.
    headers = {"Via": "1.1 standin", **reply.headers}
    if reply.body is None:
        return web.Response(status=reply.status, headers=headers)
    body = json.dumps(reply.body).encode()
    return web.Response(
        status=reply.status, body=body, headers=headers, content_type="application/json"
    )
