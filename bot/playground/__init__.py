"""A strict stand-in for Discord on loopback, and a page for using it. See docs/playground.md."""

from bot.playground.calls import Call, Interceptor, Proceed, Reply
from bot.playground.client import Client, NoAnswer
from bot.playground.errors import ApiError
from bot.playground.latency import Latency
from bot.playground.model import Channel, Guild, Interaction, Message, Permission, User
from bot.playground.standin import StandIn

__all__ = [
    "ApiError",
    "Call",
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
    "StandIn",
    "User",
]
