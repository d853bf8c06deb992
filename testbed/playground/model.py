"""The things that Discord keeps, and how each looks on the wire."""

import asyncio
import enum
import itertools
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from testbed.playground.scheduled_event import ScheduledEvent

Json = dict[str, Any]

EPOCH_MS = 1_420_070_400_000
EPHEMERAL = 1 << 6
LOADING = 1 << 7
FILE_LIMIT = 10 * 1024 * 1024
_LONG_AGO = "2024-01-01T00:00:00+00:00"


class Permission(enum.IntFlag):
    """The Discord permissions that the stand-in checks, and a few of a moderator's."""

    KICK_MEMBERS = 1 << 1
    BAN_MEMBERS = 1 << 2
    ADMINISTRATOR = 1 << 3
    MANAGE_GUILD = 1 << 5
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    MANAGE_MESSAGES = 1 << 13
    EMBED_LINKS = 1 << 14
    ATTACH_FILES = 1 << 15
    READ_MESSAGE_HISTORY = 1 << 16
    MENTION_EVERYONE = 1 << 17
    CONNECT = 1 << 20
    MANAGE_ROLES = 1 << 28
    USE_APPLICATION_COMMANDS = 1 << 31
    MANAGE_EVENTS = 1 << 33
    SEND_MESSAGES_IN_THREADS = 1 << 38
    CREATE_EVENTS = 1 << 44
    USE_EXTERNAL_APPS = 1 << 50


ORDINARY = (
    Permission.VIEW_CHANNEL
    | Permission.SEND_MESSAGES
    | Permission.EMBED_LINKS
    | Permission.ATTACH_FILES
    | Permission.READ_MESSAGE_HISTORY
    | Permission.CONNECT
    | Permission.USE_APPLICATION_COMMANDS
    | Permission.SEND_MESSAGES_IN_THREADS
    | Permission.USE_EXTERNAL_APPS
)
_NOTHING = Permission(0)
_EVERYTHING = Permission(sum(Permission))


class InteractionType(enum.IntEnum):
    """Discord's numbers for the kinds of interaction."""

    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4
    MODAL = 5


class Component(enum.IntEnum):
    """Discord's numbers for the kinds of control."""

    ROW = 1
    BUTTON = 2
    SELECT = 3
    TEXT_INPUT = 4
    TEXT = 10
    LABEL = 18


class Callback(enum.IntEnum):
    """Discord's numbers for the ways to answer an interaction."""

    MESSAGE = 4
    DEFERRED_MESSAGE = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7
    CHOICES = 8
    MODAL = 9


@dataclass(eq=False, slots=True)
class User:
    """A person, or the bot."""

    id: int
    name: str
    locale: str = "en-US"
    manager: bool = False
    bot: bool = False
    has_app: bool = True  # Installed for themselves, so that they have its commands everywhere.
    denied: int = 0  # the permissions that they lack, on every server

    def wire(self) -> Json:
        return {
            "id": str(self.id),
            "username": self.name if self.bot else f"user{self.id >> 22}",
            "global_name": None if self.bot else self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }


@dataclass(eq=False, slots=True)
class Role:
    """A server's role, and who has it."""

    id: int
    name: str
    guild: "Guild" = field(repr=False)
    position: int = 1
    permissions: Permission = _NOTHING
    mentionable: bool = False
    managed: bool = False  # by a bot or a subscription, so that nobody can give it
    holders: set[User] = field(default_factory=set)

    @property
    def rank(self) -> tuple[int, int]:
        """Of two roles at one position, the older is the higher."""
        return self.position, -self.id

    def wire(self) -> Json:
        return {
            "id": str(self.id),
            "name": self.name,
            "position": self.position,
            "permissions": str(int(self.permissions)),
            "mentionable": self.mentionable,
            "managed": self.managed,
            "color": 0,
            "colors": {"primary_color": 0, "secondary_color": None, "tertiary_color": None},
            "hoist": False,
            "icon": None,
            "unicode_emoji": None,
            "flags": 0,
        }


