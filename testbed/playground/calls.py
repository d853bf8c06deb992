"""One request from the bot, as the stand-in's hooks see it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from testbed.playground import limits
from testbed.playground.model import Interaction, Json, Message


class UploadedFile(NamedTuple):
    """A file that came with a request."""

    filename: str
    data: bytes


@dataclass(slots=True)
class ApiCall:
    """One request from the bot."""

    method: str
    route: str  # as in Discord's OpenAPI file, such as "/channels/{channel_id}/messages"
    params: dict[str, str] = field(repr=False)
    payload: Any = None
    files: dict[int, UploadedFile] = field(default_factory=dict, repr=False)
    interaction: Interaction | None = None  # whose token the route carries, if it is a known one
    delay: float = 0.0  # the seconds for which the simulated network held it up
    query: dict[str, str] = field(default_factory=dict)

    @property
    def body(self) -> Json:
        """The payload of a route that takes an object."""
        body = {} if self.payload is None else self.payload
        limits.require(isinstance(body, dict), "the body must be an object")
        return body

    @property
    def is_follow_up(self) -> bool:
        return self.method == "POST" and "webhook_token" in self.params


@dataclass(slots=True)
class Reply:
    """The stand-in's answer to a request."""

    status: int
    body: Any = None
    message: Message | None = None  # the one that was posted, edited or deleted
    headers: dict[str, str] = field(default_factory=dict)


Proceed = Callable[[], Reply]
Interceptor = Callable[[ApiCall, Proceed], Awaitable[Reply]]
"""Wraps each call: it may wait, raise `ApiError`, or do either after `proceed()` has applied it."""
