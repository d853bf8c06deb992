"""A strict stand-in for Discord on loopback, and a page for using it. See docs/playground.md."""

from testbed.playground.calls import ApiCall, Interceptor, Proceed, Reply
from testbed.playground.client import Client, NoAnswer
from testbed.playground.errors import ApiError
from testbed.playground.latency import Latency
from testbed.playground.model import Channel, Guild, Interaction, Message, Permission, Role, User
from testbed.playground.standin import StandIn

__all__ = [
    "ApiCall",
    "ApiError",
    "Channel",
    "Client",
    "Guild",
    "Interaction",
    "Interceptor",
    "Latency",
    "Message",
    "NoAnswer",
    "Permission",
    "Proceed",
    "Reply",
    "Role",
    "StandIn",
    "User",
]