@dataclass(eq=False, slots=True)
class Guild:
    """A server."""

    id: int
    name: str
    locale: str = "en-US"
    has_bot: bool = True
    has_commands: bool = True  # An app can be added without its bot user.
    unavailable: bool = False
    refuses_uploads: bool = False
    channels: list["Channel"] = field(default_factory=list, repr=False)
    owner: User | None = None  # None is somebody who never comes
    departed: set[User] = field(default_factory=set, repr=False)
    roles: dict[int, Role] = field(default_factory=dict, repr=False)
    role_numbers: Iterator[int] = field(default_factory=lambda: itertools.count(2), repr=False)
    events: dict[int, ScheduledEvent] = field(default_factory=dict, repr=False)
    everyone: Role = field(init=False, repr=False)
    bot_role: Role = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.everyone = Role(self.id, "@everyone", self, 0, ORDINARY)
        self.bot_role = Role(self.id + 1, "Dou Dizhu", self, position=10, managed=True)
        self.roles |= {role.id: role for role in (self.everyone, self.bot_role)}

    @property
    def open_events(self) -> list[ScheduledEvent]:
        return [event for event in self.events.values() if not event.is_finished]

    def roles_of(self, user: User) -> list[Role]:
        return [self.everyone, *(role for role in self.roles.values() if user in role.holders)]

    def permissions_of(self, user: User) -> Permission:
        granted = Permission.MANAGE_GUILD if user.manager else _NOTHING
        for role in self.roles_of(user):
            granted |= role.permissions
        if user is self.owner or Permission.ADMINISTRATOR in granted:
            return _EVERYTHING
        return granted & ~Permission(user.denied)

    def wire_roles(self) -> list[Json]:
        return [role.wire() for role in self.roles.values()]

    def wire_member(self, user: User) -> Json:
        return {
            "user": user.wire(),
            "roles": [str(role.id) for role in self.roles.values() if user in role.holders],
            "joined_at": _LONG_AGO,
            "flags": 0,
            "deaf": False,
            "mute": False,
            "permissions": str(int(self.permissions_of(user))),
        }

    def wire(self, bot: User) -> Json:
        return {
            "id": str(self.id),
            "name": self.name,
            "preferred_locale": self.locale,
            "unavailable": False,
            "member_count": 1,
            "owner_id": str(self.owner.id if self.owner else self.id - 1),
            "roles": self.wire_roles(),
            "members": [self.wire_member(bot)],
            "guild_scheduled_events": [event.wire() for event in self.open_events],
            "channels": [c.wire() for c in self.channels if c.parent is None],
            "threads": [
                c.wire() for c in self.channels if c.parent and not (c.archived or c.shuts_out_bot)
            ],
        }


@dataclass(eq=False, slots=True)
class Channel:
    """A text channel; with a `parent`, a thread; with a `recipient`, a DM with the bot."""

    id: int
    name: str
    guild: Guild | None = None
    parent: "Channel | None" = None
    recipient: User | None = None
    bot_permissions: Permission = ORDINARY
    archived: bool = False
    locked: bool = False
    voice: bool = False
    private: bool = False
    shuts_out_bot: bool = False
    last_message_id: int | None = None
    messages: dict[int, "Message"] = field(default_factory=dict, repr=False)
    watchers: set[asyncio.Event] = field(default_factory=set, repr=False)

    @property
    def needs_user_install(self) -> bool:
        """Whether the app is here only through those who have installed it for themselves."""
        return not self.guild.has_commands if self.guild else self.recipient is None

    def permissions_of_bot(self, bot: User) -> Permission:
        """`bot_permissions`, with whatever its roles give beyond the ordinary."""
        from_roles = self.guild.permissions_of(bot) if self.guild else _NOTHING
        return self.bot_permissions | from_roles & ~ORDINARY

    def notify(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    def wire(self) -> Json:
        last = self.last_message_id and str(self.last_message_id)
        common = {"id": str(self.id), "last_message_id": last}
        if self.guild is None:
            assert self.recipient is not None
            return {**common, "type": 1, "recipients": [self.recipient.wire()]}
        common |= {"guild_id": str(self.guild.id), "name": self.name}
        if self.parent is None:
            kind = {"type": 2, "bitrate": 64000, "user_limit": 0} if self.voice else {"type": 0}
            for_bot = {
                "id": str(self.guild.bot_role.id),
                "type": 0,
                "allow": str(int(self.bot_permissions & ~ORDINARY)),
                "deny": str(int(ORDINARY & ~self.bot_permissions)),
            }
            overwrites = [] if self.bot_permissions == ORDINARY else [for_bot]
            return {**common, **kind, "position": 0, "permission_overwrites": overwrites}
        return {
            **common,
            "type": 12 if self.private else 11,
            "parent_id": str(self.parent.id),
            "owner_id": str(self.guild.id),
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": _LONG_AGO,
            },
        }


@dataclass(eq=False, slots=True)
class Attachment:
    """A file on a message."""

    id: int
    filename: str
    description: str | None
    content_type: str
    size: int
    url: str
    dimensions: tuple[int, int] | None
    data: bytes | None = field(repr=False)  # None once replaced or pushed out by newer files

    def wire(self) -> Json:
        width, height = self.dimensions or (None, None)
        return {
            "id": str(self.id),
            "width": width,
            "height": height,
            "filename": self.filename,
            "description": self.description,
            "content_type": self.content_type,
            "size": self.size,
            "url": self.url,
            "proxy_url": self.url,
        }


@dataclass(eq=False, slots=True)
class Message:
    """A message as it now stands."""

    id: int
    channel: Channel = field(repr=False)
    author: User
    owner: User | None = None  # the only reader of an ephemeral message
    content: str = ""
    embeds: list[Json] = field(default_factory=list)
    components: list[Json] = field(default_factory=list, repr=False)
    attachments: list[Attachment] = field(default_factory=list)
    flags: int = 0
    pinned: bool = False
    pinged: list[User] = field(default_factory=list)
    pinged_roles: list[Role] = field(default_factory=list)
    pinged_everyone: bool = False
    invoked_by: User | None = None
    command: str | None = None
    interaction_id: int | None = None
    follows: int | None = None  # for a follow-up, the id of its interaction's own message
    version: int = 0
    edited: str | None = None
    changed: float = field(default_factory=lambda: time.monotonic())  # when its controls last did

    @property
    def has_lost_its_original(self) -> bool:
        return self.follows is not None and self.follows not in self.channel.messages

    def controls(self) -> list[Json]:
        return [control for row in self.components for control in row["components"]]

    def button(self, label: str) -> Json | None:
        """The button with this label, else the first whose label begins with it."""
        labelled = [control for control in self.controls() if control.get("label")]
        return next((c for c in labelled if c["label"] == label), None) or next(
            (c for c in labelled if c["label"].startswith(label)), None
        )

    @property
    def posted(self) -> datetime:
        return datetime.fromtimestamp(((self.id >> 22) + EPOCH_MS) / 1000, UTC)

    def wire(self) -> Json:
        wire = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 20 if self.command else 0,
            "author": self.author.wire(),
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": [attachment.wire() for attachment in self.attachments],
            "flags": self.flags,
            "timestamp": self.posted.isoformat(),
            "edited_timestamp": self.edited,
            "mentions": [user.wire() for user in self.pinged],
            "mention_everyone": self.pinged_everyone,
            "mention_roles": [str(role.id) for role in self.pinged_roles],
            "pinned": self.pinned,
            "tts": False,
        }
        if self.follows is not None:
            wire["message_reference"] = {
                "message_id": str(self.follows),
                "channel_id": str(self.channel.id),
            }
        if self.has_lost_its_original:
            wire["referenced_message"] = None
        if self.invoked_by is not None:
            wire["interaction_metadata"] = {
                "id": str(self.interaction_id),
                "type": InteractionType.COMMAND if self.command else InteractionType.COMPONENT,
                "name": self.command,
                "user": self.invoked_by.wire(),
                "authorizing_integration_owners": {},
            }
        return wire


@dataclass(eq=False, slots=True)
class Interaction:
    """A command or a click, and how the bot has answered it."""

    id: int
    token: str = field(repr=False)
    type: InteractionType
    user: User
    channel: Channel = field(repr=False)
    issued: float  # by the stand-in's token clock
    sent: float  # by the monotonic clock
    command: str | None = None
    source: Message | None = None  # the message that was clicked
    custom_id: str = ""
    answered: asyncio.Future[bool] | None = field(default=None, repr=False)
    callback: Callback | None = None
    latency: float | None = None
    network_delay: float = 0.0  # the part of the latency that the simulated network added
    message: Message | None = None  # what `@original` means under this token
    modal: Json | None = None
    choices: list[Json] | None = None
    by_user_install: bool = False
    follow_ups: int = 0

    @property
    def must_be_private(self) -> bool:
        """Whether every message in answer is ephemeral, whatever the bot asks."""
        needed = Permission.USE_EXTERNAL_APPS | Permission.SEND_MESSAGES
        guild = self.channel.guild
        if not self.by_user_install or guild is None:
            return False
        return needed not in guild.permissions_of(self.user)
